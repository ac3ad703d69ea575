/** The buildings, in the order in which they act. */

import { type Move, Piece, Tooltip, t, useMove } from "parlour/kit";
import type { ComponentChildren } from "preact";
import type { SpotId, TermId } from "../types";
import { Good, Goods, Marker } from "./art";
import { useTable } from "./table";

const UPSWINGS = ["depression", "recession", "stable", "boom"];

function useSpots(building: string) {
  const { view, components } = useTable();
  return Object.entries(components.Spot)
    .map(([id, spot]) => ({ ...spot, id: id as SpotId }))
    .filter((spot) => spot.building === building && spot.companies <= view.companies.length);
}

function Building({ id, children }: { id: TermId; children: ComponentChildren }) {
  const { name, text } = useTable().components.Term[id];
  return (
    <section class="gf-building" data-building={id}>
      <h2>
        <Tooltip tip={t(text)}>{t(name)}</Tooltip>
      </h2>
      {children}
    </section>
  );
}

function Space({ id, move }: { id: SpotId; move: Move }) {
  const { view, components } = useTable();
  const { place, building, money, info, supply } = components.Spot[id];
  const empty = building === "warehouse" && !view.crates.includes(place);
  return (
    <Piece id={id} legal={move.can(id)} dimmed={empty} onPick={() => move.pick(id)}>
      <span class="gf-space">
        <Goods money={money} info={info} supply={supply} />
        {id === place && <Marker who={view.booked[place]} />}
      </span>
    </Piece>
  );
}

function Spaces({ of, move }: { of: string; move: Move }) {
  return (
    <div class="gf-row">
      {useSpots(of).map(({ id }) => (
        <Space key={id} id={id} move={move} />
      ))}
    </div>
  );
}

function Campaigns() {
  const { view, term } = useTable();
  const steps: Record<string, number> = { networking: 3, social: 2, broadcast: 1 };
  return Object.entries(view.campaigns).map(([campaign, counts]) => (
    <p key={campaign} class="gf-line">
      {t("{campaign}, a step for {n}:", { campaign: term(campaign), n: steps[campaign] ?? 0 })}
      {view.companies.flatMap(({ who }) =>
        Array.from({ length: counts.at(who) ?? 0 }, (_, at) => (
          <Marker key={`${who}-${at}`} who={who} />
        )),
      )}
    </p>
  ));
}

function Shares() {
  const { view } = useTable();
  const sell = useMove("sell");
  const upswing = UPSWINGS.indexOf(view.economies[view.round - 1] ?? "");
  return (
    <>
      <div class="gf-row gf-shares" dir="ltr">
        {view.shares.map((who, at) => (
          <Piece
            key={at}
            legal={sell.can(at)}
            onPick={sell.offer ? () => sell.pick(at) : undefined}
          >
            <span class="gf-space">
              {view.share_values[at]}
              <Marker who={who} />
            </span>
          </Piece>
        ))}
      </div>
      <p class="gf-line">
        {t("This round: climb {n}, and sell for {n} times the value.", { n: upswing })}
      </p>
    </>
  );
}

function Shelves() {
  const { view } = useTable();
  const offer = useMove("offer");
  const shelves = useSpots("retail");
  const [least, most] = view.demand;
  return (
    <>
      <div class="gf-brackets">
        {[0, 1, 2, 3].map((bracket) => (
          <div key={bracket}>
            {shelves
              .filter((shelf) => shelf.bracket === bracket)
              .map(({ id }) => (
                <Space key={id} id={id} move={offer} />
              ))}
          </div>
        ))}
      </div>
      <p class="gf-line">
        {t("Consumers: {n}", { n: least === most ? most : `${least}–${most}` })}
      </p>
    </>
  );
}

export function City() {
  const { view, term } = useTable();
  const book = useMove("book");
  return (
    <div class="gf-city">
      <Building id="consulting">
        <Spaces of="consulting" move={book} />
        <p class="gf-line">
          {t("Waiting:")}
          {view.consulted.map((who, row) => (
            <Marker key={row} who={who} />
          ))}
        </p>
      </Building>
      <Building id="agency">
        <Spaces of="agency" move={book} />
        <Campaigns />
      </Building>
      {view.companies.length > 2 && (
        <Building id="bonus">
          <p class="gf-line">
            {["remodel", "time", "supply", "money", "info"].map((bonus) => (
              <span
                key={bonus}
                class="gf-bonus"
                data-taken={view.bonuses.includes(bonus) || undefined}
              >
                {term(bonus)}
              </span>
            ))}
          </p>
        </Building>
      )}
      <Building id="warehouse">
        <Spaces of="warehouse" move={book} />
        <p class="gf-line">
          {view.crates.map((place) => (
            <Good key={place} of="supply" />
          ))}
        </p>
      </Building>
      <Building id="factory">
        <Spaces of="factory" move={book} />
      </Building>
      <Building id="exchange">
        <Spaces of="exchange" move={book} />
        <Shares />
      </Building>
      <Building id="retail">
        <Shelves />
      </Building>
      <Building id="construction">
        <Spaces of="construction" move={book} />
      </Building>
    </div>
  );
}
