/** The map, and the federation that is being drawn on it. */

import {
  HexGrid,
  hexagon,
  InPromptBar,
  PanZoom,
  t,
  useEffect,
  useMemo,
  useRef,
  useState,
} from "parlour/kit";
import { Marker, Sign } from "./art";
import type { Moves } from "./moves";
import { useTable } from "./table";

const place = (cell: string) => cell.split(",").map(Number) as [number, number];
const SHADES = ["#151b33", "#232b4d", "#1b2a3f", "#261f42"];

function useCells() {
  const { sectors } = useTable().view;
  return useMemo(
    () =>
      Object.entries(sectors).flatMap(([centre, sector]) => {
        const [q, r] = place(centre);
        const shade = SHADES[(Math.abs(q) % 2) * 2 + (Math.abs(r) % 2)];
        return hexagon(2).map((near) => {
          const middle = !near.q && !near.r;
          return { q: q + near.q, r: r + near.r, sector: sector.replace("b", ""), shade, middle };
        });
      }),
    [JSON.stringify(sectors)],
  );
}

function useDrawing({ federate }: Moves) {
  const [draft, setDraft] = useState<{ decision: unknown; at: number; cells: string[] }>();
  const proposals = (federate.offer?.choice?.options ?? []) as string[][];
  const open = federate.offer && draft?.decision === federate.decision ? draft : undefined;
  return {
    cells: open?.cells,
    several: proposals.length > 1,
    propose() {
      const at = open ? (open.at + 1) % proposals.length : 0;
      if (!federate.offer) return federate.start();
      return setDraft({ decision: federate.decision, at, cells: proposals[at] ?? [] });
    },
    toggle(cell: string) {
      if (!open) return;
      const others = open.cells.filter((one) => one !== cell);
      setDraft({ ...open, cells: others.length < open.cells.length ? others : [...others, cell] });
    },
    cancel: () => setDraft(undefined),
  };
}
type Drawing = ReturnType<typeof useDrawing>;

function DrawingBar({ drawing, moves }: { drawing: Drawing; moves: Moves }) {
  const { view, seat } = useTable();
  const me = view.players[seat ?? 0];
  const fresh = drawing.cells?.filter(
    (cell) => !me?.buildings[cell] && !me?.federated.includes(cell),
  );
  const form = async () => {
    await moves.federate.pick(drawing.cells ?? []);
    await moves.federate.confirm();
  };
  return (
    <InPromptBar>
      <small>
        {t("{n} {n|satellite|satellites}. Tap hexes to change it.", { n: fresh?.length ?? 0 })}
      </small>
      <button type="button" class="button primary" onClick={form}>
        {t("Confirm")}
      </button>
      {drawing.several && (
        <button type="button" class="button" onClick={drawing.propose}>
          {t("Next proposal")}
        </button>
      )}
      <button type="button" class="button quiet" onClick={drawing.cancel}>
        {t("Cancel")}
      </button>
    </InPromptBar>
  );
}

function usePicker(moves: Moves, drawing: Drawing) {
  const { view, seat } = useTable();
  const { build, gaiaform, upgrade, choose } = moves;
  const all = [choose, build, gaiaform, upgrade];
  const moveFor = (cell: string) => {
    const own = view.players[seat ?? -1]?.buildings[cell];
    if (choose.offer) return choose;
    if (own && own !== "former") return upgrade;
    return view.planets[cell] === "transdim" ? gaiaform : build;
  };
  const { cells } = drawing;
  if (cells) {
    const isPicked = (cell: string) => cells.includes(cell);
    const can = (cell: string) => {
      const [q, r] = place(cell);
      const beside = hexagon(1).some((step) => isPicked(`${q + step.q},${r + step.r}`));
      return Boolean(view.players[seat ?? -1]?.buildings[cell]) || (beside && !view.planets[cell]);
    };
    return { can, isPicked, pick: drawing.toggle };
  }
  return {
    can: (cell: string) => all.some((move) => move.starts.includes(cell)),
    isPicked: (cell: string) => all.some((move) => move.args.at === cell),
    pick(cell: string) {
      upgrade.reset();
      return moveFor(cell).pick(cell);
    },
  };
}

export function Galaxy({ moves }: { moves: Moves }) {
  const { view, seat, term, nameOf, colourOf } = useTable();
  const drawing = useDrawing(moves);
  const picker = usePicker(moves, drawing);
  const frame = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (drawing.cells) frame.current?.scrollIntoView({ block: "nearest" });
  }, [Boolean(drawing.cells)]);
  const built = (cell: string) =>
    view.players.flatMap(({ seat, buildings, guests, federated }) => {
      const kind = buildings[cell];
      return kind
        ? [{ seat, kind, guest: guests.includes(cell), tied: federated.includes(cell) }]
        : [];
    });
  const orbiting = (cell: string) => view.players.filter((one) => one.satellites.includes(cell));
  const contents = (cell: string) =>
    [
      view.planets[cell] && term(view.planets[cell]),
      ...built(cell).map(({ seat, kind, tied }) =>
        tied
          ? t("{building} of {name}, federated", { building: term(kind), name: nameOf(seat) })
          : t("{building} of {name}", { building: term(kind), name: nameOf(seat) }),
      ),
      ...orbiting(cell).map(({ seat }) =>
        t("{building} of {name}", { building: term("satellite"), name: nameOf(seat) }),
      ),
    ].filter(Boolean);
  const draw = (cell: string, number: string | false) => {
    const planet = view.planets[cell];
    if (!contents(cell).length) return number && <span class="gp-sector" data-number={number} />;
    return (
      <span class="gp-hex" aria-hidden="true">
        {planet && <Sign of={planet} />}
        {built(cell).map(({ seat, kind, guest, tied }) => (
          <span
            key={seat}
            class="gp-built"
            data-guest={guest || undefined}
            data-tied={tied || undefined}
          >
            <Sign of={kind} colour={colourOf(seat)} />
            <Marker seat={seat} />
          </span>
        ))}
        <span class="gp-orbit">
          {orbiting(cell).map(({ seat }) => (
            <Marker key={seat} seat={seat} />
          ))}
        </span>
      </span>
    );
  };
  return (
    <div class="gp-galaxy" ref={frame}>
      <PanZoom label={t("The galaxy")}>
        <div class="gp-map">
          <HexGrid
            label={t("The map")}
            cells={useCells()}
            flat
            picker={picker}
            last={view.last}
            fill={({ shade }) => shade}
            draw={({ name, middle, sector }) => draw(name, middle && sector)}
            describe={({ name, sector }) =>
              [...contents(name), t("sector {sector}, hex {name}", { sector, name })].join(", ")
            }
            tip={({ name }) => contents(name).join(", ") || undefined}
          />
        </div>
      </PanZoom>
      {seat !== null && view.round > 0 && (
        <button
          type="button"
          class="button gp-federate"
          aria-disabled={!moves.federate.offer}
          onClick={drawing.propose}
        >
          <Sign of="federation" silent /> {t("Federate")}
        </button>
      )}
      {drawing.cells && <DrawingBar drawing={drawing} moves={moves} />}
    </div>
  );
}
