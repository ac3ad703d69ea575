/** The table and what lies on it, in pixels: the infield, the pits, cars and vectors. */

import { posed, useBoard } from "parlour/kit";
import type { View } from "../types";

export type Point = View["cars"][number]["at"];
export interface Outline {
  vectors: [Point, Point][];
  car: Point | null;
  heading: number;
  tyres: number;
  nitro: number;
}
type Spot = { x: number; y: number };

export const CAR = 40;
const RADIUS = CAR / 2 / Math.cos(Math.PI / 8);

export function useTable() {
  const { unit, table } = useBoard<View>().view.chart;
  const [low, high] = table;
  const spot = (point: Point): Spot => ({
    x: ((point[0] - low[0]) / unit + 0.5) * CAR,
    y: ((high[2] - point[2]) / unit + 0.5) * CAR,
  });
  const pose = (point: Point, heading: number) => ({ ...spot(point), angle: -45 * heading });
  return { spot, pose, width: spot(high).x + CAR / 2, height: spot(low).y + CAR / 2 };
}

/** The outline of a band round some octagons: each of its eight corners is one of theirs. */
export function band(...centres: Spot[]): string {
  const corners = Array.from({ length: 8 }, (_, at) => {
    const angle = ((at + 0.5) * Math.PI) / 4;
    const [dx, dy] = [Math.cos(angle), Math.sin(angle)];
    const { x, y } = centres.reduce((a, b) => ((b.x - a.x) * dx + (b.y - a.y) * dy > 0 ? b : a));
    return `${(x + RADIUS * dx).toFixed(1)} ${(y + RADIUS * dy).toFixed(1)}`;
  });
  return `M${corners.join("L")}z`;
}

export function Racer({ colour }: { colour: string | undefined }) {
  return (
    <g stroke="#101218" stroke-width="1.2" stroke-linejoin="round">
      <path d={band({ x: 0, y: 0 })} fill="#f4f1e8" stroke={colour} stroke-width="2" />
      <path d="M-12-11h7v22h-7zM5-11h7v22H5z" fill="#101218" />
      <path d="M-16-8H9q8 1 8 8t-8 8h-25z" fill={colour} />
      <path d="M1-6l5 1v10L1 6zM-11-5h3V5h-3z" fill="#dff3ff" />
    </g>
  );
}

export function Ground() {
  const { corners, wall, box } = useBoard<View>().view.chart;
  const { spot, width, height } = useTable();
  const [from, to, line] = [spot(box[0]), spot(box[1]), spot([0, 0, 0, 0])];
  const [left, top] = [from.x, to.y - CAR / 2];
  return (
    <>
      <path class="vr-box" d={`M${left} ${top}H${to.x}V${height}H${left}z`} />
      <path
        class="vr-spanner"
        d={`M${(left + to.x) / 2 - 10} ${top + 60}v-40h12a11 11 0 0 1 0 24h-12`}
      />
      <path class="vr-line" d={`M${line.x} ${line.y}V${height}`} />
      <path class="vr-line vr-line-black" d={`M${line.x} ${line.y}V${height}`} />
      <pattern
        id="vr-lawn"
        width="120"
        height="120"
        patternUnits="userSpaceOnUse"
        patternTransform="rotate(45)"
      >
        <path d="M0 0h120v120H0z" fill="#5d9a4e" />
        <path d="M0 0h60v120H0z" fill="#68a657" />
      </pattern>
      <path class="vr-infield" fill="url(#vr-lawn)" d={band(...corners.map(spot))} />
      <path class="vr-kerb" d={band(...corners.map(spot))} />
      {corners.map((corner) => (
        <path key={corner.join()} class="vr-corner" d={band(spot(corner))} />
      ))}
      <path class="vr-wall" d={band(...wall.map(spot))} />
      <path
        class="vr-arrows"
        d={[3, 4, 5].map((at) => `M${line.x + at * CAR} ${line.y + 2 * CAR}l20 20-20 20`).join("")}
      />
      <path class="vr-edge" d={`M0 0H${width}V${height}H0z`} />
    </>
  );
}

export function Cars() {
  const { view, seats, progress } = useBoard<View>();
  const { spot, pose } = useTable();
  const trail = (points: Point[]) =>
    points
      .map(spot)
      .map(({ x, y }) => `${x},${y}`)
      .join(" ");
  return view.cars.map(
    (car, seat) =>
      car.racing && (
        <g key={seat}>
          <polyline class="vr-trail" stroke={seats[seat]?.colour.css} points={trail(car.trail)} />
          <g data-place={`car-${seat}`} style={{ transform: posed(pose(car.at, car.heading)) }}>
            {progress.active.includes(seat) && <circle class="vr-halo" r="27" />}
            <Racer colour={seats[seat]?.colour.css} />
          </g>
        </g>
      ),
  );
}

export function Sketch({ outline, faint }: { outline: Outline; faint?: boolean }) {
  const { seat, seats } = useBoard<View>();
  const { spot, pose } = useTable();
  return (
    <g class="vr-sketch" data-faint={faint || undefined}>
      {outline.vectors.map((ends, at) => (
        <path key={at} class={at ? "vr-boost" : "vr-vector"} d={band(...ends.map(spot))} />
      ))}
      {outline.car && (
        <g style={{ transform: posed(pose(outline.car, outline.heading)) }}>
          <Racer colour={seats[seat ?? 0]?.colour.css} />
        </g>
      )}
    </g>
  );
}
