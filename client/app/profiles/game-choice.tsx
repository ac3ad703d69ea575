/** The games of a profile, as buttons. Someone who plays the whole shelf would fill a phone. */

import { t, useState } from "parlour/kit";
import type { ComponentChildren } from "preact";

const AT_FIRST = 6;

interface Props<Item> {
  items: Item[];
  chosen: string;
  choose(game: string): void;
  label(item: Item): ComponentChildren;
}

export function GameChoice<Item extends { game: string }>(props: Props<Item>) {
  const { items, chosen, choose, label } = props;
  const [all, setAll] = useState(false);
  return (
    <div class="row">
      {(all ? items : items.slice(0, AT_FIRST)).map((item) => (
        <button
          key={item.game}
          type="button"
          class="button small"
          aria-pressed={item.game === chosen}
          onClick={() => choose(item.game)}
        >
          {label(item)}
        </button>
      ))}
      {items.length > AT_FIRST && (
        <button
          type="button"
          class="button small quiet"
          aria-expanded={all}
          onClick={() => setAll(!all)}
        >
          {all ? t("Show fewer") : t("Show all {count}", { count: items.length })}
        </button>
      )}
    </div>
  );
}
