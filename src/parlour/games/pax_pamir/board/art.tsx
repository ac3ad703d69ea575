/** Icons in a square of 24, drawn in the text's colour. */

import { type IconProps, Icon as KitIcon, plain, t } from "parlour/kit";
import type { Token } from "../types";
import { useTable } from "./table";

const PATHS: Record<string, string> = {
  rupee: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zm0 4 5 6-5 6-5-6z",
  army: "M7 2h10v20H7z",
  road: "M1 8h22v9H1z",
  tribe: "M12 2 23 22H1zm0 11-3 9h6z",
  spy: "M1 12q11-14 22 0-11 14-22 0zm11-4a4 4 0 1 0 0 8 4 4 0 0 0 0-8z",
  leverage: "M11 3h2v3h8v2h-1l3 8h-8l3-8h-5v11h4v3H7v-3h4V8H6l3 8H1l3-8H3V6h8z",
  gift: "M2 8h9v5H2zm11 0h9v5h-9zM4 14h7v8H4zm9 0h7v8h-7zM12 7 6 1v6zl6-6v6z",
  tax: "M8 2h8l-2 5c6 3 8 8 8 11 0 3-3 4-10 4S2 21 2 18c0-3 2-8 8-11z",
  build: "M3 22V3h4v4h3V3h4v4h3V3h4v19h-6v-7H9v7z",
  move: "M1 9h11V2l11 10-11 10v-7H1z",
  betray: "M9 1h6v6h5v3h-5v7l-3 7-3-7v-7H4V7h5z",
  battle: "M1 1h5l6 7 6-7h5v4l-8 7 8 8-3 3-8-8-8 8-3-3 8-8-8-7z",
  political: "M2 20 1 5l6 6 5-9 5 9 6-6-1 15z",
  intelligence: "M12 1a7 7 0 0 1 3 13l3 9H6l3-9a7 7 0 0 1 3-13z",
  economic: "M12 1 22 12 12 23 2 12z",
  military: "M12 1 22 4v8c0 6-5 9-10 11C7 21 2 18 2 12V4z",
  afghan: "M17 2a11 11 0 1 0 5 15A9 9 0 0 1 17 2z",
  british: "M9 2h6v7h7v6h-7v7H9v-7H2V9h7z",
  russian: "m12 1 3 7h8l-6 6 2 8-7-4-7 4 2-8-6-6h8z",
};

export const isDrawn = (id: string) => id in PATHS;

export function Icon({ of, ...rest }: { of: string } & Pick<IconProps, "label" | "colour">) {
  return (
    <KitIcon class="pax-icon" of={of} {...rest}>
      <path d={PATHS[of]} />
    </KitIcon>
  );
}

export function useNames() {
  const { components, seats } = useTable();
  const term = (id: string) => t(components.Term[id as keyof typeof components.Term]?.name ?? id);
  const leader = (who: number) => (who < 0 ? t("Wakhan") : plain({ seat: who }, seats));
  const colour = (who: number) => (who < 0 ? "#3d3a45" : seats[who]?.colour.css);
  const token = ({ kind, whose }: Token) =>
    `${term(kind)} (${typeof whose === "string" ? term(whose) : leader(whose)})`;
  return { term, leader, colour, token };
}

/** A block bears its coalition's sign, so that colour is not the only one. */
export function Counter({ token }: { token: Token }) {
  const { colour } = useNames();
  if (typeof token.whose === "number") return <Icon of={token.kind} colour={colour(token.whose)} />;
  return (
    <span class="pax-block" data-kind={token.kind} data-side={token.whose}>
      <Icon of={token.whose} />
    </span>
  );
}

/** Like tokens are stacked, with their number. */
export function Stacks({ tokens }: { tokens: readonly Token[] }) {
  const key = (token: Token) => `${token.kind} ${token.whose}`;
  const kinds = [...new Map(tokens.map((token) => [key(token), token]))].sort();
  return (
    <>
      {kinds.map(([name, token]) => {
        const count = tokens.filter((other) => key(other) === name).length;
        return (
          <span key={name} class="pax-stack" data-count={count > 1 ? count : undefined}>
            <Counter token={token} />
          </span>
        );
      })}
    </>
  );
}
