/** /hotseat/GAME: who sits where at a table on this device. */

import { type Args, type Json, t, useState } from "parlour/kit";
import type { GamePage, Table } from "../../generated/wire";
import { Field, Form, type Values } from "../form";
import { botKinds } from "../games";
import { post, Unreachable } from "../http";
import { useGame } from "../languages/game";
import { languageName } from "../lobby/words";
import { beSomebody } from "../me";
import { applicable, HintsField, OptionField } from "../options";
import { Loading, Missing, Page } from "../page";
import { navigate } from "../router";
import "./hotseat.css";

const standIn = (seat: number) => t("Player {number}", { number: seat + 1 });

function Seat({ seat }: { seat: number }) {
  const [bot, setBot] = useState("");
  return (
    <div class="hotseat-seat">
      <div hidden={Boolean(bot)}>
        <Field name={`seats.${seat}`} label={standIn(seat)} autocomplete="off" />
      </div>
      {bot && <strong>{standIn(seat)}</strong>}
      <select
        class="field"
        name={`bots.${seat}`}
        aria-label={t("Who plays seat {number}", { number: seat + 1 })}
        onChange={(event) => setBot(event.currentTarget.value)}
      >
        {[["", t("A person")], ...botKinds()].map(([kind, label]) => (
          <option key={kind} value={kind}>
            {label}
          </option>
        ))}
      </select>
    </div>
  );
}

function Setup({ game }: { game: GamePage }) {
  const [players, setPlayers] = useState(game.players.find((count) => count > 1) ?? 1);
  const [chosen, setChosen] = useState<Args>({});
  const [hints, setHints] = useState<Json>(false);
  const options = applicable(game.options, chosen, players);
  const seats = [...Array(players).keys()];
  const send = async (values: Values) => {
    await beSomebody();
    const table = await post<Table>("/hotseats", {
      game: game.id,
      seats: seats.map((seat) => ({
        name: values[`seats.${seat}`]?.trim() || standIn(seat),
        bot: values[`bots.${seat}`] || null,
      })),
      options: Object.fromEntries(
        Object.entries(chosen).filter(([key]) => options.some(({ name }) => name === key)),
      ),
      hints,
      language: values.language,
    });
    navigate(`/tables/${table.id}`);
  };
  const title = t("{game} on this device", { game: t(game.name) });
  return (
    <Page title={title}>
      <div class="hotseat-setup surface stack">
        <h1>{title}</h1>
        <p>{t("Pass it round, turn by turn. The game counts in nobody's record.")}</p>
        <Form submit={t("Start")} send={send}>
          {game.players.length > 1 && (
            <OptionField
              option={{
                name: "players",
                kind: "list",
                default: players,
                label: { text: t("Players") },
                values: game.players.map((value) => ({ value, label: { text: String(value) } })),
              }}
              value={players}
              onChange={(count) => setPlayers(Number(count))}
            />
          )}
          {seats.map((seat) => (
            <Seat key={seat} seat={seat} />
          ))}
          {options.map((option) => (
            <OptionField
              key={option.name}
              option={option}
              value={chosen[option.name] ?? option.default}
              onChange={(value) => setChosen({ ...chosen, [option.name]: value })}
            />
          ))}
          {game.languages.length > 1 && (
            <Field
              name="language"
              label={t("Language of the game")}
              options={game.languages.map((tag) => [tag, languageName(tag)])}
            />
          )}
          <HintsField value={hints} onChange={setHints} />
        </Form>
      </div>
    </Page>
  );
}

export default function HotseatPage({ id = "" }: { id?: string }) {
  const { data: game, problem } = useGame(id);
  if (problem && !(problem instanceof Unreachable)) {
    return <Missing title={t("This game is not on the shelf")} why={t(problem.message)} />;
  }
  return game ? <Setup game={game} /> : <Loading offline={Boolean(problem)} />;
}
