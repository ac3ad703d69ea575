/** The smallest things in a view: pieces, piles and grids, tappable where they are options. */

import {
  type ComponentChildren,
  createContext,
  type Json,
  type Move,
  type Printed,
  plain,
  TemplateCard,
  t,
  useBoard,
  useContext,
} from "parlour/kit";
import { same } from "../../kit/move";
import { type Fields, isBack } from "./shapes";

export const OpenMoves = createContext<Move[]>([]);

/** The move that a tap on this value would serve. Numbers are too often something else. */
function useMoveFor(value: Json): Move | undefined {
  const moves = useContext(OpenMoves);
  if (value === null || (typeof value !== "string" && typeof value !== "object")) return undefined;
  const started = moves.find((move) => move.started);
  return (started ? [started] : moves).find((move) => move.can(value));
}

interface TappableProps {
  value: Json;
  look: string;
  label?: string;
  children: ComponentChildren;
}

export function Tappable({ value, look, label, children }: TappableProps) {
  const move = useMoveFor(value);
  const used = useContext(OpenMoves).some((open) =>
    [...Object.values(open.args).flat(), ...open.picked].some(
      (pick) => typeof pick !== "number" && pick !== null && same(pick, value),
    ),
  );
  const names = `${look}${used ? " picked" : ""}`;
  if (!move) return <span class={names}>{children}</span>;
  return (
    <button
      type="button"
      class={`${names} legal`}
      aria-label={label}
      aria-pressed={move.choice?.kind === "many" ? used : undefined}
      onClick={() => move.pick(value)}
    >
      {children}
    </button>
  );
}

export function usePrinted(): (value: Json) => Printed | undefined {
  const types = Object.values(useBoard().components);
  return (id) =>
    typeof id === "string" ? types.find((type) => Object.hasOwn(type, id))?.[id] : undefined;
}

function Card({ card }: { card: Printed }) {
  // A name such as "Q♠" says it all; other cards need their fields.
  const plainEnough = /[♣♦♥♠]/.test(card.name) || Object.keys(card).length === 2;
  if ([...card.name].length > 3 || !plainEnough) {
    return (
      <Tappable value={card.id} look="auto-card printed">
        <TemplateCard card={card} />
      </Tappable>
    );
  }
  return (
    <Tappable value={card.id} look={`auto-card short${/[♥♦]/.test(card.name) ? " red" : ""}`}>
      <strong>{t(card.name)}</strong>
    </Tappable>
  );
}

function Backs({ value, count }: { value: Json; count: number }) {
  const label = t("{count} face down", { count });
  return (
    <span class={count > 1 ? "auto-card back several" : "auto-card back"}>
      {value !== null && <strong>{plain((value as Fields).back)}</strong>}
      <small aria-hidden="true">{count > 1 ? `×${count}` : "?"}</small>
      <span class="visually-hidden">{label}</span>
    </span>
  );
}

export function Piece({ value }: { value: Json }) {
  const card = usePrinted()(value);
  if (card) return <Card card={card} />;
  if (isBack(value)) return <Backs value={value} count={1} />;
  return (
    <Tappable value={value} look="auto-tile">
      <bdi>{plain(value)}</bdi>
    </Tappable>
  );
}

/** A run of like backs is drawn as one stack, with its count. */
export function Pile({ items }: { items: Json[] }) {
  const runs: { at: number; value: Json; count: number }[] = [];
  for (const [at, value] of items.entries()) {
    const last = runs.at(-1);
    if (last && isBack(value) && same(last.value, value)) last.count += 1;
    else runs.push({ at, value, count: 1 });
  }
  return (
    <ul class="auto-pile">
      {runs.map(({ at, value, count }) => (
        <li key={at}>
          {count > 1 ? <Backs value={value} count={count} /> : <Piece value={value} />}
        </li>
      ))}
    </ul>
  );
}

/** Cells show their `contents`; where there are `squares`, those are their names. */
export function Grid({ contents, squares }: { contents: Json[][]; squares?: string[][] }) {
  const printed = usePrinted();
  const words = (cell: Json) => (cell == null ? "" : t(printed(cell)?.name ?? plain(cell)));
  return (
    <div class="auto-grid" dir="ltr" style={{ "--columns": contents[0]?.length }}>
      {contents.flatMap((cells, row) =>
        [...cells.entries()].map(([column, cell]) => {
          const square = squares?.[row]?.[column];
          return (
            <Tappable key={[row, column].join()} value={square ?? cell} look="auto-cell">
              {square && <small>{square} </small>}
              <span class={[...words(cell)].length === 1 ? "auto-mark" : ""}>{words(cell)}</span>
            </Tappable>
          );
        }),
      )}
    </div>
  );
}
