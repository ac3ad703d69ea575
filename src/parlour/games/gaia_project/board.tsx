import {
  type BoardProps,
  defineBoard,
  floatScore,
  InPlayerPanel,
  playSound,
  pulse,
  t,
  useEffect,
  useEvents,
  useRef,
  useState,
} from "parlour/kit";
import { Goods, Marker, Sign } from "./board/art";
import { Bids, Bowls, Draft, FactionBoard } from "./board/faction";
import { Galaxy } from "./board/galaxy";
import { Preview, useMovesHere } from "./board/moves";
import { Research, Rounds, Shelves } from "./board/supply";
import { useTable } from "./board/table";
import { Face } from "./board/tiles";
import type { GameEvent, View } from "./types";

function useAnimation(): void {
  useEvents<View, GameEvent>(async (event, stage) => {
    if (event.kind === "Built" || event.kind === "Federated" || event.kind === "Advanced") {
      stage.show(stage.final);
      playSound(event.kind === "Built" ? "place" : "card");
      if (event.kind !== "Advanced") await Promise.all(stage.final.last.map((cell) => pulse(cell)));
    } else if (event.kind === "Gained" && event.points) {
      floatScore({ seat: event.seat }, event.points);
    }
  });
}

/** On a phone, what a step of the turn asks for may be far down the page. */
function useGuidance(prompt: BoardProps["prompt"]) {
  const board = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const follows = prompt?.actions.some(({ name }) => /take|choose|cover|rescore/.test(name));
    if (!follows && prompt?.kind !== "Advance" && prompt?.kind !== "GaiaPhase") return;
    const first = board.current?.querySelector("[data-legal]");
    first?.closest("[data-shelf], .gp-galaxy")?.scrollIntoView({ block: "nearest" });
  }, [prompt?.id]);
  return board;
}

function Board({ view, seat, prompt }: BoardProps<View, GameEvent>) {
  useAnimation();
  const { factionOf } = useTable();
  const moves = useMovesHere();
  const [looked, look] = useState<{ seat: number; at: number | undefined } | null>(null);
  // A new prompt brings the viewer's own board back.
  const shown = looked && looked.at === prompt?.id ? looked.seat : (seat ?? view.order[0] ?? 0);
  const player = view.order.includes(shown) ? view.players[shown] : undefined;
  return (
    <div class="gp" ref={useGuidance(prompt)}>
      {moves.draft.offer && <Draft move={moves.draft} />}
      {prompt?.kind === "SetLimits" && <Bids />}
      <Rounds />
      <Galaxy moves={moves} />
      {view.order.length > 0 && (
        <section class="gp-own">
          <div class="gp-tabs">
            {view.order.map((one) => (
              <button
                key={one}
                type="button"
                aria-pressed={one === shown}
                onClick={() => look({ seat: one, at: prompt?.id })}
              >
                <Marker seat={one} /> {t(factionOf(one).name)}
              </button>
            ))}
          </div>
          {player && <FactionBoard player={player} moves={shown === seat ? moves : null} />}
        </section>
      )}
      <Research moves={moves} />
      <Shelves moves={moves} />
      <Preview moves={moves} />
      {view.players
        .filter((one) => view.order.includes(one.seat))
        .map((one) => (
          <InPlayerPanel key={one.seat} seat={one.seat}>
            <span class="gp-panel">
              <span>
                <Marker seat={one.seat} /> <Sign of={factionOf(one.seat).home} />{" "}
                {t(factionOf(one.seat).name)}
                {view.passed.includes(one.seat) && <i> · {t("passed")}</i>}
              </span>
              <Goods of={one.goods} />
              <Bowls player={one} />
            </span>
          </InPlayerPanel>
        ))}
    </div>
  );
}

export const mount = defineBoard(Board, {
  component: (kind, id, name) =>
    kind === "Tile" && !id.startsWith("most_") ? <Face id={id} /> : <b>{name}</b>,
  icon: (id) => <Sign of={id} />,
});
