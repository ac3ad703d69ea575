/** The moves of a turn, and what a tap on a die means just now. */

import {
  type Move,
  type Picker,
  t,
  useBoard,
  useComponents,
  useLayoutEffect,
  useMove,
  useState,
} from "parlour/kit";
import type { Components } from "../types";

export const usePrinted = () => useComponents<Components>();

export type Turn = ReturnType<typeof useTurn>;

export function useTurn() {
  const { api, prompt } = useBoard();
  const moves = {
    indulge: useMove("indulge"),
    score: useMove("score"),
    work: useMove("work"),
    prank: useMove("prank"),
    dodge: useMove("dodge"),
    playPrank: useMove("play_prank"),
    boost: useMove("boost"),
    reroll: useMove("reroll"),
    modify: useMove("modify"),
    change: useMove("change"),
    more: useMove("change_more"),
  };
  /** A prank or a dodge that waits for its dice. It takes one with each tap. */
  const [filling, fill] = useState<"prank" | "dodge" | null>(null);
  const { modify, change, reroll, more } = moves;
  const started = [modify, change, reroll, moves.indulge].find((move) => move.started);
  useLayoutEffect(() => {
    if (filling && (started || !moves[filling].offer)) fill(null);
  }, [started, prompt]);
  const asking: Move | undefined = more.offer
    ? more
    : (started ?? (filling ? moves[filling] : undefined));
  const wantsDie =
    ["pay", "die", "dice"].includes(asking?.choice?.param ?? "") && asking !== moves.indulge;
  const dice: Picker =
    asking && wantsDie
      ? asking
      : {
          can: () => false,
          isPicked: () => false,
          args: asking?.args ?? {},
          pick: () => prompt && api.tell(t("First tap the card that your dice should go on.")),
        };
  const begin = (what: "prank" | "dodge") => {
    if (!moves[what].offer) return moves[what].start();
    started?.reset();
    return fill(filling === what ? null : what);
  };
  return { ...moves, dice, asking, filling, begin, stopFilling: () => fill(null) };
}
