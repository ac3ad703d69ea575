/** Cards: their faces, their backs, and their explanations. */

import { CardBack, type Drawings, Piece, t, useComponents } from "parlour/kit";
import type { Back, Card, Components } from "../types";
import { Art, subjectOf } from "./art";
import { figure, kindName, rating, rules } from "./words";
import "./cards.css";

/** A card as a view lists it: its id, unless it is face down. */
export type Seen = string | Back | null | undefined;

export function useCards(): (id: string) => Card {
  const cards = useComponents<Components>().Card;
  return (id) => cards[id] as Card;
}

function cardLabel(card: Card): string {
  return [t(card.name), kindName(card), figure(card)].filter(Boolean).join(", ");
}

export function Face({ card }: { card: Card }) {
  const toll = card.megatons > 0 && t("−{n}M", { n: card.millions });
  return (
    <span
      class="kit-card nw-card"
      data-kind={card.kind}
      data-card={card.id}
      role="img"
      aria-label={cardLabel(card)}
    >
      <span class="nw-card-kind">{kindName(card)}</span>
      <Art of={subjectOf(card)} />
      <span class="nw-card-figure">{figure(card)}</span>
      <span class="nw-card-name">{t(card.name)}</span>
      <span class="nw-card-corner">{toll || (card.capacity > 0 && rating(card))}</span>
    </span>
  );
}

export function FaceDown() {
  return (
    <CardBack colour="#44505c" class="nw-back">
      <svg viewBox="-10 -10 20 20" aria-hidden="true">
        <circle r="1.6" />
        {[0, 120, 240].map((angle) => (
          <path
            key={angle}
            transform={`rotate(${angle})`}
            d="M-1.4 2.4L-4.5 7.8A9 9 0 0 0 4.5 7.8L1.4 2.4A2.8 2.8 0 0 1-1.4 2.4z"
          />
        ))}
      </svg>
    </CardBack>
  );
}

export function Explanation({ card }: { card: Card }) {
  return (
    <div class="nw-explanation">
      <p>
        <strong>{t(card.name)}</strong> <span>{kindName(card)}</span>
      </p>
      <p>{rules(card).join(" ")}</p>
      {card.text && <p class="nw-flavour">{t(card.text)}</p>}
    </div>
  );
}

/** A card on the table, which explains itself when tapped. */
export function Shown({ id }: { id: Seen }) {
  const cards = useCards();
  if (typeof id !== "string") return <FaceDown />;
  const card = cards(id);
  return (
    <Piece tip={<Explanation card={card} />}>
      <Face card={card} />
    </Piece>
  );
}

/** Names alone say little, so in sentences a card has its picture and its number. */
export function chips(components: Components): Drawings {
  return {
    component(type, id, name) {
      if (type === "Sector") return <strong>{name}</strong>;
      const card = components.Card[id];
      return (
        card && (
          <bdi class="chip nw-chip" data-kind={card.kind} title={rules(card).join(" ")}>
            <Art of={subjectOf(card)} />
            {name}
            {figure(card) && <small> {figure(card)}</small>}
          </bdi>
        )
      );
    },
  };
}
