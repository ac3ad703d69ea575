import {
  type BoardProps,
  defineBoard,
  fly,
  InPlayerPanel,
  InPromptBar,
  playSound,
  pulse,
  speak,
  Tally,
  t,
  useEffect,
  useEvents,
  useMove,
  useState,
} from "parlour/kit";
import { Amounts, Art, isDrawn, nameOf } from "./board/art";
import { Cards } from "./board/cards";
import { Holding } from "./board/holding";
import { useTable } from "./board/table";
import { Calendar, Spaces } from "./board/village";
import type { GameEvent, Player, View } from "./types";

function useAnimation(): void {
  const { seats } = useTable();
  useEvents<View, GameEvent>(async (event, stage) => {
    const { view, final } = stage;
    if (event.kind === "Placed") {
      const { seat, space } = event;
      const person = <Art of="person" colour={seats[seat]?.colour.css} />;
      await fly(<span class="agr-flying">{person}</span>, { from: { seat }, to: `on-${space}` });
      const workers = { ...view.workers, [space]: [...(view.workers[space] ?? []), seat] };
      stage.show({ ...view, workers, latest: space });
      playSound("place");
    } else if (event.kind === "Got" && view.latest && view.round === final.round && !event.card) {
      const goods = (
        <span class="agr-flying">
          <Amounts goods={event.goods} />
        </span>
      );
      await fly(goods, { from: `on-${view.latest}`, to: { seat: event.seat }, fade: true });
    } else if (event.kind === "Built" || event.kind === "Sown") {
      stage.show({ ...view, players: final.players });
      await pulse(`${event.seat}-${event.at}`);
    } else if (event.kind === "Played") playSound("card");
    else if (event.kind === "Born") speak({ seat: event.seat }, t("A child!"));
  });
}

function Standing({ player }: { player: Player }) {
  const { view, seats } = useTable();
  const { seat, home, people, goods, begging } = player;
  const need = view.appetites[seat] ?? 0;
  return (
    <InPlayerPanel seat={seat}>
      <Tally label={t("People at home, of {people} in all", { people })} value={home}>
        <Art of="person" colour={seats[seat]?.colour.css} />
      </Tally>
      <Tally
        label={t("Food. The family eats {need} at a harvest.", { need })}
        value={goods.food ?? 0}
      >
        <Art of="food" />
      </Tally>
      <span class="agr-need">/ {need}</span>
      {begging > 0 && (
        <Tally label={t("Begging. Each costs 3 points.")} value={begging}>
          <Art of="begging" />
        </Tally>
      )}
      {view.first === seat && <Art of="first" label={t("Starts the round")} />}
    </InPlayerPanel>
  );
}

function Board({ view, seat, prompt, result }: BoardProps<View, GameEvent>) {
  useAnimation();
  const [shown, show] = useState(seat ?? 0);
  const wait = useMove("wait");
  useEffect(() => {
    if (prompt && seat !== null) show(seat);
  }, [prompt?.id]);
  const owner = view.players[shown];
  const kinds = view.players[seat ?? -1]?.agenda.flatMap((task) => task.kinds) ?? [];
  const onlyCards =
    kinds.length > 0 && kinds.every((kind) => ["major", "minor", "occupation"].includes(kind));
  const choosing = onlyCards || prompt?.kind === "Draft" || prompt?.kind === "ChooseHand";
  const farming = result || (prompt && !["Place", "ChooseSpace"].includes(prompt.kind));
  return (
    <div class="agr" data-first={choosing ? "cards" : farming ? "farm" : "spaces"}>
      <Calendar owner={shown} />
      {view.target !== null && (
        <p class="agr-target">{t("Target: {n} points", { n: view.target })}</p>
      )}
      <Spaces />
      {owner && <Holding owner={owner} show={show} />}
      <Cards />
      {wait.offer && (
        <InPromptBar>
          <button type="button" class="button" onClick={wait.start}>
            {t("Place nobody")}
          </button>
        </InPromptBar>
      )}
      {view.players.map((player) => (
        <Standing key={player.seat} player={player} />
      ))}
    </div>
  );
}

export const mount = defineBoard(Board, {
  component: (kind, id, name) => (kind === "Good" ? <Art of={id} label={name} /> : <b>{name}</b>),
  icon: (id) => (isDrawn(id) ? <Art of={id} label={nameOf(id)} /> : undefined),
});
