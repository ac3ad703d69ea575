import { useBoard, useComponents } from "parlour/kit";
import type { Components, GameEvent, View } from "../types";

export function useTable() {
  const board = useBoard<View, GameEvent>();
  return { ...board, components: useComponents<Components>() };
}
