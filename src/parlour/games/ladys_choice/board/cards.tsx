/** An attribute as a card, as a chip in a sentence, and in words. */

import { CardBack, type Picker, plain, Row, t, useComponents } from "parlour/kit";
import type { Attribute, Components, Kind } from "../types";
import { Emblem, Heart } from "./art";
import "./cards.css";

export const faces = (cards: unknown[]) => cards.filter((card) => typeof card === "string");
export const signed = (points: number) =>
  (points < 0 ? "−" : points > 0 ? "+" : "") + plain(Math.abs(points));
const tone = ({ points }: Attribute) => (points < 0 ? "flaw" : points > 0 ? "virtue" : "neither");

export function useAttributes(): (id: string) => Attribute {
  const { Attribute: printed } = useComponents<Components>();
  return (id) => printed[id] as Attribute;
}

function kindName(kind: Kind): string {
  return {
    wealth: t("Wealth"),
    looks: t("Looks"),
    wit: t("Wit"),
    manners: t("Manners"),
    habits: t("Habits"),
    mystery: t("Mystery"),
  }[kind];
}

/** What a card does besides its points. */
export function effects(card: Attribute): string[] {
  const kind = card.cancels && kindName(card.cancels);
  return [
    card.kind === "wealth" && t("Only his best Wealth counts."),
    kind && card.points > 0 && t("Cancels his minus cards of this kind: {kind}.", { kind }),
    kind && card.points < 0 && t("Cancels his plus cards of this kind: {kind}.", { kind }),
    card.cancels_cards.length > 0 &&
      t("Cancels {cards}.", { cards: card.cancels_cards.map((name) => t(name)) }),
    card.draws > 0 && t("After the wedding he draws {n} more {n|card|cards}.", { n: card.draws }),
    card.shows_hand && t("With three or more players, a Catch who finds it sees his whole hand."),
  ].filter((line) => typeof line === "string");
}

function Effect({ card }: { card: Attribute }) {
  if (card.draws) return <span class="lady-effect">{t("Draw {n}", { n: card.draws })}</span>;
  if (card.shows_hand) return <span class="lady-effect">{t("Shows all")}</span>;
  if (!card.cancels && card.cancels_cards.length === 0) return null;
  return (
    <span class="lady-effect">
      {t("Cancels")}{" "}
      {card.cancels ? (card.points > 0 ? "−" : "+") : plain(card.cancels_cards.length)}
      {card.cancels && <Emblem kind={card.cancels} />}
    </span>
  );
}

/** Something true of one card on the table. An `aside` card doesn't count; a `doubt` may be gone. */
export interface Remark {
  word: string;
  why: string;
  look?: "aside" | "doubt";
}

export function Face({ card, remark }: { card: Attribute; remark?: Remark | undefined }) {
  const label = [t(card.name), signed(card.points), kindName(card.kind), remark?.word];
  return (
    <span
      class="lady-card"
      data-kind={card.kind}
      data-tone={tone(card)}
      data-look={remark?.look}
      role="img"
      aria-label={label.filter(Boolean).join(", ")}
    >
      <b dir="ltr">{signed(card.points)}</b>
      <Emblem kind={card.kind} />
      <span class="lady-name">{t(card.name)}</span>
      <Effect card={card} />
      {remark && <span class="lady-remark">{remark.word}</span>}
    </span>
  );
}

export function Back() {
  return (
    <CardBack colour="#27485c">
      <Heart />
    </CardBack>
  );
}

export function Explanation({ card, remark }: { card: Attribute; remark?: Remark | undefined }) {
  const worth = { kind: kindName(card.kind), points: signed(card.points) };
  return (
    <div class="lady-tip">
      <strong>{t(card.name)}</strong>
      {[t("{kind}. Dandy Points: {points}.", worth), ...effects(card), remark?.why].map(
        (line) => line && <p key={line}>{line}</p>,
      )}
    </div>
  );
}

interface CardsProps {
  label: string;
  ids: string[];
  remark?(id: string): Remark | undefined;
  picker?: Picker | undefined;
  /** Drawn as slips of one line where the board is narrow. */
  compact?: boolean;
}

/** Face-up cards, the best first and those put aside last. */
export function Cards({ label, ids, remark, picker, compact }: CardsProps) {
  const printed = useAttributes();
  const lateness = (id: string) => (remark?.(id)?.look ? 100 : 0) - printed(id).points;
  return (
    <Row
      class={compact ? "lady-cards lady-compact" : "lady-cards"}
      label={label}
      items={ids.toSorted((a, b) => lateness(a) - lateness(b) || a.localeCompare(b))}
      picker={picker}
      draw={(id) => <Face card={printed(id)} remark={remark?.(id)} />}
      tip={(id) => <Explanation card={printed(id)} remark={remark?.(id)} />}
    />
  );
}

export function Chip({ card }: { card: Attribute }) {
  return (
    <bdi class="chip lady-chip" data-tone={tone(card)}>
      {t(card.name)} <b dir="ltr">{signed(card.points)}</b>
    </bdi>
  );
}

export function putAside(worth: { cancelled: string[]; outshone: string[] }, id: string) {
  const aside = (word: string, why: string): Remark => ({ word, why, look: "aside" });
  if (worth.cancelled.includes(id)) {
    return aside(t("Cancelled"), t("Another of his cards cancels it, so it doesn't count."));
  }
  if (worth.outshone.includes(id)) {
    return aside(t("Outshone"), t("He has better Wealth, so it doesn't count."));
  }
  return undefined;
}
