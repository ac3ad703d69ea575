/** A card: small on the table, and in full with all that can be done with it. */

import { Dialog, type Move, Piece, t, useMove } from "parlour/kit";
import type { CardId, PowerId, TermId } from "../types";
import { Icon, Stacks, useNames } from "./art";
import { useTable } from "./table";
import type { Targets } from "./targets";

export function useTurn() {
  const plain = { buttons: false };
  return { buy: useMove("buy", plain), play: useMove("play", plain), use: useMove("use", plain) };
}

export interface Handling {
  targets: Targets;
  turn: ReturnType<typeof useTurn>;
  open(card: CardId): void;
}

function Face({ id, rupees = 0 }: { id: CardId; rupees?: number | undefined }) {
  const { view, components } = useTable();
  const { term } = useNames();
  const card = components.Card[id];
  return (
    <span
      class="pax-card"
      data-suit={card.suit ?? card.kind}
      data-side={card.patriot}
      data-used={view.used.includes(id) || undefined}
    >
      <span class="pax-band">
        {Array.from({ length: card.rank }, (_, at) => (
          <Icon key={at} of={card.suit ?? ""} />
        ))}
        {card.kind === "event" && t("Event")}
        {card.patriot && (
          <span class="pax-block" data-side={card.patriot}>
            <Icon of={card.patriot} />
          </span>
        )}
      </span>
      <b>{t(card.name)}</b>
      {card.region && (
        <small>
          {term(card.region)}
          {card.ability && " ✦"}
        </small>
      )}
      <span class="pax-impact">
        {card.impact.map((icon, at) => (
          <Icon key={at} of={icon} />
        ))}
      </span>
      <span class="pax-deeds" data-side={card.prize}>
        {card.actions.map((deed) => (
          <Icon key={deed} of={deed} />
        ))}
      </span>
      <span class="pax-on-card" aria-hidden="true">
        <Stacks tokens={view.tokens.filter(({ at }) => at === id)} />
        {rupees > 0 && <span class="pax-rupees">{rupees}</span>}
      </span>
    </span>
  );
}

export function Small({
  id,
  rupees,
  handling,
}: {
  id: CardId;
  rupees?: number;
  handling: Handling;
}) {
  const { targets, turn, open } = handling;
  const { view } = useTable();
  const names = useNames();
  const spies = view.tokens.filter(({ at }) => at === id).map(names.token);
  const lying = [rupees && t("{n} {n|rupee|rupees}", { n: rupees }), ...spies].filter(Boolean);
  const direct = targets.can(id);
  const usable = Object.values(turn).some((move) => move.starts.includes(id));
  return (
    <Piece
      id={id}
      legal={direct || usable || undefined} // Any card opens, so none is disabled.
      picked={targets.isPicked(id)}
      onPick={() => (direct ? targets.pick(id) : open(id))}
    >
      <Face id={id} rupees={rupees} />
      <span class="visually-hidden">{lying.join(". ")}</span>
    </Piece>
  );
}

export function PowerLine({ id, when }: { id: PowerId; when?: string }) {
  const { name, text, lasting } = useTable().components.Power[id];
  return (
    <li>
      {when} <b>{t(name)}.</b> {t(text)}{" "}
      {lasting && t("This lasts until the next Dominance Check.")}
    </li>
  );
}

function TermLine({ id, text }: { id: string; text?: string }) {
  const term = useTable().components.Term[id as TermId];
  return (
    <li>
      <Icon of={id} /> <b>{t(term.name)}.</b> {text ?? t(term.text)}
    </li>
  );
}

function Choices({ id, turn, close }: { id: CardId; turn: Handling["turn"]; close(): void }) {
  const { view, seat, components } = useTable();
  const { term, leader } = useNames();
  const me = view.leaders[seat ?? view.leaders.length];
  const button = (move: Move, label: string, second?: string) => {
    const at = move.starts.indexOf(id);
    const next = move.offer?.choice?.next?.[at];
    const legal = at >= 0 && (!second || next?.options?.includes(second));
    const note = move.offer?.choice?.notes?.[at];
    const price =
      move === turn.buy ? note : next?.notes?.[next.options?.indexOf(second ?? "") ?? -1];
    const go = async () => {
      close();
      await move.pick(id);
      if (second && move.started) await move.pick(second);
      if (!move.ready) move.reset();
    };
    return (
      <button
        key={label}
        type="button"
        class="button"
        data-do={second ?? "buy"}
        aria-disabled={!legal}
        onClick={go}
      >
        {label}
        {typeof price === "number" && price > 0 && (
          <> · {t("{n} {n|rupee|rupees}", { n: price })}</>
        )}
        {Array.isArray(note) && (
          <> · {t("a bribe of {n} to {name}", { n: note[1], name: leader(Number(note[0])) })}</>
        )}
      </button>
    );
  };
  return (
    <div class="pax-choices">
      {me && view.market.flat().some(({ card }) => card === id) && button(turn.buy, t("Buy"))}
      {me?.hand.includes(id) && [
        button(turn.play, t("Play on the left"), "left"),
        button(turn.play, t("Play on the right"), "right"),
      ]}
      {me?.court.includes(id) &&
        components.Card[id].actions.map((deed) => button(turn.use, term(deed), deed))}
    </div>
  );
}

export function Sheet({ id, turn, close }: { id: CardId; turn: Handling["turn"]; close(): void }) {
  const card = useTable().components.Card[id];
  const { term } = useNames();
  const favors = t("Playing it makes this suit the favored one.");
  const suits = ["political", "intelligence", "economic", "military"];
  return (
    <Dialog title={t(card.name)} onClose={close}>
      <Choices id={id} turn={turn} close={close} />
      <ul class="pax-lines">
        {card.region && (
          <li>
            <b>{term(card.region)}</b> · {t("{n} {n|star|stars}", { n: card.rank })}
          </li>
        )}
        {card.suit && <TermLine id={card.suit} />}
        {card.patriot && (
          <TermLine
            id={card.patriot}
            text={t("A patriot: it gives 1 influence, and playing it makes this your coalition.")}
          />
        )}
        {[...new Set(card.impact)].map((icon) => (
          <TermLine key={icon} id={icon} {...(suits.includes(icon) && { text: favors })} />
        ))}
        {card.actions.map((deed) => (
          <TermLine key={deed} id={deed} />
        ))}
        {card.ability && <PowerLine id={card.ability} when="✦" />}
        {card.prize && (
          <TermLine
            id={card.prize}
            text={t("A prize: whoever betrays it may keep it for 1 influence.")}
          />
        )}
        {card.bought && <PowerLine id={card.bought} when={t("If bought:")} />}
        {card.discarded && <PowerLine id={card.discarded} when={t("If discarded:")} />}
        {card.kind === "check" && (
          <li>
            {t(
              "If a coalition leads by 4 blocks, its followers score 5, 3 and 1 by influence. Otherwise the most cylinders score 3 and 1.",
            )}
          </li>
        )}
      </ul>
    </Dialog>
  );
}
