/** The courts round the table, and each leader's panel. */

import { ExtraPanel, InPlayerPanel, Tally, Tooltip, t } from "parlour/kit";
import type { CardId, Leader } from "../types";
import { Icon, useNames } from "./art";
import { type Handling, PowerLine, Small } from "./cards";
import { useTable } from "./table";

function Figures({ leader }: { leader: Leader }) {
  const { view } = useTable();
  const { term, colour } = useNames();
  const standing = view.standings.at(leader.who);
  if (!standing) return null;
  return (
    <>
      <Tally label={t("Rupees")} value={leader.rupees}>
        <Icon of="rupee" />
      </Tally>
      {leader.loyalty && (
        <Tally
          label={t("Influence with the {coalition} coalition", { coalition: term(leader.loyalty) })}
          value={standing.influence}
        >
          <span class="pax-block" data-side={leader.loyalty}>
            <Icon of={leader.loyalty} />
          </span>
        </Tally>
      )}
      <Tally label={t("Cylinders in play, of 10")} value={standing.cylinders}>
        <Icon of="tribe" colour={colour(leader.who)} />
      </Tally>
      <Tally label={t("What a Dominance Check would score now")} value={standing.award}>
        +
      </Tally>
    </>
  );
}

function Scheme() {
  const { view, components } = useTable();
  const { term } = useNames();
  const drawn = view.schemed.at(-1);
  if (typeof drawn !== "string") return null;
  const { name, steps, regions } = components.Scheme[drawn];
  const step = (id: string) =>
    id in components.Term ? term(id) : id === "spy_battle" ? term("battle") : t("Radicalize");
  return (
    <Tooltip
      tip={t("She takes the first two of these that she can. Her regions, in order: {regions}.", {
        regions: regions.map(term).join(", "),
      })}
    >
      <small>{`${t(name)}: ${steps.map(step).join(" › ")}`}</small>
    </Tooltip>
  );
}

export function Panel({ leader }: { leader: Leader }) {
  if (leader.who >= 0) {
    return (
      <InPlayerPanel seat={leader.who}>
        <Figures leader={leader} />
      </InPlayerPanel>
    );
  }
  return (
    <ExtraPanel name={t("Wakhan")} score={leader.points}>
      <Figures leader={leader} />
      <Scheme />
    </ExtraPanel>
  );
}

export function Court({ leader, handling }: { leader: Leader; handling: Handling }) {
  const { view } = useTable();
  const names = useNames();
  const standing = view.standings.at(leader.who);
  const known = leader.hand.filter((card): card is CardId => typeof card === "string");
  const gift = view.tokens.find(({ kind, whose }) => kind === "gift" && whose === leader.who);
  const cards = (ids: readonly CardId[]) =>
    ids.map((id) => <Small key={id} id={id} handling={handling} />);
  return (
    <section
      class="pax-court"
      data-court={leader.who}
      style={{ "--own": names.colour(leader.who) }}
    >
      <h2>
        <bdi>{names.leader(leader.who)}</bdi>
        <small>
          {t("Court {n}/{most}", { n: leader.court.length, most: standing?.court_limit })}
          {leader.who >= 0 &&
            ` · ${t("Hand {n}/{most}", { n: leader.hand.length, most: standing?.hand_limit })}`}
          {` · ${t("{n} {n|rupee|rupees}", { n: leader.rupees })}`}
        </small>
      </h2>
      <div class="pax-row">{cards(leader.court)}</div>
      {known.length > 0 && (
        <div class="pax-row pax-hand" data-name={t("Hand")}>
          {cards(known)}
        </div>
      )}
      {gift && view.active === leader.who && handling.targets.can("") && (
        <button type="button" class="button" onClick={() => handling.targets.pick("")}>
          {names.token(gift)}
        </button>
      )}
      {leader.lasting.length > 0 && (
        <ul class="pax-lines">
          {leader.lasting.map((id) => (
            <PowerLine key={id} id={id} />
          ))}
        </ul>
      )}
    </section>
  );
}
