/** A round's tables, and a knockout's bracket. */

import { Dialog, t, useState } from "parlour/kit";
import type { ShownPairing } from "../../generated/wire";
import { when } from "../accounts/when";
import { figure } from "../events/words";
import { Icon } from "../icons";
import { Lazy } from "../lazy";
import type { Live } from "./live";

interface Props {
  live: Live;
  /** Whether the reader may enter results. */
  ruling?: boolean;
}

const inKnockout = ({ stage }: ShownPairing) => stage !== "league" && stage !== "group";

function Seat({ live, pairing, seat }: { live: Live; pairing: ShownPairing; seat: number }) {
  const { outcome, points, winners, seats } = pairing;
  const number = seats[seat] ?? 0;
  const alone = outcome?.ranks[seat] === 1 && outcome.ranks.some((rank) => rank > 1);
  const won = outcome && (inKnockout(pairing) ? winners?.includes(number) : alone);
  const score = outcome?.scores?.[seat];
  return (
    <li data-won={won || undefined} aria-current={live.own?.number === number || undefined}>
      <bdi>{live.entrant(number)?.name}</bdi>
      {won && (
        <span role="img" aria-label={t("Won")}>
          <Icon name="crown" />
        </span>
      )}
      {outcome?.absent?.includes(seat) && <span class="badge">{t("Absent")}</span>}
      <span class="pairing-figures">
        {score !== undefined && <span class="hint">{`(${figure(score)})`}</span>}
        {points && <strong>{figure(points[seat] ?? 0)}</strong>}
      </span>
    </li>
  );
}

export function PairingCard({ live, pairing, ruling }: Props & { pairing: ShownPairing }) {
  const [entering, setEntering] = useState(false);
  const { seats, table_id, outcome, number } = pairing;
  const title = seats.length === 1 ? t("Bye") : t("Table {number}", { number });
  const close = () => setEntering(false);
  return (
    <li class="pairing" aria-label={title}>
      <div class="pairing-head">
        {table_id ? <a href={`/tables/${table_id}`}>{title}</a> : <span>{title}</span>}
        {table_id && !outcome && <span class="badge turn unprinted">{t("Playing")}</span>}
        {ruling && seats.length > 1 && (
          <button type="button" class="button small quiet" onClick={() => setEntering(true)}>
            {outcome ? t("Change result") : t("Enter result")}
          </button>
        )}
      </div>
      <ol>
        {seats.map((entrant, seat) => (
          <Seat key={entrant} live={live} pairing={pairing} seat={seat} />
        ))}
      </ol>
      {entering && (
        <Dialog title={t("Round {round}, table {number}", { ...pairing })} onClose={close}>
          <Lazy load={() => import("./result-form")} props={{ live, pairing, close }} />
        </Dialog>
      )}
    </li>
  );
}

const roundsOf = (pairings: ShownPairing[]) => [...new Set(pairings.map(({ round }) => round))];

function Deadline({ live: { page } }: Props) {
  if (!page.deadline) return null;
  return <p class="hint">{t("This round ends at {time}.", { time: when(page.deadline) })}</p>;
}

export function Rounds({ live, ruling }: Props) {
  const pairings = live.page.pairings.filter((one) => !inKnockout(one));
  const rounds = roundsOf(pairings);
  const [round, choose] = useState(rounds.at(-1));
  if (round === undefined) return null;
  return (
    <section class="surface stack" aria-labelledby="round">
      <h2 id="round">{t("Round {round}", { round })}</h2>
      {rounds.length > 1 && (
        <div class="row unprinted">
          {rounds.map((each) => (
            <button
              key={each}
              type="button"
              class="button small"
              aria-label={t("Round {round}", { round: each })}
              aria-pressed={each === round}
              onClick={() => choose(each)}
            >
              {each}
            </button>
          ))}
        </div>
      )}
      {round === live.page.round && <Deadline live={live} />}
      <ol class="pairings">
        {pairings
          .filter((one) => one.round === round)
          .map((one) => (
            <PairingCard key={`${round} ${one.number}`} live={live} pairing={one} ruling={ruling} />
          ))}
      </ol>
    </section>
  );
}

function Side({
  live,
  ruling,
  title,
  pairings,
}: Props & { title: string; pairings: ShownPairing[] }) {
  if (pairings.length === 0) return null;
  return (
    <section class="surface stack">
      <h2>{title}</h2>
      {pairings.some(({ round }) => round === live.page.round) && <Deadline live={live} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must take the focus */}
      <section class="bracket" aria-label={title} tabIndex={0}>
        {roundsOf(pairings).map((round) => {
          const column = pairings.filter((one) => one.round === round);
          return (
            <div key={round}>
              <h3>{column[0]?.stage === "final" ? t("Final") : t("Round {round}", { round })}</h3>
              <ol>
                {column.map((one) => (
                  <PairingCard key={one.number} live={live} pairing={one} ruling={ruling} />
                ))}
              </ol>
            </div>
          );
        })}
      </section>
    </section>
  );
}

export function Bracket(props: Props) {
  const all = props.live.page.pairings.filter(inKnockout);
  const lower = all.filter(({ stage }) => stage === "lower");
  const upper = all.filter(({ stage }) => stage !== "lower");
  return (
    <>
      <Side {...props} title={lower.length ? t("Upper bracket") : t("Bracket")} pairings={upper} />
      <Side {...props} title={t("Lower bracket")} pairings={lower} />
    </>
  );
}
