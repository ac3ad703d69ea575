/** What a tap on a region, a border or a card does in the middle of an action. */

import { askToChoose, type Move, useMove } from "parlour/kit";
import type { Token } from "../types";
import { useNames } from "./art";

export interface Targets {
  /** Whether a step of an action waits for a tap. */
  waiting: boolean;
  can(place: string): boolean;
  isPicked(place: string): boolean;
  pick(place: string): Promise<void>;
}

export function useTargets(question: string): Targets {
  const names = useNames();
  const moves: Move[] = [
    useMove("station"),
    useMove("attack"),
    useMove("march"),
    useMove("remove"),
    useMove("skim"),
    useMove("betray"),
    useMove("discard"),
  ];
  const move = moves.find((one) => one.offer);
  const byToken = move?.choice?.param === "token";
  const tokensAt = (place: string) =>
    ((move?.choice?.options ?? []) as Token[]).filter(({ at }) => at === place);
  return {
    waiting: move !== undefined,
    can: (place) => (byToken ? tokensAt(place).length > 0 : (move?.can(place) ?? false)),
    isPicked: (place) => (move?.args.token as Token | undefined)?.at === place,
    pick: async (place) => {
      if (!byToken) return move?.pick(place);
      const [first = { kind: "army", at: place, whose: "" }, ...more] = tokensAt(place);
      const token = more.length
        ? await askToChoose(question, [first as Token, ...more], names.token)
        : first;
      if (token) await move?.pick(token);
    },
  };
}
