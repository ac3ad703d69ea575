/** Tiles and pawns. A tile's kind shows by its sign as well as by its colour. */

import { t, useComponents } from "parlour/kit";
import type { Components, Kind, Shape, Tile as TileFacts } from "../types";

const OUTLINES: Record<Shape, string> = {
  circle: "M50 5a45 45 0 1 0 .01 0z",
  square: "M10 10h80v80H10z",
  triangle: "M50 6 97 88H3z",
};
const SIGNS: Record<Kind, string> = {
  move: "M3 12h18m-7-7 7 7-7 7",
  trade: "M4 8h16l-5-5m5 13H4l5 5",
  goal: "M6 22V3h13l-4 5 4 5H6",
};

export const kindName = (kind: Kind) =>
  ({ move: t("Move"), trade: t("Trade"), goal: t("Goal") })[kind];

export const shapeName = (shape: Shape) =>
  ({ circle: t("circle"), square: t("square"), triangle: t("triangle") })[shape];

export const pawnName = (owner: number, shape: Shape) =>
  owner
    ? t("white pawn ({shape})", { shape: shapeName(shape) })
    : t("black pawn ({shape})", { shape: shapeName(shape) });

export function useTiles() {
  return useComponents<Components>().Tile;
}

export function tileName({ name, kind, shape }: TileFacts): string {
  return `${t(name)} (${kindName(kind)}, ${shapeName(shape)})`;
}

export function Sign({ kind }: { kind: Kind }) {
  return (
    <svg class="proteus-sign" viewBox="0 0 24 24" aria-hidden="true">
      <path d={SIGNS[kind]} />
    </svg>
  );
}

export function Tile({ tile, active }: { tile: TileFacts; active: boolean }) {
  const { kind, shape } = tile;
  const lower = shape === "triangle" ? 11 : 0;
  return (
    <svg class="proteus-tile" data-kind={kind} viewBox="0 0 100 100" aria-hidden="true">
      {active && <path class="proteus-glow" d={OUTLINES[shape]} />}
      <path class="proteus-body" d={OUTLINES[shape]} />
      <path
        class="proteus-mark"
        d={SIGNS[kind]}
        transform={`translate(32 ${32 + lower}) scale(1.5)`}
      />
    </svg>
  );
}

export function Pawn({ owner, shape }: { owner: number; shape: Shape }) {
  const lift = shape === "triangle" ? 22 : 26;
  return (
    <svg class="proteus-pawn" data-owner={owner} viewBox="0 0 100 104" aria-hidden="true">
      <circle cx="50" cy="55" r="47" />
      <circle cx="50" cy="50" r="47" />
      <path d={OUTLINES[shape]} transform={`translate(24 ${lift - 2}) scale(.52)`} />
    </svg>
  );
}
