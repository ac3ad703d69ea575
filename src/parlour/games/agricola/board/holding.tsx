/** One family's goods, farm and cards; and for their own player, what can be done there. */

import { type Move, Say, SeatName, Tooltip, t, useMove, useState } from "parlour/kit";
import type { Player } from "../types";
import { Amounts, Art, nameOf } from "./art";
import { Shelf } from "./cards";
import { Farmyard, Strays } from "./farm";
import { usePaid, useTable } from "./table";
import { type Tools, useTools } from "./tools";

const GOODS = [
  "food",
  "wood",
  "clay",
  "reed",
  "stone",
  "grain",
  "vegetable",
  "sheep",
  "boar",
  "cattle",
];

function Options({ move, verb }: { move: Move; verb?: string }) {
  const labels = move.offer?.choice?.labels;
  const pick = (option: unknown) => {
    move.reset();
    move.pick(option);
  };
  return (
    <>
      {move.starts.map((option, at) => (
        <button
          key={at}
          type="button"
          class="agr-option"
          data-action={move.offer?.name}
          onClick={() => pick(option)}
        >
          {verb} <Say value={labels?.[at]} />
        </button>
      ))}
    </>
  );
}

function Fencing({ tools: { fence, sketch, draw } }: { tools: Tools }) {
  const [shown, show] = useState(0);
  const suggest = () => {
    draw(fence.starts[shown % fence.starts.length] as string[]);
    show(shown + 1);
  };
  return (
    <div class="agr-options">
      <small>{t("Tap spaces to enclose them, or edges one by one.")}</small>
      <button type="button" class="agr-option" onClick={suggest}>
        {t("Suggest")}
      </button>
      <button
        type="button"
        class="agr-option"
        data-action="fence"
        onClick={() => fence.pick(sketch)}
      >
        {t("Build {n} {n|fence|fences}", { n: sketch.length })}
      </button>
    </div>
  );
}

function Kit({ tools }: { tools: Tools }) {
  return (
    <>
      {tools.all.map(({ name, label, icon, move }) => (
        <button
          key={name}
          type="button"
          class="agr-option"
          data-tool={name}
          aria-pressed={name === tools.held?.name}
          onClick={() => tools.take(name)}
        >
          {label} {icon && <Art of={icon} label={nameOf(icon)} />}
          {name !== "fence" && (
            <Amounts goods={(move.offer?.choice?.notes?.[0] ?? {}) as Record<string, number>} />
          )}
        </button>
      ))}
    </>
  );
}

export function Holding({ owner, show }: { owner: Player; show: (seat: number) => void }) {
  const { view, seat } = useTable();
  const own = owner.seat === seat;
  const tools = useTools((view.players[seat ?? 0] ?? owner).farm);
  const [accept, bake, exchange, release] = [
    useMove("accept"),
    useMove("bake"),
    useMove("exchange"),
    useMove("release"),
  ];
  const renovate = usePaid("renovate", "to");
  const housed = Object.values(owner.farm.pens).flat().length;
  const crowded = housed < GOODS.slice(-3).reduce((sum, kind) => sum + (owner.goods[kind] ?? 0), 0);
  return (
    <div class="agr-holding">
      <div class="agr-tabs">
        {view.players.map(({ seat: other }) => (
          <button
            key={other}
            type="button"
            aria-pressed={other === owner.seat}
            onClick={() => show(other)}
          >
            <SeatName seat={other} />
          </button>
        ))}
      </div>
      <div class="agr-goods" data-place={`goods-${owner.seat}`}>
        {GOODS.map((good) => (
          <Tooltip key={good} tip={nameOf(good)}>
            <span data-none={!owner.goods[good] || undefined}>
              <Art of={good} />
              {owner.goods[good] ?? 0}
            </span>
          </Tooltip>
        ))}
      </div>
      {own && (
        <div class="agr-options">
          <Kit tools={tools} />
          <Options move={accept} />
          <Options move={bake} verb={t("Bake:")} />
          <Options move={renovate} verb={t("Renovate with")} />
        </div>
      )}
      <Strays owner={owner} />
      <Farmyard owner={owner} tools={own ? tools : undefined} />
      {own && tools.held?.name === "fence" && <Fencing tools={tools} />}
      {own && (exchange.offer || release.offer) && (
        <details
          class="agr-trades"
          open={crowded || view.phase === "harvest" || view.phase === "end"}
        >
          <summary>{t("Cook and trade")}</summary>
          <div class="agr-options">
            <Options move={exchange} />
            <Options move={release} verb={t("Let go 1")} />
          </div>
        </details>
      )}
      <Shelf label={t("In play")} cards={Object.keys(owner.cards)} />
    </div>
  );
}
