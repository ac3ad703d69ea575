import { plain, t, useBoard, useComponents } from "parlour/kit";
import type { Components, GameEvent, TermId, View } from "../types";

export function useTable() {
  const board = useBoard<View, GameEvent>();
  const components = useComponents<Components>();
  const nameOf = (who: number) => {
    const automa = board.view.companies.at(who)?.automa;
    return automa ? t(components.Automa[automa].name) : plain({ seat: who }, board.seats);
  };
  const colourOf = (who: number) =>
    board.seats[who]?.colour.css ?? (who < -1 ? "#3d3a45" : "#6d5a48");
  const term = (id: string) => t(components.Term[id as TermId].name);
  return { ...board, components, nameOf, colourOf, term };
}
