/** The three rules in force, each beside the tiles of its colour. */

import { Piece, t, useBoard } from "parlour/kit";
import type { Kind, Tile as TileFacts, View } from "../types";
import { kindName, Sign, Tile, tileName, useTiles } from "./art";
import type { Turn } from "./turn";

const KINDS: Kind[] = ["goal", "move", "trade"];

export function Explanation({ tile }: { tile: TileFacts }) {
  return (
    <>
      <strong>{t(tile.name)}</strong> <div>{t(tile.rule)}</div>
    </>
  );
}

function Rule({ kind, turn }: { kind: Kind; turn: Turn }) {
  const { view, seat } = useBoard<View>();
  const tiles = Object.entries(useTiles()).filter(([, tile]) => tile.kind === kind);
  const active = tiles.find(([id]) => view.active.includes(id));
  const held = tiles.find(([id]) => id === turn.lay.args.tile)?.[1];
  return (
    <li class="proteus-rule" data-kind={kind} data-place={`rule-${kind}`}>
      <div class="proteus-words">
        <div class="proteus-title">
          <span class="proteus-kind">
            <Sign kind={kind} />
            {kindName(kind)}
          </span>
          {active && <strong>{t(active[1].name)}</strong>}
        </div>
        {active ? t(active[1].rule) : t("No rule yet.")}
      </div>
      <div class="proteus-pool">
        {tiles.map(([id, tile]) => {
          const waits = view.pool.includes(id);
          const offered = waits && seat !== null;
          return (
            <Piece
              key={`${id} ${waits}`}
              id={waits ? id : undefined}
              class={waits || id === active?.[0] ? "" : "proteus-laid"}
              label={tileName(tile)}
              tip={<Explanation tile={tile} />}
              onPick={offered ? () => turn.take(turn.lay, id) : undefined}
              legal={waits && turn.lay.starts.includes(id)}
              picked={tile === held}
            >
              <Tile tile={tile} active={id === active?.[0]} />
            </Piece>
          );
        })}
      </div>
    </li>
  );
}

export function Rules({ turn }: { turn: Turn }) {
  return (
    <ul class="proteus-rules" aria-label={t("The rules in force")}>
      {KINDS.map((kind) => (
        <Rule key={kind} kind={kind} turn={turn} />
      ))}
    </ul>
  );
}
