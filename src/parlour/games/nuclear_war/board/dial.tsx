/** The spinner and the escalation die. */

import { Die, Piece, Tooltip, t, useComponents } from "parlour/kit";
import type { Components, Sector } from "../types";
import { Art } from "./art";

const COLOURS: Record<string, string> = {
  clean: "#e9e4d4",
  shelters: "#a9d3c0",
  fireball: "#f7e0a3",
  fallout: "#f6cd75",
  beta: "#f3b04f",
  gamma: "#ef9147",
  double: "#ee8070",
  triple: "#f07c9a",
  dud: "#b9c3cc",
  booster: "#9aa7b3",
};

function mark({ id, extra, factor }: Sector): string {
  if (factor === 0) return id === "dud" ? "∅" : "✕";
  if (factor > 1) return `×${factor}`;
  return extra < 0 ? `−${-extra}` : `${extra ? "+" : "±"}${extra}`;
}

/** Each sector with its angles, in degrees clockwise from the top. */
export function useSectors() {
  const sectors = Object.values(useComponents<Components>().Sector);
  const degrees = 360 / sectors.reduce((sum, { share }) => sum + share, 0);
  let to = 0;
  return sectors.map((sector) => {
    const from = to;
    to += sector.share * degrees;
    return { ...sector, from, to, middle: (from + to) / 2 };
  });
}

function point(degrees: number, radius: number): [number, number] {
  const angle = (degrees * Math.PI) / 180;
  return [radius * Math.sin(angle), -radius * Math.cos(angle)];
}

export function Spinner({ angle }: { angle: number }) {
  const sectors = useSectors();
  const legend = (
    <ul class="nw-legend">
      {sectors.map((sector) => (
        <li key={sector.id}>
          <b style={{ background: COLOURS[sector.id] }}>{mark(sector)}</b>
          <span>
            {t(sector.name)}
            {sector.doom > 0 && <em>{t("From {n} Mt, the world ends", { n: sector.doom })}</em>}
          </span>
          <small>{Math.round((sector.to - sector.from) / 3.6)}%</small>
        </li>
      ))}
    </ul>
  );
  return (
    <Tooltip tip={legend}>
      <svg class="nw-spinner" viewBox="-50 -50 100 100" role="img" aria-label={t("The spinner")}>
        <circle r="49.5" fill="#1b1f24" />
        {sectors.map((sector) => {
          const { id, from, to, middle } = sector;
          const [x, y] = point(middle, 38);
          const arc = `A47 47 0 ${to - from > 180 ? 1 : 0} 1 ${point(to, 47)}`;
          return (
            <g key={id}>
              <path d={`M0 0L${point(from, 47)}${arc}z`} fill={COLOURS[id]} />
              <text x={x} y={y} font-size={to - from < 30 ? 8.5 : 11}>
                {mark(sector)}
              </text>
            </g>
          );
        })}
        <g class="nw-needle" style={{ rotate: `${angle}deg` }}>
          <path d="M0-32L5 0 3 12h-6L-5 0z" />
          <circle r="3" fill="#f4f5f2" />
        </g>
      </svg>
    </Tooltip>
  );
}

export function EscalationDie({ face }: { face: number }) {
  const tip = t(
    "The attacker may roll to add 2 to 6 million. A cloud means a second roll: the attack may double, fail or come home.",
  );
  return (
    <Piece id="escalation-die" tip={tip} label={t("The escalation die")}>
      {face === 1 ? (
        <Die label={t("a die showing the cloud")}>
          <Art of="cloud" />
        </Die>
      ) : (
        <Die value={face} />
      )}
    </Piece>
  );
}
