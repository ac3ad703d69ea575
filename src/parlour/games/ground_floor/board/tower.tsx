/** A company's building, and the improvements for sale. */

import { type Move, Piece, t, useMove } from "parlour/kit";
import type { ComponentChildren } from "preact";
import type { Company, TaskId, TileId } from "../types";
import { Goods } from "./art";
import { useTable } from "./table";

function TaskLine({ id }: { id: TaskId }) {
  const { components, term } = useTable();
  const { time, uses, money, info, supply, effect, limit } = components.Task[id];
  return (
    <span class="gf-task">
      <Goods time={time} supply={uses} /> → <Goods money={money} info={info} supply={supply} />
      {effect && term(effect)}
      {limit > 0 && <small> ×{limit}</small>}
    </span>
  );
}

function Face({
  id,
  points,
  children,
}: {
  id: TileId;
  points?: boolean;
  children?: ComponentChildren;
}) {
  const tile = useTable().components.Tile[id];
  return (
    <span class="gf-tile" data-kind={tile.kind}>
      <b>
        {t(tile.name)}
        {points && <span class="gf-points">{tile.points} ★</span>}
      </b>
      {tile.text && <small>{t(tile.text)}</small>}
      {children}
    </span>
  );
}

function useTasksOf(id: TileId, remodeled = true): TaskId[] {
  return Object.entries(useTable().components.Task)
    .filter(([, task]) => task.tile === id && (task.remodeled ?? remodeled) === remodeled)
    .map(([task]) => task as TaskId);
}

interface Handling {
  work: Move;
  remodel: Move;
}

function Room({ id, company, moves }: { id: TileId; company: Company; moves: Handling | null }) {
  const plain = useTable().components.Tile[id].kind === "room" && !company.remodeled.includes(id);
  const price = Number(moves?.remodel.note(id) ?? 3);
  const [tasks, better] = [useTasksOf(id, !plain), useTasksOf(id)];
  return (
    <div class="gf-room" data-remodeled={company.remodeled.includes(id) || undefined}>
      <Face id={id} points={!plain}>
        {tasks.map((task) => (
          <Piece
            key={task}
            legal={moves?.work.can(task)}
            onPick={moves ? () => moves.work.pick(task) : undefined}
          >
            <TaskLine id={task} />
          </Piece>
        ))}
        {plain && moves && (
          <Piece legal={moves.remodel.can(id)} onPick={() => moves.remodel.pick(id)}>
            <span class="gf-remodel">
              {t("Remodel")} <Goods money={price} info={price} />
              {better
                .filter((task) => !tasks.includes(task))
                .map((task) => (
                  <TaskLine key={task} id={task} />
                ))}
            </span>
          </Piece>
        )}
      </Face>
    </div>
  );
}

export function Tower({ company, moves }: { company: Company; moves: Handling | null }) {
  const { components } = useTable();
  const rooms = (Object.keys(components.Tile) as TileId[]).filter(
    (id) => components.Tile[id].kind === "room",
  );
  const onTop = (place: string) => company.tenants.findLast(({ at }) => at === place)?.tile;
  const shown = rooms.map((room) => onTop(room) ?? room);
  const others = company.tenants.map(({ tile }) => tile).filter((tile) => !shown.includes(tile));
  const room = (id: TileId) => <Room key={id} id={id} company={company} moves={moves} />;
  return (
    <div class="gf-tower">
      <Face id={company.specialty} />
      {company.floors.toReversed().map(room)}
      <div class="gf-ground">
        {company.tenants
          .filter(({ tile }) => others.includes(tile))
          .map(({ tile, at }) => (
            <div key={tile} data-covered={(at && onTop(at) !== tile) || undefined}>
              {room(tile)}
            </div>
          ))}
        {shown.map(room)}
      </div>
    </div>
  );
}

function Offered({ id, build }: { id: TileId; build: Move }) {
  const tasks = useTasksOf(id);
  return (
    <Piece id={id} legal={build.can(id)} onPick={build.offer ? () => build.pick(id) : undefined}>
      <Face id={id} points>
        {tasks.map((task) => (
          <TaskLine key={task} id={task} />
        ))}
      </Face>
    </Piece>
  );
}

export function ForSale() {
  const { view, seat, components } = useTable();
  const build = useMove("build");
  const books = view.books[seat ?? 0];
  const shelf = (title: string, tenants: boolean, [money, info]: readonly number[] = []) => (
    <>
      <h2>
        {title} <Goods money={money ?? 0} info={info ?? 0} />
      </h2>
      <div class="gf-tiles">
        {[...new Set(view.for_sale)]
          .filter((id) => (components.Tile[id].kind === "tenant") === tenants)
          .map((id) => (
            <Offered key={id} id={id} build={build} />
          ))}
      </div>
    </>
  );
  return (
    <section class="gf-sale" data-open={build.offer ? "" : undefined}>
      {shelf(t("Floors"), false, books?.floor_price)}
      {shelf(t("Tenant improvements"), true, books?.tenant_price)}
    </section>
  );
}
