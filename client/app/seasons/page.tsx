/** /seasons/ID */

import { t } from "parlour/kit";
import type { SeasonPage } from "../../generated/wire";
import { Cup, Download, Figures, Head, Named } from "../events/parts";
import { figure, fromMomentField, leagueName, seasonState, toMomentField } from "../events/words";
import { Field, Form, type Values } from "../form";
import { request, Unreachable } from "../http";
import { useGame } from "../languages/game";
import { me } from "../me";
import { Loading, Missing, Page } from "../page";
import { useLoaded } from "../requests";
import { useObserved } from "../store";
import { TableOptions } from "../table/table-options";
import { Waiting } from "./queue";

const REFRESH_MS = 4000;

function League({ name }: { name: string }) {
  return (
    <span class="badge league" data-league={name}>
      {leagueName(name)}
    </span>
  );
}

function Standings({ season }: { season: SeasonPage }) {
  const over = season.status === "finished";
  const title = over ? t("Final standings") : t("Standings");
  return (
    <section class="surface stack">
      <h2>{title}</h2>
      {season.standings.length === 0 ? (
        <p class="hint">{t("No finished games yet.")}</p>
      ) : (
        <Figures label={title}>
          <thead>
            <tr>
              <th scope="col">{t("Place")}</th>
              <th scope="col" class="who">
                {t("Player")}
              </th>
              <th scope="col">{t("Points")}</th>
              <th scope="col">{t("Won")}</th>
              <th scope="col">{t("Played")}</th>
            </tr>
          </thead>
          <tbody>
            {season.standings.map(({ place, user, name, league, points, played, won }) => (
              <tr key={user} aria-current={user === me.value?.id || undefined}>
                <td>{place}</td>
                <th scope="row" class="who">
                  {over && place <= 3 && <Cup place={place} />} <Named name={name} user={user} />{" "}
                  <League name={league} />
                </th>
                <td>
                  <strong>{points}</strong>
                </td>
                <td>{won}</td>
                <td>{played}</td>
              </tr>
            ))}
          </tbody>
        </Figures>
      )}
      <div class="row">
        <Download href={`/seasons/${season.id}/standings.csv`}>{t("Standings as CSV")}</Download>
        <Download href={`/seasons/${season.id}`}>{t("All as JSON")}</Download>
      </div>
    </section>
  );
}

function Leagues({ season }: { season: SeasonPage }) {
  return (
    <section class="surface stack">
      <h2>{t("Leagues")}</h2>
      <Figures label={t("Leagues")}>
        <thead>
          <tr>
            <td />
            <th scope="col">{t("Points")}</th>
            <th scope="col">{t("First")}</th>
            <th scope="col">{t("Last")}</th>
          </tr>
        </thead>
        <tbody>
          {season.leagues.map(({ name, least, first_place, last_place }) => (
            <tr key={name}>
              <th scope="row" class="who">
                <League name={name} />
              </th>
              <td>{least}+</td>
              <td>{figure(first_place, true)}</td>
              <td>{figure(last_place, true)}</td>
            </tr>
          ))}
        </tbody>
      </Figures>
      <p class="hint">{t("Your league decides the points for coming first or last in a game.")}</p>
      <p class="hint">{t("Nobody drops out of a league that they have reached.")}</p>
    </section>
  );
}

function Organiser({ season }: { season: SeasonPage }) {
  const send = ({ name, ends }: Values) =>
    request("PATCH", `/admin/seasons/${season.id}`, { name, ends: fromMomentField(ends) });
  return (
    <section class="surface stack unprinted">
      <h2>{t("Organiser")}</h2>
      <Form submit={t("Save")} done={t("Saved.")} send={send}>
        <Field required name="name" label={t("Name")} initial={season.name} />
        <Field
          required
          name="ends"
          type="datetime-local"
          label={t("Ends")}
          hint={t("A time that has passed ends it now.")}
          initial={toMomentField(season.ends)}
        />
      </Form>
    </section>
  );
}

function Shown({ season }: { season: SeasonPage }) {
  const game = useGame(season.game).data;
  const admin = useObserved(me).value?.admin;
  return (
    <Page title={season.name}>
      <div class="stack event">
        <Head game={game} title={season.name}>
          <p class="row">
            <span class="badge">{t("Arena season")}</span>
            <a href={`/games/${season.game}`}>{t(game?.name ?? season.game)}</a>
            <span class="hint">{seasonState(season)}</span>
          </p>
        </Head>
        <div class="event-columns">
          <div class="stack">
            <Waiting season={season} />
            <Standings season={season} />
          </div>
          <div class="stack">
            <section class="surface stack">
              <h2>{t("Terms")}</h2>
              <p>{t("Rated games for {count} players.", { count: season.players })}</p>
              {game && <TableOptions game={game} table={season} />}
            </section>
            <Leagues season={season} />
            {admin && season.status !== "finished" && <Organiser season={season} />}
          </div>
        </div>
      </div>
    </Page>
  );
}

export default function Season({ id }: { id?: string }) {
  const { data, problem } = useLoaded<SeasonPage>(`/seasons/${id}`, REFRESH_MS);
  if (data) return <Shown season={data} />;
  if (!problem || problem instanceof Unreachable) return <Loading offline={Boolean(problem)} />;
  return <Missing title={t("This season is not here")} why={t(problem.message)} />;
}
