import { type Args, t, useState } from "parlour/kit";
import type { Clock, GamePage, Table } from "../../generated/wire";
import { ClockFields, ReputationField } from "../clocks/fields";
import { botKinds } from "../games";
import { post } from "../http";
import { Icon } from "../icons";
import { languageName } from "../lobby/words";
import { beSomebody, haveName, me } from "../me";
import { applicable, HintsField, listOf, OptionField } from "../options";
import { Problem, useAttempt } from "../requests";
import { navigate } from "../router";
import { useObserved } from "../store";

interface CountProps {
  legend: string;
  counts: number[];
  value: number;
  onChange(count: number): void;
}

function Count({ legend, counts, value, onChange }: CountProps) {
  if (counts.length < 2) return null;
  return (
    <fieldset class="counts">
      <legend>{legend}</legend>
      {counts.map((count) => (
        <label key={count} class="button">
          <input
            type="radio"
            name={legend}
            checked={count === value}
            onChange={() => onChange(count)}
          />
          {count}
        </label>
      ))}
    </fieldset>
  );
}

/** Four is the usual table, where the game allows it and can't be played by two. */
function usualCount(counts: number[]): number {
  return [2, 4].find((count) => counts.includes(count)) ?? Math.min(...counts);
}

function usualLanguage(languages: string[]): string | null {
  const own = document.documentElement.lang;
  return languages.includes(own) ? own : (languages[0] ?? null);
}

export function NewTableForm({ game }: { game: GamePage }) {
  const [players, setPlayers] = useState(usualCount(game.players));
  const [values, setValues] = useState<Args>({});
  const [wantedBots, setBots] = useState(0);
  const [bot, setBot] = useState<unknown>("strong");
  const [access, setAccess] = useState<unknown>("public");
  const [hostStarts, setHostStarts] = useState<unknown>(false);
  const [wantsRated, setRated] = useState<unknown>(false);
  const [hints, setHints] = useState<unknown>(false);
  const [language, setLanguage] = useState<unknown>(usualLanguage(game.languages));
  const [clock, setClock] = useState<Clock | null>(null);
  const [leastReputation, setLeastReputation] = useState(0);
  const { busy, problem, attempt } = useAttempt();
  const options = applicable(game.options, values, players);
  const mayRate = Boolean(useObserved(me).value?.username) && players > 1 && !game.cooperative;
  const rated = mayRate && Boolean(wantsRated);
  const bots = rated ? 0 : Math.max(0, Math.min(wantedBots, players - 2));

  /** What a new table and a quick match both ask for. */
  const kind = () => {
    const chosen = Object.entries(values).filter(([key]) => options.some((o) => o.name === key));
    const mode = rated ? "rated" : "friendly";
    return { game: game.id, players, options: Object.fromEntries(chosen), language, clock, mode };
  };

  const create = (botCount: number) =>
    attempt(async () => {
      const alone = botCount === players - 1;
      if (alone) await beSomebody();
      else if (!(await haveName())) return;
      const table = await post<Table>("/tables", {
        ...kind(),
        bots: Array(botCount).fill(bot),
        public: access === "public",
        invited_only: access === "invited",
        host_starts: hostStarts && !alone,
        ...(alone ? { clock: null, mode: "friendly" } : { least_reputation: leastReputation }),
        hints: hints && !rated,
      });
      navigate(`/tables/${table.id}`);
    });

  const quickMatch = () =>
    attempt(async () => {
      if (await haveName()) navigate(`/tables/${(await post<Table>("/quick-match", kind())).id}`);
    });

  const submit = (event: SubmitEvent) => {
    event.preventDefault();
    const pressed = event.submitter?.getAttribute("name");
    if (pressed === "quick") quickMatch();
    else create(pressed === "bots" ? players - 1 : bots);
  };

  return (
    <form class="new-table surface stack" aria-label={t("New table")} onSubmit={submit}>
      <h2>{t("New table")}</h2>
      <Count legend={t("Players")} counts={game.players} value={players} onChange={setPlayers} />
      <div class="new-table-buttons">
        <button type="submit" class="button primary" aria-disabled={busy}>
          <Icon name={players > 1 ? "people" : "person"} />
          {players > 1 ? t("Play with friends") : t("Play alone")}
        </button>
        {players > 1 && (
          <button type="submit" name="quick" class="button" aria-disabled={busy}>
            <Icon name="bolt" />
            {t("Quick match")}
          </button>
        )}
        {players > 1 && !rated && (
          <button type="submit" name="bots" class="button" aria-disabled={busy}>
            <Icon name="bot" />
            {game.cooperative
              ? t("{count|Play with a bot|Play with bots}", { count: players - 1 })
              : t("{count|Play a bot|Play against bots}", { count: players - 1 })}
          </button>
        )}
        {players > 1 && !rated && (
          <a class="button" href={`/hotseat/${game.id}`}>
            <Icon name="device" />
            {t("Share this device")}
          </a>
        )}
      </div>
      <Problem problem={problem} />
      <div class="stack new-table-options">
        {mayRate && (
          <OptionField
            option={{
              name: "rated",
              kind: "switch",
              default: false,
              label: { text: t("Rated") },
              help: { text: t("For members only, without bots or hints.") },
            }}
            value={rated}
            onChange={setRated}
          />
        )}
        {players > 1 && <ClockFields value={clock} onChange={setClock} />}
        {options.map((option) => (
          <OptionField
            key={option.name}
            option={option}
            value={values[option.name] ?? option.default}
            onChange={(value) => setValues({ ...values, [option.name]: value })}
          />
        ))}
        {game.languages.length > 1 && (
          <OptionField
            option={listOf(
              t("Language of the game"),
              game.languages.map((tag) => [tag, languageName(tag)]),
            )}
            value={language}
            onChange={setLanguage}
          />
        )}
        <Count
          legend={t("Bots among your friends")}
          counts={Array.from({ length: rated ? 0 : players - 1 }, (_, count) => count)}
          value={bots}
          onChange={setBots}
        />
        {players > 1 && !rated && (
          <OptionField
            option={listOf(t("Kind of bot"), botKinds())}
            value={bot}
            onChange={setBot}
          />
        )}
        <OptionField
          option={
            players > 1
              ? listOf(t("Who can join"), [
                  ["public", t("Anyone")],
                  ["private", t("By link")],
                  ["invited", t("By invitation")],
                ])
              : listOf(t("Who can watch"), [
                  ["public", t("Anyone")],
                  ["private", t("By link")],
                ])
          }
          value={players === 1 && access === "invited" ? "private" : access}
          onChange={setAccess}
        />
        {players > 1 && <ReputationField value={leastReputation} onChange={setLeastReputation} />}
        {players > 1 && (
          <OptionField
            option={{
              name: "host_starts",
              kind: "switch",
              default: false,
              label: { text: t("Wait for me to start it") },
              help: { text: t("So that you can arrange seats and teams once everyone is in.") },
            }}
            value={hostStarts}
            onChange={setHostStarts}
          />
        )}
        {!rated && <HintsField value={hints} onChange={setHints} />}
      </div>
    </form>
  );
}
