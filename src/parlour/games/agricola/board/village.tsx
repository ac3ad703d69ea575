/** The rounds and the action spaces. */

import { plain, Row, Say, Tooltip, t, useMove } from "parlour/kit";
import type { SpaceId } from "../types";
import { Amounts, Art } from "./art";
import { useTable } from "./table";

const ROUNDS = Array.from({ length: 14 }, (_, at) => at + 1);

export function Calendar({ owner }: { owner: number }) {
  const { view } = useTable();
  const coming = view.players[owner]?.coming ?? {};
  return (
    <div class="agr-calendar">
      {ROUNDS.map((round) => {
        const harvest = view.harvests.includes(round);
        const tip = (
          <>
            {harvest
              ? t("Round {round}, and then a harvest.", { round })
              : t("Round {round}.", { round })}{" "}
            <Amounts goods={coming[round] ?? {}} />
          </>
        );
        return (
          <Tooltip key={round} tip={tip}>
            <span
              class="agr-round"
              data-now={round === view.round || undefined}
              data-past={round < view.round || undefined}
              data-harvest={harvest || undefined}
            >
              {round}
              {coming[round] && <Art of={Object.keys(coming[round])[0] ?? ""} />}
            </span>
          </Tooltip>
        );
      })}
    </div>
  );
}

function Space({ id }: { id: SpaceId }) {
  const { view, components, seats } = useTable();
  const { name, text, piles, gives, stage, only } = components.Space[id];
  const workers = view.workers[id] ?? [];
  return (
    <span
      class="agr-space"
      data-stage={stage > 0 || undefined}
      data-tile={only === "tile" || undefined}
      data-taken={workers.length > 0 || undefined}
      data-last={view.latest === id || undefined}
    >
      <b>{t(name)}</b>
      <span class="agr-pile">
        <Amounts goods={view.spaces[id] ?? {}} />
        <Amounts goods={gives} />
      </span>
      <small>
        {Object.keys(piles).length > 0 && (
          <>
            +<Amounts goods={piles} /> {t("a round")}{" "}
          </>
        )}
        <Say text={t(text)} />
      </small>
      <span class="agr-workers" data-place={`on-${id}`}>
        {workers.map((seat, at) => (
          <Art
            key={at}
            of="person"
            colour={seats[seat]?.colour.css}
            label={plain({ seat }, seats)}
          />
        ))}
      </span>
    </span>
  );
}

export function Spaces() {
  const { view, prompt } = useTable();
  const place = useMove("place");
  const reveal = useMove("reveal");
  const opening = prompt?.kind === "ChooseSpace";
  return (
    <Row
      class="agr-spaces"
      label={t("Action spaces")}
      items={(opening ? view.unopened : Object.keys(view.spaces)) as SpaceId[]}
      picker={opening ? reveal : place}
      draw={(id) => <Space id={id} />}
    />
  );
}
