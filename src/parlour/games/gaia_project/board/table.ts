import { plain, t, useBoard, useComponents } from "parlour/kit";
import type { Components, Faction, GameEvent, Tile, View } from "../types";

export type Amounts = Record<string, number>;
export interface Deal {
  cost: Amounts;
  gain: Amounts;
}

export function useTable() {
  const board = useBoard<View, GameEvent>();
  const components = useComponents<Components>();
  return {
    ...board,
    components,
    term: (id: string) => t(components.Term[id]?.name ?? id),
    tile: (id: string) => components.Tile[id] as Tile,
    factionOf: (seat: number) =>
      components.Faction[board.view.players[seat]?.faction ?? ""] as Faction,
    nameOf: (seat: number) => plain({ seat }, board.seats),
    colourOf: (seat: number) => board.seats[seat]?.colour.css,
  };
}
