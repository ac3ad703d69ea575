import { t } from "parlour/kit";
import type { Lobby, ShelfGame } from "../../generated/wire";
import { WhoIsOnline } from "../friends/online";
import { Shelf } from "../lobby/shelf";
import { LOBBY_REFRESH_MS, Tables } from "../lobby/tables";
import { Page } from "../page";
import { Problem, useLoaded } from "../requests";
import "./home.css";

export function Home() {
  const shelf = useLoaded<ShelfGame[]>("/games");
  const lobby = useLoaded<Lobby>("/tables", LOBBY_REFRESH_MS);
  const games = shelf.data ?? [];
  const { mine = [], invited = [], open = [], playing = [] } = lobby.data ?? {};
  const current = mine.filter(({ status }) => status !== "finished");
  const finished = mine.filter(({ status }) => status === "finished");
  return (
    <Page>
      <div class="home">
        <div class="welcome">
          <h1>{t("Pull up a chair.")}</h1>
          <p>{t("Pick a game, then send a friend the link or take on a bot.")}</p>
          <WhoIsOnline />
        </div>
        <Problem problem={shelf.problem ?? lobby.problem} />
        {!shelf.data && !shelf.problem && <p class="loading">{t("Loading…")}</p>}
        {shelf.data && (lobby.data || lobby.problem) && (
          <>
            <Tables title={t("Invitations")} tables={invited} games={games} />
            <Tables title={t("My games")} tables={current} games={games} />
            <Tables title={t("Open tables")} tables={open} games={games} />
            <Shelf games={games} />
            <Tables title={t("Games to watch")} tables={playing} games={games} />
            <Tables title={t("My finished games")} tables={finished} games={games} />
          </>
        )}
      </div>
    </Page>
  );
}
