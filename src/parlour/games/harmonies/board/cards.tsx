/** Animal and spirit cards, and the dialog that explains one. */

import { type ComponentChildren, Dialog, t, useComponents } from "parlour/kit";
import type { Animal, Components, Landscape, Shape } from "../types";
import { Portrait } from "./portraits";
import { Habitat } from "./tokens";

export const usePrinted = () => useComponents<Components>();

const landscapes = (): Record<Landscape, string> => ({
  W: t("water"),
  F: t("field"),
  B: t("building"),
  M1: t("mountain of 1"),
  M2: t("mountain of 2"),
  M3: t("mountain of 3"),
  T1: t("tree of 1"),
  T2: t("tree of 2"),
  T3: t("tree of 3"),
});

function reward({ counts, points }: Animal): string {
  if (!counts) return t("As its cubes are placed, it is worth {points}.", { points });
  const what = {
    trees: t("Once settled, it scores for each tree, by its height: {points}.", { points }),
    mountains: t("Once settled, it scores for each mountain, by its height: {points}.", { points }),
    fields: t("Once settled, it scores for each group of fields, by its size: {points}.", {
      points,
    }),
    buildings: t("Once settled, it scores for each group of buildings, by its size: {points}.", {
      points,
    }),
    waters: t("Once settled, it scores for each group of water, by its size: {points}.", {
      points,
    }),
    drops: t("Once settled, it scores {points} for each water token.", { points }),
  };
  return what[counts];
}

export function Face({ id, placed = 0 }: { id: string; placed?: number }) {
  const { Animal, Shape } = usePrinted();
  const card = Animal[id] as Animal;
  return (
    <span
      class="harmonies-card"
      data-home={card.home[0]}
      data-spirit={card.counts ? "" : undefined}
      role="img"
      aria-label={t(card.name)}
    >
      <Portrait of={id} />
      <Habitat card={card} shape={Shape[card.shape] as Shape} />
      <span class="harmonies-ladder">
        {(card.counts ? ["★"] : card.points).map((points, at) => (
          <i key={at} data-points={points} data-placed={at < placed || undefined} />
        ))}
      </span>
    </span>
  );
}

interface Props {
  id: string;
  placed: number | undefined;
  onClose(): void;
  children?: ComponentChildren;
}

export function Explained({ id, placed, onClose, children }: Props) {
  const { Animal, Shape } = usePrinted();
  const card = Animal[id] as Animal;
  const habitat = {
    home: landscapes()[card.home],
    others: card.others.map((one) => landscapes()[one]),
    shape: t(Shape[card.shape]?.name ?? ""),
  };
  return (
    <Dialog title={t(card.name)} onClose={onClose}>
      <div class="harmonies-explained">
        <Face id={id} placed={placed} />
        <div>
          <p>{t("Lives on: {home}.", habitat)}</p>
          <p>{t("Needs: {others}, {shape}.", habitat)}</p>
          <p>{reward(card)}</p>
          {children}
        </div>
      </div>
    </Dialog>
  );
}
