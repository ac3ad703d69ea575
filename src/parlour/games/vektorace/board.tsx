import {
  type BoardProps,
  defineBoard,
  InPlayerPanel,
  PanZoom,
  type PanZoomControls,
  playSound,
  speak,
  Tooltip,
  t,
  travel,
  useEffect,
  useEvents,
  useRef,
  useState,
} from "parlour/kit";
import { useChoices, type Way } from "./board/choices";
import { CAR, Cars, Ground, Sketch, useTable } from "./board/table";
import type { Car, GameEvent, View } from "./types";

const ARROW = "M-7 0H7M1-6l6 6-6 6";

function price({ tyres = 0, nitro = 0 } = {}): string {
  const costs = [
    tyres && t("{n} {n|tyre|tyres}", { n: tyres }),
    nitro && t("{n} nitro", { n: nitro }),
  ];
  return costs.filter(Boolean).join(" + ");
}

function Sign({ way }: { way: Way }) {
  if (way.arrow === undefined) return <text y="6">{String(way.value)}</text>;
  return <path d={ARROW} transform={`rotate(${-45 * way.arrow})`} />;
}

function Standing({ car, place, laps }: { car: Car; place: number; laps: number }) {
  const notes = [
    t("Position {place}", { place }),
    car.lap > laps ? t("Finished") : t("Lap {lap} of {laps}", { lap: car.lap || 1, laps }),
    t("Gear {gear}", { gear: car.gear || "–" }),
    t("{n} {n|tyre|tyres}", { n: car.tyres }),
    t("{n} nitro", { n: car.nitro }),
    car.pushed && t("Pushed"),
    car.shunted.length && t("Shunted"),
    car.called_in && t("Called for the pits"),
  ];
  return (
    <Tooltip
      tip={t(
        "Tyre tokens pay for swerves and hard braking. Nitro pays for boosts, slingshots and extra gears.",
      )}
    >
      <span class="vr-standing">{notes.filter(Boolean).join(" · ")}</span>
    </Tooltip>
  );
}

function Board({ view, seat, prompt, result }: BoardProps<View, GameEvent>) {
  const { spot, pose, width, height } = useTable();
  const camera = useRef<PanZoomControls>(null);
  const choices = useChoices();
  const [aimed, aim] = useState<Way["value"]>(null);
  const legal = choices?.ways.filter((way) => way.outline) ?? [];
  const chosen = choices?.move.ready ? choices.move.args[choices.param] : undefined;
  const shown = legal.find((way) => way.value === (chosen ?? aimed));
  const own = view.cars[seat ?? -1];
  const handle = ({ handle, beyond, arrow = 0 }: Way) => {
    const [{ x, y }, angle] = [spot(handle ?? [0, 0, 0, 0]), (arrow * Math.PI) / 4];
    const further = beyond ? 1.1 * CAR : 0;
    return { x: x + further * Math.cos(angle), y: y - further * Math.sin(angle) };
  };
  useEffect(() => {
    aim(null);
    const points = [...legal.map(handle), ...(own?.racing ? [spot(own.at)] : [])];
    if (legal.length) camera.current?.enclose(points, { margin: 3 * CAR, least: 0.5, most: 0.9 });
  }, [prompt?.id, choices?.param]);
  useEffect(() => {
    if (result) camera.current?.fit();
  }, [result]);
  useEvents<View, GameEvent>(async (event, stage) => {
    if (event.kind === "Drove") {
      const before = stage.view.cars[event.seat]?.heading ?? 0;
      const turned = before + ((event.heading - before + 9) % 8) - 1;
      const way = event.path.map((point, at) =>
        pose(point, at === event.path.length - 1 ? turned : before),
      );
      const moved = { at: event.path.at(-1) ?? [0, 0, 0, 0], heading: event.heading, trail: [] };
      const cars = stage.view.cars.map((car, at) =>
        at === event.seat ? ({ ...car, ...moved } as Car) : car,
      );
      stage.show({ ...stage.view, cars });
      const pace = { duration: 400 + 60 * event.length };
      await Promise.all([
        travel(`car-${event.seat}`, way, pace),
        camera.current?.follow(way, pace),
      ]);
    } else if (event.kind === "Attacked" || event.kind === "Braked" || event.kind === "Stopped") {
      speak(`car-${event.seat}`, event.kind === "Attacked" ? t("Attack!") : t("Brakes!"));
      playSound("place");
      await stage.wait(600);
    }
  });
  return (
    <div class="vr">
      <PanZoom label={t("The track")} controls={camera} mostZoom={2} class="vr-window">
        <svg class="vr-table" width={width} height={height} aria-hidden="true">
          <Ground />
          {legal.map(
            ({ value, outline }) => outline && <Sketch key={value} outline={outline} faint />,
          )}
          {shown?.outline && <Sketch outline={shown.outline} />}
          <Cars />
          {legal.map((way) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: the buttons below do the same.
            <g
              key={way.value}
              class="vr-handle"
              data-dear={price(way.outline) || undefined}
              transform={`translate(${handle(way).x} ${handle(way).y})`}
              onPointerEnter={() => aim(way.value)}
              onClick={() => choices?.move.pick(way.value)}
            >
              <circle r="14" />
              <Sign way={way} />
            </g>
          ))}
        </svg>
      </PanZoom>
      <div class="vr-ways" data-param={choices?.param}>
        {choices?.ways.map((way) => (
          <button
            key={way.value}
            type="button"
            class="vr-way"
            data-value={way.value}
            data-legal={choices.move.can(way.value) || undefined}
            aria-pressed={way.value === chosen}
            onPointerEnter={() => aim(way.value)}
            onFocus={() => aim(way.value)}
            onClick={() => choices.move.pick(way.value)}
          >
            <svg viewBox="-12 -12 24 24" aria-hidden="true">
              <Sign way={way} />
            </svg>
            <span>{way.name}</span>
            {way.arrow === undefined && <span class="visually-hidden">{String(way.value)}</span>}
            <small>{price(way.outline)}</small>
          </button>
        ))}
      </div>
      {view.cars.map((car, owner) => (
        <InPlayerPanel key={owner} seat={owner}>
          <Standing car={car} place={view.positions.indexOf(owner) + 1} laps={view.options.laps} />
        </InPlayerPanel>
      ))}
    </div>
  );
}

export const mount = defineBoard(Board);
