/** Where a circuit's spaces lie, in pixels. Places are hundredths of a space from the line. */

import { useBoard, useComponents, useMemo } from "parlour/kit";
import type { Circuit, Components, View } from "../types";

const LANE = 28;
const MARGIN = 150;
const STEP = 25;

export interface Spot {
  x: number;
  y: number;
  angle: number;
}

export class Ground {
  readonly circuit: Circuit;
  readonly length: number;
  readonly width: number;
  readonly height: number;
  readonly spots: Spot[];
  readonly numbers: Map<string, number>;
  private readonly origin = { x: 0, y: 0 };

  constructor(circuit: Circuit) {
    this.circuit = circuit;
    this.length = 100 * circuit.arcs.reduce((sum, { spaces }) => sum + spaces, 0);
    const line = this.along(0, this.length, 0);
    const [xs, ys] = [line.map(({ x }) => x), line.map(({ y }) => y)];
    this.origin = { x: Math.min(...xs) - MARGIN, y: Math.min(...ys) - MARGIN };
    this.width = Math.ceil(Math.max(...xs) + MARGIN - this.origin.x);
    this.height = Math.ceil(Math.max(...ys) + MARGIN - this.origin.y);
    this.spots = circuit.spaces.map(([, lane, back, front]) => this.at((back + front) / 2, lane));
    this.numbers = new Map(circuit.spaces.map(([name], number) => [name, number]));
  }

  at(place: number, lane: number): Spot {
    let left = (((place % this.length) + this.length) % this.length) / 100;
    for (const { spaces, x, y, heading, length, turn } of this.circuit.arcs) {
      if (left > spaces) {
        left -= spaces;
        continue;
      }
      const [way, bend] = [(length * left) / spaces, (turn * left) / spaces];
      const chord = bend ? (way * Math.sin(bend / 2)) / (bend / 2) : way;
      const facing = heading + bend;
      return {
        x:
          x + chord * Math.cos(heading + bend / 2) - lane * LANE * Math.sin(facing) - this.origin.x,
        y:
          y + chord * Math.sin(heading + bend / 2) + lane * LANE * Math.cos(facing) - this.origin.y,
        angle: (facing * 180) / Math.PI,
      };
    }
    return this.at(0, lane);
  }

  along(from: number, to: number, lane: number): Spot[] {
    const steps = Math.max(1, Math.ceil((to - from) / STEP));
    return Array.from({ length: steps + 1 }, (_, at) =>
      this.at(from + ((to - from) * at) / steps, lane),
    );
  }

  spot = (space: number) => this.spots[space] as Spot;

  front = (space: number) => this.circuit.spaces[space]?.[3] ?? 0;

  outline(space: number): string {
    const [, lane = 0, back = 0, front = 0] = this.circuit.spaces[space] ?? [];
    const edges = [
      ...this.along(back, front, lane - 0.5),
      ...this.along(back, front, lane + 0.5).reverse(),
    ];
    return `${path(edges)}z`;
  }

  /** The name of the space under a point, if there is one. */
  nameAt(x: number, y: number): string | undefined {
    const distances = this.spots.map((spot) => Math.hypot(spot.x - x, spot.y - y));
    const least = Math.min(...distances);
    return least < LANE ? this.circuit.spaces[distances.indexOf(least)]?.[0] : undefined;
  }
}

export const path = (spots: Spot[]) =>
  `M${spots.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join("L")}`;

export function useGround(): Ground {
  const { view } = useBoard<View>();
  const circuit = useComponents<Components>().Circuit[view.options.circuit] as Circuit;
  return useMemo(() => new Ground(circuit), [circuit]);
}
