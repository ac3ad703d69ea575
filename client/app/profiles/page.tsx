/** /players/ID */

import { t, useState } from "parlour/kit";
import type { GameRecord, PlayedPage, Profile, Reputation, ShelfGame } from "../../generated/wire";
import { BondButtons } from "../friends/bonds";
import { Unreachable } from "../http";
import { me } from "../me";
import { ReportButton } from "../moderation/report";
import { Loading, Missing, Page } from "../page";
import { HonoursOf } from "../ratings/honours";
import { useLoaded } from "../requests";
import { useObserved } from "../store";
import { GameChoice } from "./game-choice";
import { History } from "./history";
import { Comparisons, Scores } from "./plots";
import "./profile.css";

const sum = (games: GameRecord[], key: "played" | "won" | "left") =>
  games.reduce((total, game) => total + game[key], 0);

function Tally({ games }: { games: GameRecord[] }) {
  const number = new Intl.NumberFormat(document.documentElement.lang);
  const figures = [
    [t("Played"), sum(games, "played")],
    [t("Won"), sum(games, "won")],
    [t("Left early"), sum(games, "left")],
  ] as const;
  return (
    <dl class="profile-tally">
      {figures.map(([label, figure]) => (
        <div key={label}>
          <dt class="hint">{label}</dt>
          <dd>{number.format(figure)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Statistics({ profile, record }: { profile: Profile; record: GameRecord }) {
  const { data } = useLoaded<PlayedPage>(`/profiles/${profile.id}/games?game=${record.game}`);
  const wins = {
    label: { text: t("Wins, in percent") },
    own: (100 * record.won) / record.played,
    average: 100 * record.average_wins,
  };
  return (
    <>
      <Tally games={[record]} />
      {data && data.games.length > 1 && (
        <Scores games={[...data.games].reverse()} average={record.score.average} />
      )}
      <Comparisons name={profile.name} rows={[wins, record.score, ...record.statistics]} />
      <p class="hint">{t("The mark on each bar is the average of everyone on this site.")}</p>
    </>
  );
}

function Records({ profile }: { profile: Profile }) {
  const { data: shelf } = useLoaded<ShelfGame[]>("/games");
  const [chosen, choose] = useState<string>();
  const nameOf = (id: string) => t(shelf?.find((game) => game.id === id)?.name ?? id);
  const record = profile.games.find(({ game }) => game === chosen) ?? profile.games[0];
  if (!record) return <p class="surface stack">{t("No finished games yet.")}</p>;
  return (
    <div class="profile-columns">
      <section class="surface stack" aria-labelledby="statistics">
        <h2 id="statistics">{t("Statistics")}</h2>
        <GameChoice
          items={profile.games}
          chosen={record.game}
          choose={choose}
          label={({ game }) => nameOf(game)}
        />
        <Statistics profile={profile} record={record} />
      </section>
      <section class="surface stack" aria-labelledby="history">
        <h2 id="history">{t("History")}</h2>
        <History route={`/profiles/${profile.id}/games`} nameOf={nameOf} />
      </section>
    </div>
  );
}

export default function ProfilePage({ id }: { id?: string }) {
  const { data: profile, problem } = useLoaded<Profile>(`/profiles/${id}`);
  const reputation = useLoaded<Reputation>(`/reputations/${id}`).data;
  const reader = useObserved(me).value;
  if (problem && !(problem instanceof Unreachable)) {
    return <Missing title={t("This player is not here")} why={t(problem.message)} />;
  }
  if (!profile) return <Loading offline={Boolean(problem)} />;
  const month = new Intl.DateTimeFormat(document.documentElement.lang, {
    month: "long",
    year: "numeric",
  }).format(profile.since * 1000);
  return (
    <Page title={profile.name}>
      <div class="stack profile">
        <div class="profile-head">
          <div class="stack">
            <div class="row">
              <h1>
                <bdi>{profile.name}</bdi>
              </h1>
              {reader?.id !== profile.id && (
                <ReportButton kind="name" target={profile.id} text={profile.name} />
              )}
            </div>
            <p class="row">
              <span class="badge">{profile.member ? t("Member") : t("Guest")}</span>
              {profile.bot && <span class="badge">{t("Bot")}</span>}
              {reputation && (
                <span class="badge">{t("Reputation {points}", { ...reputation })}</span>
              )}
              <span class="hint">{t("Here since {month}", { month })}</span>
            </p>
            {reader && reader.id !== profile.id && (
              <div class="row">
                <BondButtons id={profile.id} />
              </div>
            )}
          </div>
          {profile.games.length > 1 && <Tally games={profile.games} />}
        </div>
        <HonoursOf user={profile.id} />
        <Records profile={profile} />
      </div>
    </Page>
  );
}
