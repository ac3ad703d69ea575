/** Tiles, galaxies and black holes. Orange is striped and blue is plain. */

import type { Tile } from "../types";
import { centre, type Point } from "./sky";

export type Token = "galaxy" | "hole";

const polar = (degrees: number, length: number): Point => ({
  x: length * Math.cos((degrees * Math.PI) / 180),
  y: length * Math.sin((degrees * Math.PI) / 180),
});
const SIDES = [0, 60, 120, 180, 240, 300];
const corner = (at: Point, degrees: number) => {
  const { x, y } = polar(degrees, 3 ** -0.5);
  return `${at.x + x} ${at.y + y}`;
};
const STRIPES = "M-.3-.3v.6M-.1-.42v.84M.1-.42v.84M.3-.3v.6";

/** The border of some hexes, without the sides that they share. */
export function border(spots: Point[]): string {
  const sides = spots.flatMap((at) =>
    SIDES.filter((side) => {
      const { x, y } = polar(side, 1);
      return !spots.some((other) => Math.hypot(at.x + x - other.x, at.y + y - other.y) < 0.1);
    }).map((side) => `M${corner(at, side - 30)}L${corner(at, side + 30)}`),
  );
  return sides.join("");
}

export function TileShape(props: { hexes: (Point & { seat: number })[]; class?: string }) {
  return (
    <g class={props.class}>
      {props.hexes.map(({ x, y, seat }) => (
        <g key={`${x} ${y}`} transform={`translate(${x} ${y})`}>
          <path
            class={`orion-colour-${seat}`}
            d={`M${SIDES.map((side) => corner({ x: 0, y: 0 }, side + 30))}z`}
          />
          {seat === 1 && <path class="orion-stripes" d={STRIPES} />}
        </g>
      ))}
      <path class="orion-tile-edge" d={border(props.hexes)} />
    </g>
  );
}

export function TilePicture({ tile, seat }: { tile: Tile; seat: number }) {
  const hexes = [...tile.own, ...tile.other].map(([q, r], index) => ({
    ...centre(q, r),
    seat: index < tile.own.length ? seat : 1 - seat,
  }));
  const [x, y] = (["x", "y"] as const).map((axis) => Math.max(...hexes.map((at) => at[axis])) / 2);
  return (
    <svg class="orion-picture" viewBox="-1.6 -1.1 3.2 2.2" aria-hidden="true">
      <g transform={`translate(${-(x ?? 0)} ${-(y ?? 0)})`}>
        <TileShape hexes={hexes} />
      </g>
    </svg>
  );
}

const ARM = "M0-3C7-5 11 2 6 9 3 13-3 15-9 13-2 12 3 9 4 5 5 2 3 1 0 3z";

export function TokenPicture({ token }: { token: Token }) {
  return (
    <svg class="orion-token" viewBox="-20 -20 40 40" aria-hidden="true">
      {token === "galaxy" ? (
        <>
          <circle r="18.5" fill="#fdf6e3" stroke="#2a1c52" stroke-width="2" />
          {[0, 120, 240].map((turn) => (
            <path key={turn} d={ARM} fill="#6b3fc0" transform={`rotate(${turn})`} />
          ))}
          <circle r="3.4" fill="#ffd66b" />
        </>
      ) : (
        <>
          <circle r="18.5" fill="#05040a" stroke="#c9c2dc" stroke-width="1.5" />
          <circle r="8.5" fill="none" stroke="#ff7a59" stroke-width="2.4" />
          <path d="M-15 5Q0 4 15-5 3 8-15 5z" fill="#ffe2b0" />
        </>
      )}
    </svg>
  );
}
