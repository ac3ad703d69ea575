/** Offers to replay what has happened since the player last looked, on any of their devices. */

import { Refusal, t, useEffect, useRef, useState } from "parlour/kit";
import type { Visit } from "../../generated/wire";
import { get } from "../http";
import { navigate } from "../router";
import type { BoardHost } from "../table/host";

let marking: Promise<unknown> = Promise.resolve();

/** It outlives the page, and if it is lost the offer is merely made again. */
function markSeen(route: string, seq: number): void {
  const headers = { "content-type": "application/json" };
  const body = JSON.stringify({ seq });
  marking = fetch(`/api${route}`, { method: "PUT", keepalive: true, headers, body }).catch(
    () => {},
  );
}

function useMissed({ connection }: BoardHost, seat: number) {
  const route = `${connection.route}/seen/${seat}`;
  const [missed, setMissed] = useState<Visit | null>(null);
  /** The last entry known to have been seen; unknown until the server has said. */
  const seen = useRef<number | null>(null);
  const present = () => connection.table?.seq ?? 1;
  const mark = () => {
    if (seen.current === null || seen.current >= present()) return;
    seen.current = present();
    markSeen(route, present());
  };
  useEffect(() => {
    const arrive = async () => {
      try {
        await marking;
        const visit = await get<Visit>(route);
        seen.current = Math.max(visit.seq, seen.current ?? 0);
        if (visit.missed > 0 && seen.current < visit.last) setMissed(visit);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
    };
    const leave = () => document.hidden || mark();
    const ended = new AbortController();
    const { signal } = ended;
    document.addEventListener("visibilitychange", () => (document.hidden ? mark() : arrive()), {
      signal,
    });
    addEventListener("pagehide", leave, { signal });
    if (!document.hidden) arrive();
    return () => {
      ended.abort();
      leave();
    };
  }, [route]);
  return { missed, dismiss: () => setMissed(null) };
}

export function Recap({ host, seat }: { host: BoardHost; seat: number }) {
  const { missed, dismiss } = useMissed(host, seat);
  const { latest } = host.history;
  const movedSince = missed && latest?.seat === seat && latest.seq > missed.last;
  useEffect(() => void (movedSince && dismiss()), [movedSince]);
  if (!missed) return null;
  const count = missed.missed;
  const replay = () => navigate(`/replays/${host.table.id}?move=${missed.seq - 1}&recap`);
  return (
    <section class="vote recap surface row" aria-label={t("Since your last visit")}>
      <p>{t("{count} {count|move|moves} since your last visit.", { count })}</p>
      <div class="row">
        <button type="button" class="button small" onClick={replay}>
          {t("{count|Show it|Show them}", { count })}
        </button>
        <button type="button" class="button quiet small" onClick={dismiss}>
          {t("Skip")}
        </button>
      </div>
    </section>
  );
}
