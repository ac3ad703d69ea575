/** The board of a game that has none of its own. The prompt bar offers every move as well. */

import { type BoardProps, defineBoard, type Mount, SeatName, t, useMoves } from "parlour/kit";
import "./board.css";
import { OpenMoves } from "./pieces";
import type { Fields } from "./shapes";
import { divide, FieldList } from "./value";

function AutomaticBoard({ view, seat: mine, seats, prompt }: BoardProps<Fields>) {
  // Otherwise the one card that is too dear to build would be the one that a tap sells.
  const moves = useMoves().filter(
    (move, _, all) =>
      move.started || !all.some((other) => other !== move && other.starts.some(move.can)),
  );
  const { table, bySeat } = divide(view, seats.length);
  const said = ["seat", ...Object.keys(prompt?.sentence.args ?? {})];
  const asked = Object.entries(prompt?.data ?? {}).filter(([name]) => !said.includes(name));
  // The viewer's own things come first, then the others' in turn order.
  const order = seats.map((_, step) => ((mine ?? 0) + step) % seats.length);
  return (
    <OpenMoves.Provider value={moves}>
      <div class="auto felt">
        {asked.length > 0 && (
          <section class="auto-area">
            <h2>{t("This decision")}</h2>
            <FieldList fields={asked} />
          </section>
        )}
        {table.length > 0 && <FieldList fields={table} />}
        <div class="auto-seats">
          {order.map((seat) => {
            const fields = bySeat[seat] ?? [];
            if (fields.length === 0) return null;
            return (
              <section key={seat} class={seat === mine ? "auto-area mine" : "auto-area"}>
                <h2>
                  <span class="token" style={{ "--seat": seats[seat]?.colour.css }} />
                  <SeatName seat={seat} />
                </h2>
                <FieldList fields={fields} />
              </section>
            );
          })}
        </div>
      </div>
    </OpenMoves.Provider>
  );
}

export const mount = defineBoard(AutomaticBoard) as Mount;
