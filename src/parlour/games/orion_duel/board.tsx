import {
  type BoardProps,
  defineBoard,
  HexGrid,
  InPlayerPanel,
  type Picker,
  Piece,
  playSound,
  pulse,
  Row,
  SeatName,
  Tally,
  t,
  useBoard,
  useComponents,
  useEvents,
  useMove,
  useState,
} from "parlour/kit";
import { border, TilePicture, TileShape, type Token, TokenPicture } from "./board/art";
import { Sides } from "./board/sides";
import { coloured, colours, HEXES, type Point, write } from "./board/sky";
import { useTracing } from "./board/tracing";
import type { Components, GameEvent, Tile, View } from "./types";

function tokenOn(view: View, name: string): Token | undefined {
  if (view.galaxies.includes(name)) return "galaxy";
  return view.holes.includes(name) ? "hole" : undefined;
}

function describe(name: string, token: Token | undefined, colour: number | undefined): string {
  const what = { galaxy: t("a galaxy"), hole: t("a black hole") };
  const words = [colour !== undefined && [t("blue"), t("orange")][colour], token && what[token]];
  return `${name}: ${words.filter(Boolean).join(", ") || t("empty")}`;
}

function explain(token: Token): string {
  return token === "galaxy"
    ? t("A galaxy. Four in one chain of your colour win the game.")
    : t("A black hole. Three in one chain of your colour lose the game.");
}

function Board({ view, seat, seats }: BoardProps<View, GameEvent>) {
  const tracing = useTracing();
  const placing = [useMove("place_galaxy"), useMove("place_hole")].find((move) => move.offer);
  const [aimed, setAimed] = useState<string | null>(null);
  const me = seat ?? 0;
  const covered = colours(view);
  const last = view.last === null ? [] : coloured(view.laid[view.last]?.at(-1) ?? "", view.last);

  useEvents<View, GameEvent>(async (event, stage) => {
    if (event.kind === "Laid") {
      const { laid, last, supplies } = stage.final;
      const own = [...(stage.view.laid[event.seat] ?? []), event.hexes];
      const next = stage.view.laid.map((all, owner) => (owner === event.seat ? own : all));
      const whole = next.flat().length === laid.flat().length;
      stage.show({
        ...stage.view,
        laid: next,
        ...(whole ? { last, supplies } : { last: event.seat }),
      });
      playSound("place");
      await stage.wait(380);
    } else if (event.kind === "Covered") {
      await pulse(`token-${event.at}`);
    } else if (event.kind === "Placed") {
      playSound("place");
    } else if (event.kind === "Reached") {
      stage.show({ ...stage.view, goals: [...stage.view.goals, event.goal] });
      playSound("score");
      await stage.wait(900);
    }
  });

  const { tile, traced, ready } = tracing;
  const pointing = aimed && !ready && tracing.hexes.can(aimed) ? [aimed] : [];
  const ghost = [...traced, ...pointing];
  const under = (at: (name: string) => Point) => {
    const spots = (text: string, owner: number) =>
      coloured(text, owner).map(([name, seat]) => ({ ...at(name), seat }));
    return (
      <>
        <Sides at={at} />
        {view.laid.flatMap((all, owner) =>
          all.map((text) => <TileShape key={text} class="orion-laid" hexes={spots(text, owner)} />),
        )}
        {tile && ghost.length > 0 && (
          <TileShape class="orion-ghost" hexes={spots(write(ghost, tile.own.length), me)} />
        )}
        <path class="orion-last" d={border(last.map(([name]) => at(name)))} />
        {view.goals.map((goal, index) => (
          <path key={index} class="orion-goal" d={border(goal.hexes.map(at))} />
        ))}
      </>
    );
  };

  return (
    <div class="orion">
      <div class="orion-sky">
        <HexGrid
          label={t("The sky")}
          cells={HEXES}
          coordinates
          picker={placing ?? tracing.hexes}
          last={last.map(([name]) => name)}
          onAim={setAimed}
          under={under}
          describe={({ name }) => {
            const said = describe(name, tokenOn(view, name), covered.get(name));
            return traced.includes(name) ? t("{hex}, under your tile", { hex: said }) : said;
          }}
          tip={({ name }) => {
            const token = tokenOn(view, name);
            return token && !tile && explain(token);
          }}
          draw={({ name }) => {
            const token = tokenOn(view, name);
            return (
              token && (
                <Piece id={`token-${name}`}>
                  <TokenPicture token={token} />
                </Piece>
              )
            );
          }}
        />
      </div>
      <p class="orion-advice" role="status">
        {tracing.offered && advice(tile, traced.length, ready)}
      </p>
      <Supply owner={me} picker={seat === null ? undefined : tracing.tiles} />
      <Supply owner={1 - me} />
      {seats.map(({ seat: owner }) => {
        const held = (tokens: string[]) => tokens.filter((at) => covered.get(at) === owner).length;
        return (
          <InPlayerPanel key={owner} seat={owner}>
            <Tally label={t("Galaxies covered")} value={held(view.galaxies)}>
              <TokenPicture token="galaxy" />
            </Tally>
            <Tally label={t("Black holes covered")} value={held(view.holes)}>
              <TokenPicture token="hole" />
            </Tally>
          </InPlayerPanel>
        );
      })}
    </div>
  );
}

function advice(tile: Tile | undefined, traced: number, ready: boolean): string {
  if (!tile) return t("Choose one of your tiles.");
  if (ready) return t("Tap the last hex again to confirm.");
  if (traced >= tile.own.length) return t("Tap the hex for your opponent's colour.");
  return traced ? t("Tap a second hex for your colour.") : t("Tap a hex for your colour.");
}

function Supply({ owner, picker }: { owner: number; picker?: Picker | undefined }) {
  const { view, seat, seats } = useBoard<View>();
  const left = view.supplies[owner] ?? {};
  const tiles = Object.values(useComponents<Components>().Tile);
  const named = ({ id, name }: Tile) =>
    t("{tile}: {count} left", { tile: t(name), count: left[id] ?? 0 });
  const label =
    owner === seat ? t("Your tiles") : t("The tiles of {name}", { name: seats[owner]?.name ?? "" });
  return (
    <div class="orion-supply" data-own={owner === (seat ?? 0) ? "" : undefined}>
      <span class="orion-owner">{owner === seat ? label : <SeatName seat={owner} />}</span>
      <Row
        label={label}
        items={tiles}
        id={({ id }) => `${id}-${owner}`}
        value={({ id }) => id}
        picker={picker}
        tip={named}
        draw={(tile) => (
          <span class="orion-slot" role="img" aria-label={named(tile)} data-left={left[tile.id]}>
            <TilePicture tile={tile} seat={owner} />
            <b>×{left[tile.id]}</b>
          </span>
        )}
      />
    </div>
  );
}

export const mount = defineBoard(Board, {
  component: (type, _, name) => (type === "Constellation" ? <b>{name}</b> : undefined),
});
