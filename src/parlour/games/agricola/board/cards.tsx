/** Occupations and improvements: in hand, in play and on offer. */

import { type Picker, Row, Say, t, useMove } from "parlour/kit";
import type { CardId } from "../types";
import { Amounts } from "./art";
import { usePaid, useTable } from "./table";

export function CardFace({ id }: { id: CardId }) {
  const { name, kind, text, cost, points, needs, passes } = useTable().components.Card[id];
  return (
    <span class="agr-card" data-kind={kind}>
      <b>{t(name)}</b>
      <span class="agr-terms">
        <Amounts goods={cost} />
        {needs && <i>{t("Needs: {what}", { what: t(needs) })}</i>}
      </span>
      <span>
        <Say text={t(text)} /> {passes && <i>{t("Then pass it to your left.")}</i>}
      </span>
      {points !== 0 && (
        <span class="agr-points" role="img" aria-label={t("{n} {n|point|points}", { n: points })}>
          {points}
        </span>
      )}
    </span>
  );
}

export function Shelf({
  label,
  cards,
  picker,
}: {
  label: string;
  cards: readonly unknown[];
  picker?: Picker | undefined;
}) {
  const known = cards.filter((card): card is CardId => typeof card === "string");
  if (known.length === 0) return null;
  return (
    <section class="agr-shelf">
      <h2>{label}</h2>
      <Row
        label={label}
        items={known}
        {...(picker && { picker })}
        draw={(id) => <CardFace id={id} />}
      />
    </section>
  );
}

export function Cards() {
  const { view, seat, components } = useTable();
  const play = usePaid("play", "card");
  const keep = useMove("keep", { confirm: true });
  const choose = useMove("choose");
  const me = view.players[seat ?? -1];
  const order = (card: unknown) => Object.keys(components.Card).indexOf(String(card));
  const sorted = (cards: readonly unknown[] = []) => [...cards].sort((a, b) => order(a) - order(b));
  const showing = (move: typeof play) => ({
    can: move.can,
    pick: move.pick,
    isPicked: (card: unknown) =>
      move.isPicked(card) || Object.values(move.args).flat().includes(card),
  });
  return (
    <div class="agr-cards">
      <Shelf
        label={t("Choose from these")}
        cards={sorted(me?.packet)}
        picker={showing(choose.offer ? choose : keep)}
      />
      <Shelf label={t("Your hand")} cards={sorted(me?.hand)} picker={showing(play)} />
      <Shelf label={t("Major improvements")} cards={view.majors} picker={showing(play)} />
    </div>
  );
}
