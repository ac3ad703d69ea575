/** The research board, and the tiles that all players share. */

import { type ComponentChildren, Piece, Tooltip, t } from "parlour/kit";
import { Goods, Marker, Sign } from "./art";
import type { Moves } from "./moves";
import { useTable } from "./table";
import { Effects, TilePiece, useExplanation } from "./tiles";

/** What a level sets, where that changes. */
const SETTINGS: Record<string, [sign: string, values: number[]]> = {
  terraforming: ["ore", [3, 0, 2, 1]],
  navigation: ["range", [1, 0, 2, 0, 3, 4]],
  gaiaforming: ["project", [0, 6, 0, 4, 3]],
};

export function Shelf(props: { title: string; of: string; children: ComponentChildren }) {
  return (
    <section class="gp-shelf" data-shelf={props.of}>
      <h2>{props.title}</h2>
      <div class="gp-row">{props.children}</div>
    </section>
  );
}

function Level({ track, level }: { track: string; level: number }) {
  const { view, components, tile } = useTable();
  const own = components.Tile[`${track}_${level}`];
  const [sign = "", values = []] = SETTINGS[track] ?? [];
  return (
    <span class="gp-level" data-level={level}>
      {own && <Effects tile={own.gives.prize && view.prize ? tile(view.prize) : own} />}
      {Boolean(values[level]) && (
        <span data-when="setting">
          <Goods of={{ [sign]: values[level] ?? 0 }} />
        </span>
      )}
      <span class="gp-climbers">
        {view.order
          .filter((seat) => view.players[seat]?.levels[track] === level)
          .map((seat) => (
            <Marker key={seat} seat={seat} />
          ))}
      </span>
    </span>
  );
}

export function Research({ moves }: { moves: Moves }) {
  const { view, components, term } = useTable();
  const explain = useExplanation();
  const { research, take } = moves;
  const tracks = Object.keys(view.players[0]?.levels ?? {});
  const tip = (track: string) => (
    <>
      <b>{term(track)}</b> {t(components.Term[track]?.text ?? "")}
      {[1, 2, 3, 4, 5]
        .filter((level) => components.Tile[`${track}_${level}`])
        .map((level) => (
          <div key={level}>{`${level}. ${explain(`${track}_${level}`)}`}</div>
        ))}
      <div>{t("A step costs 4 knowledge. Level 3 charges 3 power.")}</div>
    </>
  );
  return (
    <section class="gp-research" data-shelf="research" aria-label={t("Research")} dir="ltr">
      {tracks.map((track, at) => (
        <div key={track} class="gp-track" data-track={track}>
          {view.advanced[at] ? <TilePiece id={view.advanced[at]} moves={[take]} /> : <span />}
          <Piece
            class="gp-ladder"
            legal={research.can(track)}
            picked={research.args.track === track}
            onPick={() => research.pick(track)}
            tip={tip(track)}
          >
            <span class="gp-levels">
              <b>{term(track)}</b>
              {[5, 4, 3, 2, 1, 0].map((level) => (
                <Level key={level} track={track} level={level} />
              ))}
            </span>
          </Piece>
          <TilePiece id={view.techs[at] ?? ""} moves={[take]} />
        </div>
      ))}
      {view.techs.slice(tracks.length).map((id) => (
        <TilePiece key={id} id={id} moves={[take]} />
      ))}
    </section>
  );
}

export function Rounds() {
  const { view, tile } = useTable();
  return (
    <div class="gp-rounds">
      <ol aria-label={t("Round scoring")}>
        {view.scorings.map((id, at) => (
          <li key={id} aria-current={at + 1 === view.round ? "step" : undefined}>
            <TilePiece id={id} spent={at + 1 < view.round} />
          </li>
        ))}
      </ol>
      {view.finals.map((id, at) => (
        <div key={id} class="gp-final">
          <Tooltip tip={t("At the end: 18, 12 and 6 points. Equals share them.")}>
            <Sign of={tile(id).per} silent /> {t(tile(id).name)}
          </Tooltip>
          {view.order.map((seat) => (
            <span key={seat}>
              <Marker seat={seat} /> {view.standings[at]?.counts[seat]}
            </span>
          ))}
          {view.players.length === 2 && <span>{t("Neutral {n}", { n: tile(id).neutral })}</span>}
        </div>
      ))}
    </div>
  );
}

export function Shelves({ moves }: { moves: Moves }) {
  const { view, components } = useTable();
  const shared = Object.values(components.Tile).filter(({ kind }) => kind === "shared");
  return (
    <div class="gp-shelves">
      <Shelf of="actions" title={t("Power and Q.I.C. actions")}>
        {shared.map(({ id }) => (
          <TilePiece key={id} id={id} moves={[moves.use]} spent={id in view.taken}>
            {view.taken[id] !== undefined && <Marker seat={view.taken[id]} />}
          </TilePiece>
        ))}
      </Shelf>
      {view.round < 6 && (
        <Shelf
          of="boosters"
          title={view.round ? t("Boosters: take one to pass") : t("Round boosters")}
        >
          {view.boosters.map((id) => (
            <TilePiece key={id} id={id} moves={view.round ? [moves.retire] : [moves.take]} />
          ))}
        </Shelf>
      )}
      <Shelf of="tokens" title={t("Federation tokens")}>
        {Object.entries(view.tokens).map(([id, left]) => (
          <TilePiece key={id} id={id} moves={[moves.take]} spent={!left}>
            <small>{`×${left}`}</small>
          </TilePiece>
        ))}
      </Shelf>
    </div>
  );
}
