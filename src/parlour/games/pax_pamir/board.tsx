import {
  type BoardProps,
  defineBoard,
  floatScore,
  fly,
  playSound,
  settled,
  Tooltip,
  t,
  useEvents,
  useState,
} from "parlour/kit";
import { Icon, isDrawn, useNames } from "./board/art";
import { type Handling, PowerLine, Sheet, Small, useTurn } from "./board/cards";
import { Court, Panel } from "./board/courts";
import { Lands } from "./board/map";
import { useTable } from "./board/table";
import { useTargets } from "./board/targets";
import type { CardId, GameEvent, Token, View } from "./types";

function without(tokens: readonly Token[], gone: Token): Token[] {
  const at = tokens.findIndex((one) => JSON.stringify(one) === JSON.stringify(gone));
  return tokens.filter((_, index) => index !== at);
}

function useAnimation(): void {
  useEvents<View, GameEvent>(async (event, stage) => {
    const { view } = stage;
    if (event.kind === "Played") {
      const market = view.market.map((row) =>
        row.map((one) => (one.card === event.card ? { ...one, card: null } : one)),
      );
      const leaders = view.leaders.map((one) =>
        one.who === event.by
          ? {
              ...one,
              court: [...one.court, event.card],
              hand: one.hand.filter((card) => card !== event.card),
            }
          : one,
      );
      stage.show({ ...view, market, leaders });
      playSound("card");
      await settled();
    } else if (event.kind === "Placed" || event.kind === "Removed") {
      const placed = event.kind === "Placed";
      stage.show({
        ...view,
        tokens: placed ? [...view.tokens, event.token] : without(view.tokens, event.token),
      });
      playSound("place");
      await stage.wait(250);
    } else if (event.kind === "Moved") {
      const { token, to } = event;
      stage.show({ ...view, tokens: without(view.tokens, token) });
      await fly(<Icon of={token.kind} />, { from: token.at, to });
      stage.show({ ...stage.view, tokens: [...stage.view.tokens, { ...token, at: to }] });
    } else if (event.kind === "Scored" && event.by >= 0)
      await floatScore({ seat: event.by }, event.points);
  });
}

function Status() {
  const { view, components } = useTable();
  const { term } = useNames();
  const suit = components.Term[view.favored as keyof typeof components.Term];
  return (
    <div class="pax-status">
      <Tooltip
        tip={`${t("Cards of the favored suit act without using up an action.")} ${t(suit.text)}`}
      >
        <span class="pax-favored" data-suit={view.favored}>
          <Icon of={view.favored} /> {t("Favored: {suit}", { suit: t(suit.name) })}
        </span>
      </Tooltip>
      {["afghan", "british", "russian"].map((side) => (
        <Tooltip
          key={side}
          tip={t("Blocks of the {coalition} coalition. A lead of 4 dominates.", {
            coalition: term(side),
          })}
        >
          <span class="pax-side" data-dominant={view.dominant === side || undefined}>
            <span class="pax-block" data-side={side}>
              <Icon of={side} />
            </span>
            {view.tokens.filter(({ whose }) => whose === side).length}
          </span>
        </Tooltip>
      ))}
      <small>
        {t("Checks: {done} of 4 · Deck: {n}", { done: view.checks, n: view.deck.length })}
      </small>
    </div>
  );
}

function Market({ handling }: { handling: Handling }) {
  const { view } = useTable();
  const each = view.favored === "military" ? 2 : 1;
  return (
    <section class="pax-market" aria-label={t("The market")} dir="ltr">
      {view.market[0]?.map((_, column) => (
        <small key={column}>
          {column * each} <Icon of="rupee" label={t("Rupees")} />
        </small>
      ))}
      {view.market
        .flat()
        .map(({ card, rupees }, at) =>
          card ? (
            <Small key={card} id={card} rupees={rupees} handling={handling} />
          ) : (
            <span key={at} class="pax-gap" />
          ),
        )}
    </section>
  );
}

function Board({ view, seat }: BoardProps<View, GameEvent>) {
  useAnimation();
  const [opened, open] = useState<CardId | null>(null);
  const handling = { targets: useTargets(t("Which piece?")), turn: useTurn(), open };
  const first = Math.max(0, view.order.indexOf(seat ?? -2));
  const leaders = [...view.order.slice(first), ...view.order.slice(0, first)].flatMap(
    (who) => view.leaders.at(who) ?? [],
  );
  return (
    <div class="pax">
      <Status />
      <Market handling={handling} />
      <div class="pax-land">
        <Lands targets={handling.targets} />
        {view.lasting.length > 0 && (
          <ul class="pax-lines">
            {view.lasting.map((id) => (
              <PowerLine key={id} id={id} />
            ))}
          </ul>
        )}
      </div>
      <div class="pax-courts">
        {leaders.map((leader) => (
          <Court key={leader.who} leader={leader} handling={handling} />
        ))}
      </div>
      {leaders.map((leader) => (
        <Panel key={leader.who} leader={leader} />
      ))}
      {opened && <Sheet id={opened} turn={handling.turn} close={() => open(null)} />}
    </div>
  );
}

export const mount = defineBoard(Board, {
  component: (kind, id, name) => (
    <b>
      {kind === "Term" && isDrawn(id) && <Icon of={id} />} {name}
    </b>
  ),
  icon: (id) => (id === "rupee" ? <Icon of={id} label={t("Rupees")} /> : undefined),
});
