/** A card's face and back, and what it does in words. */

import { CardBack, t, useComponents } from "parlour/kit";
import type { Card, Components } from "../types";
import { Amount, Icon, signed } from "./icons";
import { Scene } from "./scenes";

export function useCards(): (id: string) => Card {
  const cards = useComponents<Components>().Card as Record<string, Card>;
  return (id) => cards[id] as Card;
}

export const kindName = (card: Card) =>
  ({ local: t("Local disaster"), global: t("Global disaster"), bonus: t("Bonus") })[card.kind];

const special = (card: Card) =>
  ({
    none: null,
    raze: t("One temple is destroyed. The target must have one."),
    discard: t("Each discards a card of their choice."),
    roll_sorrow: t("Each rolls a die, and loses that much happiness."),
    roll_joy: t("Roll a die, and gain that much happiness."),
    roll_prayer: t("Each rolls a die, and gains that much prayer."),
    roll_families: t("Roll a die, and convert that many atheist families."),
    leader: t("If you have no leader, one of your families becomes one."),
    amulet: t("Keep it. Give it up later to lose no family to one card."),
    temple: t("Keep it. It adds 1 prayer and 1 happiness at the end of each round."),
  })[card.effect];

export function explain(card: Card): string[] {
  const whom = {
    local: t("It strikes one other religion, which you choose when it takes effect."),
    global: t("It strikes every religion, yours too."),
    bonus: null,
  };
  return [
    whom[card.kind],
    card.happiness && t("Happiness: {amount}.", { amount: signed(card.happiness) }),
    card.prayer && t("Prayer: {amount}.", { amount: signed(card.prayer) }),
    card.leave && t("{n} {n|family turns|families turn} atheist.", { n: card.leave }),
    card.die && t("{n} {n|family dies|families die}.", { n: card.die }),
    special(card),
  ].filter((line) => typeof line === "string");
}

const MARKS = {
  none: null,
  raze: ["−1", "temple"],
  discard: ["−1", "card"],
  roll_sorrow: ["−⚄", "sad"],
  roll_joy: ["+⚄", "happy"],
  roll_prayer: ["+⚄", "prayer"],
  roll_families: ["+⚄", "family"],
  leader: ["+", "leader"],
  amulet: ["+1", "amulet"],
  temple: ["+1", "temple"],
} as const;

export function Face({ card }: { card: Card }) {
  const mark = MARKS[card.effect];
  const label = t("{name}, costs {cost} prayer", { name: t(card.name), cost: card.cost });
  return (
    <span class="kit-card kalua-card" data-kind={card.kind} role="img" aria-label={label}>
      <Scene id={card.id} />
      <span class="kalua-cost">
        {card.cost}
        <Icon of="prayer" />
      </span>
      <svg class="kalua-reach" viewBox="-10 -10 20 20" aria-hidden="true">
        {card.kind === "bonus" ? (
          <path d="M0-5V5M-5 0H5" stroke-width="2.5" />
        ) : card.kind === "local" ? (
          <path d="M0-8v5m0 6v5M-8 0h5m6 0h5M5 0A5 5 0 0 0-5 0 5 5 0 0 0 5 0" />
        ) : (
          <path d="M-7 0H7A7 7 0 0 0-7 0 7 7 0 0 0 7 0M0-7q6 7 0 14-6-7 0-14" />
        )}
      </svg>
      <span class="kalua-name">{t(card.name)}</span>
      <span class="kalua-effects">
        {card.happiness !== 0 && (
          <Amount of={card.happiness > 0 ? "happy" : "sad"}>{signed(card.happiness)}</Amount>
        )}
        {card.prayer > 0 && <Amount of="prayer">{signed(card.prayer)}</Amount>}
        {card.leave > 0 && <Amount of="atheist">{card.leave}</Amount>}
        {card.die > 0 && <Amount of="skull">{card.die}</Amount>}
        {mark && (
          <span class="kalua-amount" dir="ltr">
            {mark[0].replace("⚄", "")}
            {mark[0].endsWith("⚄") && <Icon of="die" />}
            <Icon of={mark[1]} />
          </span>
        )}
      </span>
    </span>
  );
}

export const backName = (deck: unknown) =>
  deck === "bonus" ? t("a bonus card") : t("a disaster card");

export function Back({ deck }: { deck: string }) {
  const bonus = deck === "bonus";
  return (
    <CardBack colour={bonus ? "#1f7a55" : "#8d2f2a"} label={backName(deck)}>
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        {bonus ? (
          <path d="M0-10l2 5 5-2-2 5 5 2-5 2 2 5-5-2-2 5-2-5-5 2 2-5-5-2 5-2-2-5 5 2z" />
        ) : (
          <path d="M2-10L-6 2h5l-2 8L6-3H1l3-7z" />
        )}
      </svg>
    </CardBack>
  );
}
