/** The four goods, and the companies' markers. */

import { Icon } from "parlour/kit";
import { useTable } from "./table";

export const GOODS: Record<string, string> = {
  money: "M1 5h22v14H1zm11 3a4 4 0 1 0 0 8 4 4 0 0 0 0-8z",
  info: "M12 1a11 11 0 1 0 0 22 11 11 0 0 0 0-22zm-1.6 4h3.2v3h-3.2zm0 5h3.2v9h-3.2z",
  supply: "M12 1 21 6l-9 5-9-5zM2 8l9 5v10l-9-5zm20 0v10l-9 5V13z",
  time: "M4 1h16v5l-5 6 5 6v5H4v-5l5-6-5-6z",
};

export function Good({ of }: { of: string }) {
  const { term } = useTable();
  return (
    <Icon class="gf-good" of={of} label={term(of)}>
      <path d={GOODS[of]} />
    </Icon>
  );
}

/** Those of which there is none are left out, unless `all` is set. */
export function Goods({ all, ...goods }: { all?: boolean } & { [good in Kind]?: number }) {
  return (
    <span class="gf-goods">
      {Object.entries(goods).map(
        ([good, amount]) =>
          (all || amount !== 0) && (
            <span key={good}>
              {amount}
              <Good of={good} />
            </span>
          ),
      )}
    </span>
  );
}
type Kind = "money" | "info" | "supply" | "time";

/** It bears an initial, so that colour is not the only sign. */
export function Marker({ who }: { who: number | null | undefined }) {
  const { nameOf, colourOf } = useTable();
  if (who === null || who === undefined) return null;
  return (
    <span
      class="gf-marker"
      role="img"
      aria-label={nameOf(who)}
      data-initial={[...nameOf(who)][0]}
      style={{ "--colour": colourOf(who) }}
    />
  );
}
