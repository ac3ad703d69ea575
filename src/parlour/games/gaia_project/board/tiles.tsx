/** Tiles are drawn, and put into words, from their figures. */

import { type ComponentChildren, type Move, Piece, plain, t } from "parlour/kit";
import type { Tile } from "../types";
import { Goods, goodName, Sign } from "./art";
import { type Amounts, useTable } from "./table";

const some = (goods: Amounts) => Object.keys(goods).length > 0;

export const worded = (goods: Amounts) =>
  plain(Object.entries(goods).map(([good, n]) => `${n} ${goodName(good)}`));

export function useExplanation(): (id: string) => string {
  const { tile, term } = useTable();
  return (id) => {
    const { name, kind, income, when, cost, gives, each, per } = tile(id);
    if (kind === "final") return t(name);
    const thing = term(per);
    const forEach = some(each) && t("{goods} for each {thing}", { goods: worded(each), thing });
    const goods = plain([some(gives) && worded(gives), forEach].filter(Boolean));
    const lines = {
      "": some(income) ? "" : t(name),
      now: t("At once: {goods}.", { goods }),
      pass: t("When you pass: {goods}.", { goods }),
      whenever: t("From now on: {goods}.", { goods }),
      action: some(cost)
        ? t("An action, for one player a round. Pay {cost}: {goods}.", {
            cost: worded(cost),
            goods,
          })
        : t("An action, once a round: {goods}.", { goods }),
    };
    if (kind === "round") return t("In this round: {goods}.", { goods });
    const earns = some(income) && t("Income: {goods}.", { goods: worded(income) });
    return [earns, lines[when]].filter(Boolean).join(" ").replaceAll("..", ".");
  };
}

export function Effects({ tile }: { tile: Tile }) {
  const { kind, income, when, cost, gives, each, per } = tile;
  if (kind === "final") return <Sign of={per} />;
  if (!when && !some(income)) {
    return (
      <span>
        <Sign of="big" />
        =4
      </span>
    );
  }
  return (
    <>
      {some(income) && (
        <span data-when="income">
          <Goods of={income} />
        </span>
      )}
      {when && (
        <span data-when={some(cost) ? "price" : when}>
          {some(cost) && <Goods of={cost} />}
          {some(gives) && <Goods of={gives} />}
          {per && (
            <span class="gp-per">
              <Goods of={each} />/<Sign of={per} />
            </span>
          )}
        </span>
      )}
    </>
  );
}

export function Face({ id, children }: { id: string; children?: ComponentChildren }) {
  const tile = useTable().tile(id);
  return (
    <span class="gp-tile" data-kind={tile.kind} dir="ltr">
      <Effects tile={tile} />
      {children}
    </span>
  );
}

interface TileProps {
  id: string;
  /** A tap picks it in the first that offers it, or is refused by the first that is open. */
  moves?: Move[];
  spent?: boolean;
  children?: ComponentChildren;
}

export function TilePiece({ id, moves = [], spent, children }: TileProps) {
  const move = moves.find((one) => one.can(id)) ?? moves.find((one) => one.offer) ?? moves[0];
  return (
    <span class="gp-slot" data-tile={id}>
      <Piece
        legal={move?.can(id) ?? false}
        picked={moves.some((one) => Object.values(one.args).includes(id))}
        dimmed={spent ?? false}
        onPick={move && (() => move.pick(id))}
        tip={useExplanation()(id)}
      >
        <Face id={id}>{children}</Face>
      </Piece>
    </span>
  );
}
