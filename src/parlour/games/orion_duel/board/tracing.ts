/** Laying a tile by tapping its hexes in turn: those of your own colour, then your opponent's. */

import { type Picker, t, useBoard, useComponents, useMove, useState } from "parlour/kit";
import type { Components } from "../types";
import { read, write } from "./sky";

/** Each order in which a placement's hexes can be tapped. */
function orders(text: string) {
  const { own, other } = read(text);
  return [own, [...own].reverse()].map((first) => ({ text, hexes: [...first, ...other] }));
}

export function useTracing() {
  const { api } = useBoard();
  const move = useMove("lay", { confirm: true });
  const tile = useComponents<Components>().Tile[move.args.tile as string];
  const key = `${move.decision} ${tile?.id}`;
  const [trace, setTrace] = useState({ key, hexes: [] as string[], options: [] as string[] });

  // Once a move is whole it has no open choice, so its options are kept for a change of mind.
  const options = (move.choice?.options as string[] | undefined) ?? trace.options;
  const ways = tile ? options.flatMap(orders) : [];
  const size = tile ? tile.own.length + tile.other.length : 0;
  const traced = trace.key === key ? trace.hexes : [];
  // Back in the prompt bar takes back a whole move's last hex.
  const open = traced.slice(0, size - 1);
  const shown = move.ready ? traced : open;
  const startingWith = (hexes: string[]) =>
    ways.filter((way) => hexes.every((name, index) => way.hexes[index] === name));
  const next = new Set(startingWith(open).map((way) => way.hexes[open.length]));

  function retrace(hexes: string[]) {
    api.tell(null);
    if (move.ready) move.back();
    setTrace({ key, hexes, options });
    return hexes.length === size && move.pick(startingWith(hexes)[0]?.text);
  }

  const hexes: Picker = {
    can: (name) => next.has(name as string) && !move.busy,
    isPicked: () => false,
    reset: () => void retrace([]),
    pick(value) {
      const name = value as string;
      if (move.busy) return undefined;
      if (!move.offer) return move.start();
      if (!tile) return api.tell(t("Choose one of your tiles first."));
      if (move.ready && name === shown.at(-1)) return move.confirm();
      if (shown.includes(name)) return retrace(shown.slice(0, shown.indexOf(name)));
      if (next.has(name)) return retrace([...open, name]);
      if (startingWith([name]).length && !touches(name, open)) return retrace([name]);
      // The rules say why not.
      return move.pick(write(touches(name, open) ? [...open, name] : [name], tile.own.length));
    },
  };
  const tiles: Picker = {
    can: (id) => move.starts.includes(id),
    isPicked: (id) => id === tile?.id,
    pick(id) {
      if (move.busy) return undefined;
      move.reset();
      setTrace({ key, hexes: [], options: [] });
      return id !== tile?.id && move.pick(id);
    },
  };
  return { tile, tiles, hexes, traced: shown, ready: move.ready, offered: move.offer !== null };
}

function touches(name: string, others: string[]): boolean {
  return others.some((other) => {
    const q = Number(name.slice(1)) - Number(other.slice(1));
    const r = name.charCodeAt(0) - other.charCodeAt(0);
    return Math.abs(q) + Math.abs(r) + Math.abs(q + r) === 2;
  });
}
