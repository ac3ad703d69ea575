import {
  type BoardProps,
  defineBoard,
  ExtraPanel,
  InPlayerPanel,
  playSound,
  Tooltip,
  t,
  useEvents,
  useMove,
  useState,
} from "parlour/kit";
import { GOODS, Good, Goods, Marker } from "./board/art";
import { City } from "./board/city";
import { useTable } from "./board/table";
import { ForSale, Tower } from "./board/tower";
import type { Company, GameEvent, View } from "./types";

function useAnimation(): void {
  useEvents<View, GameEvent>(async (event, stage) => {
    const { view } = stage;
    if (event.kind === "Booked" && event.place) {
      stage.show({ ...view, booked: { ...view.booked, [event.place]: event.by } });
      playSound("place");
      await stage.wait(350);
    } else if (event.kind === "Built") {
      playSound("card");
      await stage.wait(350);
    }
  });
}

function Status() {
  const { view, components, term } = useTable();
  const [now, next] = view.economies.slice(view.round - 1);
  const event = view.event && components.Tile[view.event];
  return (
    <div class="gf-status">
      <b>{t("Round {n} of 7", { n: view.round })}</b>
      {now && <span data-economy={now}>{term(now)}</span>}
      {next && <span data-economy={next}>{t("Next: {economy}", { economy: term(next) })}</span>}
      <span>
        {t("Hiring:")} <Goods money={view.wage} info={view.wage} />
      </span>
      {view.era && (
        <Tooltip tip={view.economies.map(term).join(" → ")}>
          {t(components.Era[view.era].name)}
        </Tooltip>
      )}
      {event && <Tooltip tip={t(event.text)}>{t(event.name)}</Tooltip>}
      <ol class="gf-popularity" aria-label={t("Popularity")} dir="ltr">
        {Array.from({ length: 9 }, (_, space) => (
          <li key={space}>
            {view.order
              .filter((who) => view.companies.at(who)?.popularity === space)
              .toReversed()
              .map((who) => (
                <Marker key={who} who={who} />
              ))}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Figures({ company }: { company: Company }) {
  const { view } = useTable();
  const { money, info, supply, time, staff, untrained, automa, who } = company;
  if (automa) return <Goods all time={time} />;
  const income = view.books[who]?.income ?? 0;
  return (
    <span class="gf-figures">
      <Goods all time={time} money={money} info={info} supply={supply} />
      <small>
        {t("Staff {staff} ({untrained} untrained) · Income {income}", { staff, untrained, income })}
      </small>
    </span>
  );
}

function Board({ view, seat, prompt }: BoardProps<View, GameEvent>) {
  useAnimation();
  const { nameOf } = useTable();
  const [looked, look] = useState<{ who: number; at: number | undefined } | null>(null);
  const moves = { work: useMove("work"), remodel: useMove("remodel") };
  // A new prompt brings the viewer's own company back.
  const who = looked && looked.at === prompt?.id ? looked.who : (seat ?? 0);
  const company = view.companies.at(who);
  return (
    <div class="gf">
      <Status />
      <City />
      <section class="gf-company">
        <div class="gf-tabs">
          {view.companies.map((one) => (
            <button
              key={one.who}
              type="button"
              aria-pressed={one.who === who}
              onClick={() => look({ who: one.who, at: prompt?.id })}
            >
              {nameOf(one.who)}
            </button>
          ))}
        </div>
        {company && <Figures company={company} />}
        {company && <Tower company={company} moves={who === seat ? moves : null} />}
      </section>
      <ForSale />
      {view.companies.map((one) =>
        one.automa ? (
          <ExtraPanel
            key={one.who}
            name={nameOf(one.who)}
            score={view.books.at(one.who)?.prestige ?? 0}
          >
            <Figures company={one} />
          </ExtraPanel>
        ) : (
          <InPlayerPanel key={one.who} seat={one.who}>
            <Figures company={one} />
          </InPlayerPanel>
        ),
      )}
    </div>
  );
}

export const mount = defineBoard(Board, {
  component: (_kind, _id, name) => <b>{name}</b>,
  icon: (id) => (id in GOODS ? <Good of={id} /> : undefined),
});
