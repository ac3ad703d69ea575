/** The organiser's desk. */

import { Dialog, t, useState } from "parlour/kit";
import type { Preview } from "../../generated/wire";
import { when } from "../accounts/when";
import { Import } from "../events/import";
import { Field, Form } from "../form";
import { Search } from "../friends/people";
import { Problem, useAttempt, useLoaded } from "../requests";
import { Act } from "../settings/list";
import type { Live } from "./live";
import { PairingCard } from "./rounds";
import RulesForm from "./rules-form";

interface Props {
  live: Live;
  close(): void;
}

function NextRound({ live, close }: Props) {
  const { data, problem } = useLoaded<Preview>(`${live.admin}/preview#${live.page.revision}`);
  const starting = useAttempt();
  const round = data?.pairings[0]?.round;
  const start = () =>
    starting.attempt(async () => {
      await live.send("POST", `${live.admin}/rounds`, { round, revision: data?.revision });
      close();
    });
  return (
    <div class="stack">
      <Problem problem={problem ?? starting.problem} />
      {round && (
        <button type="button" class="button primary" aria-disabled={starting.busy} onClick={start}>
          {t("Start round {round}", { round })}
        </button>
      )}
      <ol class="pairings">
        {data?.pairings.map((one) => (
          <PairingCard key={one.number} live={live} pairing={one} />
        ))}
      </ol>
    </div>
  );
}

function Adding({ live, close }: Props) {
  const add = (body: object) => live.send("POST", `${live.admin}/entrants`, body);
  const entered = new Set(live.page.entrants.map(({ user_id }) => user_id));
  const imported = () => {
    live.reload();
    close();
  };
  return (
    <div class="stack">
      <Search
        people={[]}
        actions={({ id }) =>
          entered.has(id) ? (
            <span class="badge">{t("Entered")}</span>
          ) : (
            <Act does={() => add({ user: id })}>{t("Add")}</Act>
          )
        }
      />
      <Form reset submit={t("Add")} done={t("Entered")} send={add}>
        <Field
          required
          name="name"
          label={t("Or someone without an account")}
          hint={t("Their games are played on a real table, and you enter the results.")}
        />
      </Form>
      <Import route={`${live.admin}/import`} onDone={imported} />
      <p class="hint">
        {t(
          "It needs a column headed “Name” or “Username”, and may have “Seed”. You see a preview first.",
        )}
      </p>
    </div>
  );
}

function situation({ page }: Live, missing: number): string {
  if (page.status === "finished") return t("You can still correct a result. The trophies follow.");
  if (missing) return t("{count} {count|table has|tables have} no result yet.", { count: missing });
  const due = page.status === "sign_up" ? page.rules.starts : page.next_round;
  return due
    ? t("The next round is paired at {time}.", { time: when(due) })
    : t("The next round waits for you.");
}

export default function Organiser({ live }: { live: Live }) {
  const [open, setOpen] = useState<"preview" | "add" | "rules" | null>(null);
  const { page, admin } = live;
  const { round } = page;
  const close = () => setOpen(null);
  const on = page.status !== "finished";
  const missing = page.pairings.filter((one) => one.seats.length > 1 && !one.outcome).length;
  const titles = {
    preview: t("Preview and start a round"),
    add: t("Add entrants"),
    rules: t("Change the terms"),
  };
  const opener = (what: keyof typeof titles, look = "small") => (
    <button type="button" class={`button ${look}`} onClick={() => setOpen(what)}>
      {titles[what]}
    </button>
  );
  return (
    <section class="surface stack unprinted" aria-label={t("Organiser")}>
      <h2>{t("Organiser")}</h2>
      <p>{situation(live, missing)}</p>
      <div class="row">
        {on && !missing && opener("preview", "primary")}
        {on && (round === 0 || page.late_entry) && opener("add")}
        {opener("rules")}
        {on && round > 0 && (
          <Act
            ask={t("Take back round {round}? Its games are stopped, and count for nothing.", {
              round,
            })}
            does={() => live.send("DELETE", `${admin}/rounds/${round}`)}
          >
            {t("Take back round {round}", { round })}
          </Act>
        )}
        {on && (
          <Act
            danger
            ask={t("Call this tournament off, for good?")}
            does={() => live.send("POST", `${admin}/cancel`)}
          >
            {t("Call it off")}
          </Act>
        )}
      </div>
      {open && (
        <Dialog title={titles[open]} onClose={close}>
          {open === "preview" && <NextRound live={live} close={close} />}
          {open === "add" && <Adding live={live} close={close} />}
          {open === "rules" && <RulesForm live={live} close={close} />}
        </Dialog>
      )}
    </section>
  );
}
