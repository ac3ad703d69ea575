/** A farmyard, with its fences. */

import { t } from "parlour/kit";
import type { Player } from "../types";
import { Amounts, Art, nameOf } from "./art";
import { useTable } from "./table";
import { sidesOf, type Tools } from "./tools";

const CELLS = [..."123"].flatMap((row) => [..."abcde"].map((column) => column + row));
const EDGES = [...new Set(CELLS.flatMap(sidesOf))];

const counted = (items: readonly string[]) =>
  Object.fromEntries(items.map((item) => [item, items.filter((other) => other === item).length]));

function Cell({ cell, owner, tools }: { cell: string; owner: Player; tools: Tools | undefined }) {
  const { view, seats, components, api } = useTable();
  const { farm, seat } = owner;
  const [room, crops] = [farm.rooms.indexOf(cell), farm.fields[cell]];
  const fenced = farm.pastures.some((cells) => cells.includes(cell));
  const pen = room === 0 ? "house" : cell;
  const [animals, holds] = [farm.pens[pen] ?? [], view.capacities[seat]?.[pen]];
  const atHome = Math.floor((owner.home + farm.rooms.length - 1 - room) / farm.rooms.length);
  const kind = room >= 0 ? farm.material : crops ? "field" : fenced ? "pasture" : "grass";
  const names: Record<string, string> = {
    field: t("A field"),
    pasture: t("A pasture"),
    grass: t("A free space"),
  };
  const stable = farm.stables.includes(cell);
  const card = components.Card[cell as keyof typeof components.Card];
  const words = [
    card ? t(card.name) : cell,
    names[kind] ?? t("A room of {material}", { material: nameOf(kind) }),
    stable && t("A stable"),
    ...Object.entries(counted([...(crops ?? []), ...animals])).map(
      ([good, n]) => `${n} ${nameOf(good)}`,
    ),
    holds && t("Holds {n} {n|animal|animals}", { n: holds }),
  ];
  const label = words.filter(Boolean).join(". ");
  const held = tools?.held;
  const legal = held?.can(cell);
  return (
    <button
      type="button"
      class="agr-cell"
      data-kind={kind}
      data-place={`${seat}-${cell}`}
      data-legal={(legal && held?.name !== "fence") || undefined}
      data-picked={held?.move.args.start === pen || undefined}
      aria-label={label}
      onClick={() => (held ? held.use(cell) : api.tell(label))}
    >
      {room >= 0 &&
        Array.from({ length: Math.max(0, atHome) }, (_, at) => (
          <Art key={at} of="person" colour={seats[seat]?.colour.css} />
        ))}
      {stable && <Art of="stable" />}
      {[...(crops ?? []), ...(animals.length > 3 ? [] : animals)].map((good, at) => (
        <Art key={at} of={good} />
      ))}
      {animals.length > 3 && (
        <span class="agr-many" data-count={animals.length}>
          <Art of={animals[0] ?? ""} />
        </span>
      )}
      {holds !== undefined && room < 0 && <span class="agr-holds" data-count={holds} />}
    </button>
  );
}

function Edge({
  edge,
  standing,
  tools,
}: {
  edge: string;
  standing: boolean;
  tools: Tools | undefined;
}) {
  const style = { "--x": edge[1], "--y": edge[2] };
  if (standing) return <span class="agr-edge" data-way={edge[0]} data-standing style={style} />;
  if (tools?.held?.name !== "fence") return null;
  const [x, y] = [Number(edge[1]) + 1, Number(edge[2]) + 1];
  const label =
    edge[0] === "h"
      ? t("A fence above column {x}, row {y}", { x, y })
      : t("A fence left of column {x}, row {y}", { x, y });
  return (
    <button
      type="button"
      class="agr-edge"
      data-way={edge[0]}
      data-edge={edge}
      style={style}
      aria-label={label}
      aria-pressed={tools.sketch.includes(edge)}
      onClick={() => tools.toggle([edge])}
    />
  );
}

export function Farmyard({ owner, tools }: { owner: Player; tools: Tools | undefined }) {
  const cards = Object.keys(owner.farm.fields).filter((place) => !CELLS.includes(place));
  return (
    <>
      <div class="agr-yard" dir="ltr" data-place={`farm-${owner.seat}`}>
        {CELLS.map((cell) => (
          <Cell key={cell} cell={cell} owner={owner} tools={tools} />
        ))}
        {EDGES.map((edge) => (
          <Edge key={edge} edge={edge} standing={owner.farm.fences.includes(edge)} tools={tools} />
        ))}
      </div>
      {cards.length > 0 && (
        <div class="agr-plots">
          {cards.map((cell) => (
            <Cell key={cell} cell={cell} owner={owner} tools={tools} />
          ))}
        </div>
      )}
    </>
  );
}

export function Strays({ owner }: { owner: Player }) {
  const housed = counted(Object.values(owner.farm.pens).flat());
  const left = ["sheep", "boar", "cattle"]
    .map((kind) => [kind, (owner.goods[kind] ?? 0) - (housed[kind] ?? 0)] as const)
    .filter(([, count]) => count > 0);
  if (left.length === 0) return null;
  return (
    <p class="agr-strays">
      {t("No room for:")} <Amounts goods={Object.fromEntries(left)} />
    </p>
  );
}
