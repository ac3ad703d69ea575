/** Waiting for an arena game, and being taken to it. */

import { t, useEffect, useRef, useState } from "parlour/kit";
import type { Queue, SeasonPage } from "../../generated/wire";
import { post, request } from "../http";
import { me, signInPage } from "../me";
import { Problem, useAttempt } from "../requests";
import { navigate } from "../router";
import { useObserved } from "../store";

const STAY_MS = 2000;

const others = (count: number) =>
  count
    ? t("{count} {count|player is|players are} waiting for a game.", { count })
    : t("Nobody is waiting for a game yet.");

export function Waiting({ season }: { season: SeasonPage }) {
  const member = useObserved(me).value?.username;
  const [queue, setQueue] = useState(season.queue);
  const known = useRef(queue.tables);
  const { busy, problem, attempt } = useAttempt();
  const route = `/seasons/${season.id}/queue`;
  const waiting = queue.since !== null;
  const follow = (next: Queue) => {
    const found = next.tables.find((id) => !known.current.includes(id));
    if (found) navigate(`/tables/${found}`);
    else setQueue(next);
  };
  useEffect(() => {
    if (!waiting) {
      known.current = season.queue.tables;
      setQueue(season.queue);
    }
  }, [season.queue]);
  useEffect(() => {
    if (!waiting) return;
    const timer = setInterval(() => post<Queue>(`${route}/stay`).then(follow, () => {}), STAY_MS);
    return () => clearInterval(timer);
  }, [waiting, route]);
  const toggle = () =>
    attempt(async () => follow(await request<Queue>(waiting ? "DELETE" : "POST", route)));
  const running = season.status === "running";
  if (!running && queue.tables.length === 0) return null;
  return (
    <section class="surface stack event-call unprinted" aria-label={t("Play")}>
      {running && (
        <p role="status">
          {waiting
            ? t("Looking for opponents within {reach} of your rating. That widens as you wait.", {
                reach: queue.reach,
              })
            : others(queue.waiting)}
        </p>
      )}
      <div class="row">
        {running && member && (
          <button
            type="button"
            class={waiting ? "button" : "button primary"}
            aria-disabled={busy}
            onClick={toggle}
          >
            {waiting ? t("Stop waiting") : t("Find a game")}
          </button>
        )}
        {running && !member && (
          <a class="button primary" href={signInPage()}>
            {t("Sign in to go on")}
          </a>
        )}
        {queue.tables.map((id) => (
          <a key={id} class="button" href={`/tables/${id}`}>
            {t("Go to my table")}
          </a>
        ))}
      </div>
      <Problem problem={problem} />
    </section>
  );
}
