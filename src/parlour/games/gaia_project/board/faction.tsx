/** A faction's board, and the choosing of factions. */

import { type Move, Piece, Tooltip, t, useState, useTakes } from "parlour/kit";
import type { Faction, Player } from "../types";
import { Goods, Sign } from "./art";
import type { Moves } from "./moves";
import { Shelf } from "./supply";
import { useTable } from "./table";
import { TilePiece, worded } from "./tiles";

const WHEEL = ["terra", "oxide", "volcanic", "desert", "swamp", "titanium", "ice"];
const SUPPLY = { mine: 8, trading_station: 4, lab: 3, institute: 1, academy: 1, qic_academy: 1 };

export function Bowls({ player }: { player: Player }) {
  const { areas, stone, spare } = player.power;
  const names = [t("Gaia"), "I", "II", "III"];
  const tip = t(
    "Charging moves tokens from area I to II, then to III. Spending returns them to I.",
  );
  return (
    <Tooltip tip={tip}>
      <span class="gp-bowls" dir="ltr">
        {areas.map((count, area) => (
          <span key={names[area]} data-area={area}>
            <small translate={area === 0}>{names[area]}</small>
            {count}
            {stone === area && <span class="gp-stone" role="img" aria-label={t("Brainstone")} />}
            {area === 3 && spare > 0 && <small>{t("+{n} left over", { n: spare })}</small>}
          </span>
        ))}
      </span>
    </Tooltip>
  );
}

function Abilities({ faction }: { faction: Faction }) {
  return (
    <span class="gp-abilities">
      {faction.ability && <span>{t(faction.ability)}</span>}
      <span>
        <Sign of="institute" /> {t(faction.institute_ability)}
      </span>
    </span>
  );
}

function Conversions({ player, move }: { player: Player; move: Move }) {
  const { components, prompt } = useTable();
  const trades = Object.values(components.Trade).filter(
    ({ faction, gaia_phase }) =>
      (faction ?? player.faction) === player.faction &&
      gaia_phase === (prompt?.kind === "GaiaPhase"),
  );
  return (
    <Shelf of="trades" title={t("Free conversions")}>
      {trades.map(({ id, cost, gives }) => (
        <Piece
          key={id}
          id={id}
          legal={move.can(id)}
          onPick={() => move.pick(id)}
          tip={
            cost.burn
              ? t("Discard a token from area II to move another to area III.")
              : `${worded(cost)} → ${worded(gives)}`
          }
        >
          <span class="gp-tile" data-kind="trade" dir="ltr">
            {cost.burn ? (
              t("Burn")
            ) : (
              <span>
                <Goods of={cost} />→<Goods of={gives} />
              </span>
            )}
          </span>
        </Piece>
      ))}
    </Shelf>
  );
}

function Figures({ player }: { player: Player }) {
  const { view, factionOf, colourOf } = useTable();
  const outlook = view.outlooks[player.seat];
  const home = WHEEL.indexOf(factionOf(player.seat).home);
  const apart = (at: number) => Math.min(Math.abs(at - home), 7 - Math.abs(at - home));
  const built = Object.entries(player.buildings).filter(
    ([at]) => view.planets[at] !== "lost" || player.guests.includes(at),
  );
  return (
    <dl class="gp-figures">
      <dt>{t("Income")}</dt>
      <dd>
        <Goods of={outlook?.income ?? {}} />
      </dd>
      <dt>{t("Left to build")}</dt>
      <dd class="gp-goods">
        {Object.entries(SUPPLY).map(([kind, all]) => (
          <span key={kind}>
            {all - built.filter(([, one]) => one === kind).length}
            <Sign of={kind} colour={colourOf(player.seat)} />
          </span>
        ))}
      </dd>
      <dt>{t("Steps, at {n} ore", { n: outlook?.step_price ?? 0 })}</dt>
      <dd class="gp-goods">
        {[0, 1, 2, 3].map((steps) => (
          <span key={steps}>
            {steps}
            {WHEEL.filter((_, at) => apart(at) === steps).map((planet) => (
              <Sign key={planet} of={planet} />
            ))}
          </span>
        ))}
      </dd>
      <dt>{t("Range")}</dt>
      <dd>{outlook?.range}</dd>
    </dl>
  );
}

export function FactionBoard({ player, moves }: { player: Player; moves: Moves | null }) {
  const { view, factionOf, tile } = useTable();
  const actions = view.outlooks[player.seat]?.actions ?? [];
  const own = [player.booster ?? [], actions, player.techs].flat();
  const movesFor = (id: string) =>
    moves ? [...(tile(id).when === "action" ? [moves.use] : []), moves.cover] : [];
  return (
    <>
      <div class="gp-stock">
        <Goods of={player.goods} />
        <Bowls player={player} />
      </div>
      {moves && <Conversions player={player} move={moves.convert} />}
      <Shelf of="own" title={t("Tiles · {n} green {n|token|tokens}", { n: player.green })}>
        {own.map((id) => (
          <TilePiece
            key={id}
            id={id}
            moves={movesFor(id).filter((move) => move.offer || move === moves?.use)}
            spent={player.used.includes(id)}
          />
        ))}
        {player.tokens.map((id, at) => (
          <TilePiece
            key={`${id}-${at}`}
            id={id}
            moves={moves?.rescore.offer ? [moves.rescore] : []}
          />
        ))}
      </Shelf>
      <Figures player={player} />
      <Abilities faction={factionOf(player.seat)} />
    </>
  );
}

function FactionCard({ faction }: { faction: Faction }) {
  const { term } = useTable();
  return (
    <span class="gp-faction">
      <b>
        <Sign of={faction.home} /> {t(faction.name)}
        {faction.track && <small> · {term(faction.track)}</small>}
      </b>
      <span>
        <Goods of={faction.goods} />{" "}
        <span data-when="income">
          <Goods of={faction.income} />
        </span>
      </span>
      <Abilities faction={faction} />
    </span>
  );
}

export function Draft({ move }: { move: Move }) {
  const { components } = useTable();
  return (
    <div class="gp-factions" data-shelf="factions">
      {Object.values(components.Faction).map((faction) => (
        <Piece
          key={faction.id}
          id={faction.id}
          legal={move.can(faction.id)}
          picked={move.args.faction === faction.id}
          dimmed={!move.can(faction.id)}
          onPick={() => move.pick(faction.id)}
        >
          <FactionCard faction={faction} />
        </Piece>
      ))}
    </div>
  );
}

export function Bids() {
  const { view, components, api } = useTable();
  const [limits, setLimits] = useState(view.drafted.map(() => 0));
  useTakes("bid", { buttons: false });
  const send = (event: Event) => {
    event.preventDefault();
    api.play("bid", { limits });
  };
  return (
    <form class="gp-factions" onSubmit={send}>
      {view.drafted.map((id, at) => (
        <label key={id}>
          <FactionCard faction={components.Faction[id] as Faction} />
          <input
            class="field"
            type="number"
            min={0}
            max={50}
            value={limits[at]}
            onInput={({ currentTarget }) => setLimits(limits.with(at, Number(currentTarget.value)))}
          />
        </label>
      ))}
      <button type="submit" class="button primary">
        {t("Bid up to these points")}
      </button>
    </form>
  );
}
