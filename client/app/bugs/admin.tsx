/** The admins' list of bug reports. */

import { t, useState } from "parlour/kit";
import type { BugReport } from "../../generated/wire";
import { request } from "../http";
import { Problem, useAttempt, useLoaded } from "../requests";
import "./bugs.css";

function Report({ bug, closed }: { bug: BugReport; closed(rest: BugReport[]): void }) {
  const { busy, problem, attempt } = useAttempt();
  const route = `/admin/bugs/${bug.id}`;
  const close = () => attempt(async () => closed(await request<BugReport[]>("DELETE", route)));
  const when = new Intl.DateTimeFormat(document.documentElement.lang, {
    dateStyle: "medium",
    timeStyle: "short",
  }).format(bug.at * 1000);
  return (
    <li class="stack bug-report">
      <p>
        <a href={`/replays/${bug.table}?move=${bug.seq - 1}`} target="_blank" rel="noreferrer">
          {t("{game}, move {move}", { game: bug.game, move: bug.seq - 1 })}
        </a>{" "}
        <span class="hint">
          <bdi>{bug.reporter}</bdi> · {when}
        </span>
      </p>
      {bug.text === null ? (
        <p class="hint">{t("You play at this table, so this waits until its game ends.")}</p>
      ) : (
        <>
          <p class="bug-text" dir="auto">
            {bug.text}
          </p>
          <div class="row">
            <a class="button small" href={`/api${route}/case`} download>
              {t("Download the position")}
            </a>
            <button type="button" class="button small" aria-disabled={busy} onClick={close}>
              {t("Close the report")}
            </button>
          </div>
        </>
      )}
      <Problem problem={problem} />
    </li>
  );
}

export default function BugReports() {
  const { data, problem } = useLoaded<BugReport[]>("/admin/bugs");
  const [rest, setRest] = useState<BugReport[]>();
  const bugs = rest ?? data;
  if (!bugs) return <Problem problem={problem} />;
  if (bugs.length === 0) {
    return (
      <section class="stack surface">
        <h2>{t("Bug reports")}</h2>
        <p class="hint">{t("No bugs have been reported.")}</p>
      </section>
    );
  }
  return (
    <>
      <p class="hint">
        {t(
          "A position's file is for the game's author. It shows every hand and all chance to come.",
        )}
      </p>
      <ul>
        {bugs.map((bug) => (
          <Report key={bug.id} bug={bug} closed={setRest} />
        ))}
      </ul>
    </>
  );
}
