/** Goods, planets and buildings, each in a square of 24. */

import { Icon, t } from "parlour/kit";
import { type Amounts, useTable } from "./table";

const DISC = "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20z";
const TOKEN = "M12 5a7 7 0 1 0 0 14 7 7 0 0 0 0-14z";
const [VIOLET, GREY] = ["#c58cf5", "#c9d1dc"];

type Art = [colour: string, shape: string, marks?: string];

const GOODS: Record<string, Art> = {
  credits: ["#f5c842", DISC, "M15.5 9a4.5 4.5 0 1 0 0 6"],
  ore: ["#e9edf2", "M3 9l6-6h8l4 6-2 11H6z", "M3 9h18M9 3l3 6-3 11"],
  knowledge: ["#5cb8f2", "M9 2h6v7l6 12H3L9 9z", "M6 15h12"],
  qic: ["#4fd184", "M12 2l9 5v10l-9 5-9-5V7z", "M3 7l9 5 9-5M12 12v10"],
  points: ["#ff9f43", "M12 1l3 7.5 8 .5-6 5 2 8-7-4.5L5 22l2-8-6-5 8-.5z"],
  power: [VIOLET, "M14 1L4 14h6l-1 9 11-14h-7z"],
  charge: [VIOLET, "M2 20C2 11 7 7 14 7V2l9 8-9 8v-5c-5 0-8 2-12 7z"],
  tokens: [VIOLET, TOKEN],
  formers: ["#8fe3c0", "M7 3h10l5 9-5 9H7l-5-9z", TOKEN],
  tech: [GREY, "M2 5h20v10l-4 4H2z", "M6 10h12M6 14h7"],
  steps: ["#d9a066", "M10 1h4v10h5v6l-7 6-7-6v-6h5z"],
  range: [GREY, "M1 9h12V3l10 9-10 9v-6H1z"],
  advance: ["#5cb8f2", "M12 1l10 11h-6v11H8V12H2z"],
  federation: ["#4fd184", "M3 2h18v12l-9 9-9-9z", "M8 9h8M12 9v7"],
  sector: [GREY, "M7 3h10l5 9-5 9H7l-5-9z"],
  type: ["#f08a5d", DISC, "M12 2v10l8 6M12 12l-8 6"],
  satellite: [GREY, "M7 7h10v10H7z", "M1 12h6m10 0h6"],
};

const PLANETS: Record<string, Art> = {
  terra: ["#3d8bf2", DISC, "M4 9q4-3 8 0t8 0M4 15q4-3 8 0t8 0"],
  oxide: ["#e5484d", DISC, "M7 7l10 10M17 7L7 17"],
  volcanic: ["#ff9130", DISC, "M6 16l6-10 6 10z"],
  desert: ["#f4de4f", DISC, "M4 8h16M2 12h20M4 16h16"],
  swamp: ["#a0713d", DISC, "M8 17V9m4 9V6m4 11V9"],
  titanium: ["#8d96a3", DISC, "M8 8h8v8H8z"],
  ice: ["#f0f8ff", DISC, "M12 4v16M5 8l14 8M19 8L5 16"],
  gaia: ["#38c25c", DISC, "M7 17c0-7 4-10 10-10 0 7-4 10-10 10l6-6"],
  transdim: ["#a24de0", DISC, "M12 12a2 2 0 0 1 4 0 4 4 0 0 1-8 0 6 6 0 0 1 9-5"],
  lost: ["#2fc7c0", DISC, "M3 16L21 8"],
};

const BUILDINGS: Record<string, [shape: string, marks?: string]> = {
  mine: ["M6 19v-8l6-5 6 5v8z"],
  trading_station: ["M3 20V8l4.5-5L12 8v3h9v9z"],
  lab: ["M3 20v-6a9 9 0 0 1 18 0v6z", "M3 15h18"],
  institute: ["M1 22V3h5v4h3.5V3h5v4H18V3h5v19z", "M9 22v-7h6v7"],
  academy: ["M1 22V11L12 1l11 10v11z", "M9 10v9m6-9-6 5 6 4"],
  qic_academy: ["M1 22V11L12 1l11 10v11z", "M8 11h8v8H8z"],
  former: ["M8 5h8l4 7-4 7H8l-4-7z", "M12 9a3 3 0 1 0 .01 0"],
  space_station: ["M12 2l10 10-10 10L2 12z", "M12 9a3 3 0 1 0 .01 0"],
};

/** Things that are drawn as others, or as two. */
const ALIASES: Record<string, string[]> = {
  project: ["tokens"],
  ready: ["tokens"],
  returning: ["tokens"],
  leaving: ["tokens"],
  step: ["steps"],
  lowest: ["advance"],
  prize: ["federation"],
  rescore: ["federation"],
  discovery: ["lost"],
  outpost: ["space_station"],
  big: ["institute", "academy"],
  gaia_mine: ["mine", "gaia"],
  swap: ["institute", "mine"],
  downgrade: ["lab", "trading_station"],
  structure: ["mine"],
  federated: ["mine", "federation"],
};

export function goodName(id: string): string | undefined {
  const names: Record<string, string> = {
    credits: t("credits"),
    ore: t("ore"),
    knowledge: t("knowledge"),
    qic: t("Q.I.C."),
    points: t("points"),
    power: t("power to spend"),
    charge: t("power charged"),
    tokens: t("power tokens"),
    project: t("tokens to the Gaia area"),
    ready: t("tokens from area III to the Gaia area"),
    returning: t("tokens from the Gaia area"),
    leaving: t("tokens from the Gaia area"),
    formers: t("Gaiaformers"),
    tech: t("tech tile"),
    steps: t("free terraforming steps for a mine"),
    range: t("more range for a mine or a Gaia project"),
    lowest: t("step on your lowest research track"),
    prize: t("federation token"),
    rescore: t("federation token scored again"),
    discovery: t("Lost Planet"),
    outpost: t("space station"),
    swap: t("swap of your institute with a mine"),
    downgrade: t("research lab turned into a trading station, with a research step"),
  };
  return names[id];
}

interface SignProps {
  of: string;
  colour?: string | undefined;
  /** Words nearby say the same. */
  silent?: boolean;
}

export function Sign({ of, colour = GREY, silent }: SignProps) {
  const { term } = useTable();
  return (
    <>
      {(ALIASES[of] ?? [of]).map((id, at) => {
        const [fill, shape, marks] = GOODS[id] ?? PLANETS[id] ?? [colour, ...(BUILDINGS[id] ?? [])];
        const label = silent || at ? undefined : (goodName(of) ?? term(of));
        return (
          <Icon key={id} class="gp-sign" of={id} colour={fill} label={label}>
            <path d={shape} />
            {marks && <path d={marks} fill="none" />}
          </Icon>
        );
      })}
    </>
  );
}

export function Goods({ of }: { of: Amounts }) {
  return (
    <span class="gp-goods">
      {Object.entries(of).map(([good, amount]) => (
        <span key={good}>
          {(amount !== 1 || good in GOODS || ALIASES[good]?.[0] === "tokens") && amount}
          <Sign of={good} />
        </span>
      ))}
    </span>
  );
}

/** It bears the seat's number, so that colour is not the only sign. */
export function Marker({ seat }: { seat: number }) {
  const { nameOf, colourOf } = useTable();
  return (
    <span
      class="gp-marker"
      role="img"
      aria-label={nameOf(seat)}
      data-number={seat + 1}
      style={{ "--colour": colourOf(seat) }}
    />
  );
}
