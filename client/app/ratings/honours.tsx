/** A profile's ratings and trophies. */

import { t, useState } from "parlour/kit";
import type { Honours, RatingChange, ShelfGame, Trophy } from "../../generated/wire";
import { dayName } from "../clocks/words";
import { Cup } from "../events/parts";
import { leagueName } from "../events/words";
import { GameChoice } from "../profiles/game-choice";
import { useLoaded } from "../requests";
import { Rating } from "./rating";

const HEIGHT = 150;
const MARGIN = 12;

function History({ user, game }: { user: string; game: string }) {
  const changes = useLoaded<RatingChange[]>(`/profiles/${user}/ratings/${game}`).data;
  const [first, last] = [changes?.[0], changes?.at(-1)];
  if (!changes || !first || !last) return null;
  const ratings = [first.before, ...changes.map(({ after }) => after)];
  const low = 50 * Math.floor((Math.min(...ratings) - 1) / 50);
  const high = 50 * Math.ceil((Math.max(...ratings) + 1) / 50);
  const y = (rating: number) =>
    HEIGHT - MARGIN - ((rating - low) / (high - low)) * (HEIGHT - 2 * MARGIN);
  const x = (at: number) => `${15 + (82 * at) / changes.length}%`;
  const summary = t("From {first} to {last}. The highest was {best}.", {
    first: String(first.before),
    last: String(last.after),
    best: String(Math.max(...ratings)),
  });
  return (
    <figure class="profile-plot">
      <figcaption>
        {t("Rating over the last {count} {count|game|games}", { count: changes.length })}
      </figcaption>
      <svg height={HEIGHT} role="img" aria-label={summary}>
        {[low, (low + high) / 2, high].map((tick) => (
          <g key={tick}>
            <line class="plot-grid" x1="13%" x2="100%" y1={y(tick)} y2={y(tick)} />
            <text x="11%" y={y(tick)}>
              {tick}
            </text>
          </g>
        ))}
        {changes.map(({ before, after, provisional }, at) => (
          <line
            key={at}
            class="plot-line"
            stroke-dasharray={provisional ? "4 3" : undefined}
            x1={x(at)}
            y1={y(before)}
            x2={x(at + 1)}
            y2={y(after)}
          />
        ))}
        <circle class="won" cx={x(changes.length)} cy={y(last.after)} r="4" />
      </svg>
      <p class="hint">
        {summary} {first.provisional && t("The line is dashed while it is provisional.")}
      </p>
    </figure>
  );
}

function Won({ trophy, game }: { trophy: Trophy; game: string }) {
  const { kind, event, name, place, field, league, at } = trophy;
  const facts = [
    t("Place {place} of {field}", { place, field }),
    league && leagueName(league),
    game,
    dayName(at * 1000),
  ];
  return (
    <li>
      {place <= 3 ? <Cup place={place} /> : <span class="league" data-league={league} />}
      <div>
        <a href={`/${kind}s/${event}`} dir="auto">
          {name}
        </a>
        <p class="hint">{facts.filter(Boolean).join(" · ")}</p>
      </div>
    </li>
  );
}

export function HonoursOf({ user }: { user: string }) {
  const honours = useLoaded<Honours>(`/profiles/${user}/honours`).data;
  const shelf = useLoaded<ShelfGame[]>("/games").data;
  const [chosen, choose] = useState<string>();
  const nameOf = (id: string) => t(shelf?.find((game) => game.id === id)?.name ?? id);
  if (!honours || honours.ratings.length + honours.trophies.length === 0) return null;
  const shown = chosen ?? honours.ratings[0]?.game;
  return (
    <div class="profile-columns">
      {shown && (
        <section class="surface stack" aria-label={t("Ratings")}>
          <h2>{t("Ratings")}</h2>
          <GameChoice
            items={honours.ratings}
            chosen={shown}
            choose={choose}
            label={(one) => (
              <>
                {nameOf(one.game)} <Rating {...one} />
              </>
            )}
          />
          <History user={user} game={shown} />
          <a href={`/ladders/${shown}`}>{t("{game} ladder", { game: nameOf(shown) })}</a>
        </section>
      )}
      {honours.trophies.length > 0 && (
        <section class="surface stack" aria-label={t("Trophies")}>
          <h2>{t("Trophies")}</h2>
          <ul class="trophies">
            {honours.trophies.map((trophy) => (
              <Won key={trophy.event} trophy={trophy} game={nameOf(trophy.game)} />
            ))}
          </ul>
        </section>
      )}
    </div>
  );
}
