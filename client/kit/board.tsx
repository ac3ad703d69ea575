/** Boards as Preact components. */

import {
  type ComponentChildren,
  type ComponentType,
  createContext,
  createPortal,
  render,
} from "preact";
import { useContext, useErrorBoundary, useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { AnyEvent, BoardApi, Claim, Drawings, EventHandler, Mount, Snapshot } from "./api";
import { Cast } from "./say";

export type BoardProps<View = unknown, Event = AnyEvent> = Snapshot<View> & {
  api: BoardApi<View, Event>;
};

const Board = createContext<BoardProps | null>(null);

/** Gives its children the hooks below, and the names that sentences need. */
export function BoardProvider({ api, children }: { api: BoardApi; children: ComponentChildren }) {
  const { snapshot, drawings } = api;
  const board = useMemo(() => ({ ...snapshot, api }), [snapshot, api]);
  const cast = useMemo(() => ({ seats: snapshot.seats, drawings }), [snapshot.seats, drawings]);
  return (
    <Board.Provider value={board}>
      <Cast.Provider value={cast}>{children}</Cast.Provider>
    </Board.Provider>
  );
}

function Guard({ api, children }: { api: BoardApi; children: ComponentChildren }) {
  const [error] = useErrorBoundary((thrown) => api.fail(thrown));
  return error ? null : <BoardProvider api={api}>{children}</BoardProvider>;
}

/** Makes a board module's `mount` from a component: `export const mount = defineBoard(Board)`. */
export function defineBoard<View, Event = AnyEvent>(
  Component: ComponentType<BoardProps<View, Event>>,
  drawings?: Drawings,
): Mount<View, Event> {
  return (element, api) => {
    const redraw = () =>
      render(
        <Guard api={api as BoardApi}>
          <Component {...api.snapshot} api={api} />
        </Guard>,
        element,
      );
    if (drawings) api.draws(drawings);
    const stop = api.subscribe(redraw);
    redraw();
    return () => {
      stop();
      render(null, element);
    };
  };
}

/** The board's props, from any component inside it. */
export function useBoard<View = unknown, Event = AnyEvent>(): BoardProps<View, Event> {
  const board = useContext(Board);
  if (!board) throw new Error("This hook only works inside a board made by defineBoard.");
  return board as BoardProps<View, Event>;
}

/** What is printed on the game's cards and tiles, typed: `useComponents<Components>().Card.QS`. */
export function useComponents<Components>(): Components {
  return useBoard().components as Components;
}

/** Animates events. Each call is awaited before the next event, and before the final view. */
export function useEvents<View = unknown, Event = AnyEvent>(
  handler: EventHandler<View, Event>,
): void {
  const { api } = useBoard<View, Event>();
  const latest = useRef(handler);
  latest.current = handler;
  useLayoutEffect(() => api.onEvent((event, stage) => latest.current(event, stage)), [api]);
}

/** Keeps an action out of the prompt bar. `useMove` does this by itself. */
export function useTakes(action: string, claim: Claim = {}): void {
  const { api } = useBoard();
  useLayoutEffect(() => api.takes(action, claim), [api, action, JSON.stringify(claim)]);
}

function Portal(props: { into: HTMLElement | undefined; children: ComponentChildren }) {
  // Each portal has a holder of its own, so that several can share a slot.
  const holder = useMemo(() => document.createElement("div"), []);
  useLayoutEffect(() => {
    holder.style.display = "contents";
    props.into?.append(holder);
    return () => holder.remove();
  }, [props.into, holder]);
  return createPortal(props.children, holder);
}

/** Puts the board's own controls in the prompt bar. */
export function InPromptBar({ children }: { children: ComponentChildren }) {
  return <Portal into={useBoard().api.slots.prompt}>{children}</Portal>;
}

/** Puts the board's own content in a player's panel. */
export function InPlayerPanel({ seat, children }: { seat: number; children: ComponentChildren }) {
  return <Portal into={useBoard().api.slots.panels[seat]}>{children}</Portal>;
}

/** A panel after the players' own, for an automaton or for the table. */
export function ExtraPanel(props: { name: string; score?: number; children?: ComponentChildren }) {
  return (
    <Portal into={useBoard().api.slots.extra}>
      <div class="panel surface">
        <div class="panel-head">
          <bdi class="panel-name seat-name">{props.name}</bdi>
          {props.score !== undefined && <span class="panel-score">{props.score}</span>}
        </div>
        <div class="panel-own">{props.children}</div>
      </div>
    </Portal>
  );
}
