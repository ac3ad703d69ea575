import { type Move, useBoard, useComponents, useEffect, useMove } from "parlour/kit";
import type { Components, GameEvent, View } from "../types";

export function useTable() {
  const board = useBoard<View, GameEvent>();
  return { ...board, components: useComponents<Components>() };
}

/** A move that ends with how to pay. The bar asks that, unless there is only one way. */
export function usePaid(action: string, param: string, confirm = true): Move {
  const move = useMove(action, { params: [param], confirm });
  const ways = move.choice?.param === "pay" ? move.choice.options : undefined;
  useEffect(() => {
    if (ways?.length === 1 && !move.busy) move.pick(ways[0]);
  }, [ways, move.busy]);
  return move;
}
