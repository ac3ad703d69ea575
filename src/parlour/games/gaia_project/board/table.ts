import { plain, t, useBoard, useComponents } from "parlour/kit";
import type { Components, Faction, GameEvent, Tile, View } from "../types";

export type Amounts = Record<string, number>;
export interface Deal {
  cost: Amounts;
  gain: Amounts;
}

/** What tiles count, beyond the buildings and the planets. */
const counted = (): Record<string, string> => ({
  big: t("institute or academy"),
  gaia_mine: t("mine on a Gaia planet"),
  step: t("terraforming step"),
  advance: t("research step"),
  federation: t("federation token"),
  type: t("planet type"),
  sector: t("sector"),
  structure: t("structure"),
  federated: t("structure in a federation"),
  satellite: t("satellite"),
});

export function useTable() {
  const board = useBoard<View, GameEvent>();
  const components = useComponents<Components>();
  return {
    ...board,
    components,
    term: (id: string) =>
      components.Term[id] ? t(components.Term[id].name) : (counted()[id] ?? id),
    tile: (id: string) => components.Tile[id] as Tile,
    factionOf: (seat: number) =>
      components.Faction[board.view.players[seat]?.faction ?? ""] as Faction,
    nameOf: (seat: number) => plain({ seat }, board.seats),
    colourOf: (seat: number) => board.seats[seat]?.colour.css,
  };
}
