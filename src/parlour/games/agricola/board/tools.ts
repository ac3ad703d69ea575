/** What a tap on the farm does: the tool in hand, and the fences that are being drawn. */

import { type Move, t, useEffect, useMove, useState } from "parlour/kit";
import type { Farm } from "../types";
import { usePaid, useTable } from "./table";

export interface Tool {
  name: string;
  label: string;
  icon?: string;
  move: Move;
  can(cell: string): boolean;
  use(cell: string): unknown;
}

export function sidesOf(cell: string): string[] {
  const [x, y] = [cell.charCodeAt(0) - 97, Number(cell[1]) - 1];
  return [`h${x}${y}`, `h${x}${y + 1}`, `v${x}${y}`, `v${x + 1}${y}`];
}

export function penOf(farm: Farm, cell: string): string {
  if (farm.rooms.includes(cell)) return "house";
  return farm.pastures.find((cells) => cells.includes(cell))?.[0] ?? cell;
}

function simple(name: string, label: string, move: Move, place = (cell: string) => cell): Tool {
  return {
    name,
    label,
    move,
    can: (cell) => move.can(place(cell)),
    use: (cell) => move.pick(place(cell)),
  };
}

function sowing(sow: Move, crop: string, label: string): Tool[] {
  const beds = sow.offer?.choice?.next?.[sow.starts.indexOf(crop)]?.options;
  const use = async (cell: string) => {
    sow.reset();
    await sow.pick(crop);
    await sow.pick(cell);
  };
  return beds
    ? [{ name: crop, label, icon: crop, move: sow, can: (cell) => beds.includes(cell), use }]
    : [];
}

export function useTools(farm: Farm) {
  const { prompt } = useTable();
  const [chosen, choose] = useState("");
  const [sketch, setSketch] = useState<string[]>([]);
  const fence = usePaid("fence", "edges");
  const sow = useMove("sow", { buttons: false });
  useEffect(() => setSketch([]), [prompt?.id]);
  const draw = (edges: string[]) => {
    fence.reset();
    setSketch(edges.filter((edge) => !farm.fences.includes(edge)));
  };
  const toggle = (edges: string[]) =>
    draw([...sketch, ...edges].filter((edge) => sketch.includes(edge) !== edges.includes(edge)));
  const building: Tool[] = [
    simple("room", t("Build a room"), usePaid("build_room", "at", false)),
    simple("plow", t("Plow"), useMove("plow")),
    ...sowing(sow, "grain", t("Sow")),
    ...sowing(sow, "vegetable", t("Sow")),
    {
      name: "fence",
      label: t("Build fences"),
      move: fence,
      can: (cell: string) => !(farm.rooms.includes(cell) || cell in farm.fields),
      use: (cell: string) => toggle(sidesOf(cell)),
    },
    simple("stable", t("Build a stable"), useMove("build_stable")),
    simple("reap", t("Reap again"), useMove("reap")),
  ].filter(({ move }) => move.offer);
  const tending = [
    simple("drive", t("Move animals"), useMove("drive"), (cell) => penOf(farm, cell)),
    simple("shift", t("Move a crop"), useMove("shift")),
  ].filter(({ move }) => move.offer);
  const all = [...building, ...tending];
  const held = all.find(({ name }) => name === chosen) ?? building[0];
  const take = (name: string) => {
    held?.move.reset();
    choose(name === held?.name ? "" : name);
  };
  return { all, held, take, fence, sketch, draw, toggle };
}

export type Tools = ReturnType<typeof useTools>;
