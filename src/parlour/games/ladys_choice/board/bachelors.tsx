/** The four piles of the two-player game. */

import { Fan, Say, t, useBoard, useComponents } from "parlour/kit";
import type { Bachelor, Components, View } from "../types";
import { Gent } from "./art";
import { Back, Cards, faces } from "./cards";
import { Proposal, placeOf } from "./proposal";

const COLOURS = ["#a3202f", "#17767b", "#5e3c96", "#5c7028"];
const LOOKS = [5, 0, 2, 3];

export const BachelorCameo = ({ at }: { at: number }) => (
  <Gent look={LOOKS[at] ?? 0} colour={COLOURS[at]} />
);

export function useTitles(): string[] {
  const titles = useComponents<Components>().Title;
  return useBoard<View>().view.bachelors.map(({ title }) => t(titles[title]?.name ?? ""));
}

export function Pile({ man, at }: { man: Bachelor; at: number }) {
  const { view, seat } = useBoard<View>();
  const name = useTitles()[at] ?? "";
  const unseen = t("{n} seen by nobody", { n: man.unseen.length });
  const both = { word: t("Both"), why: t("Both ladies have seen it.") };
  const latest = view.deeds.at(-1);
  return (
    <div class="lady-place" data-place={placeOf(at)}>
      <div class="lady-portrait">
        <BachelorCameo at={at} />
        <div>
          <strong>{name}</strong>
          <small>{unseen}</small>
        </div>
      </div>
      <div class="lady-hidden" role="img" aria-label={unseen}>
        <Fan label={name} items={man.unseen} draw={() => <Back />} />
      </div>
      <p class="lady-news">
        {man.sides.map(
          ({ length: n }, lady) =>
            lady !== seat &&
            n > 0 && (
              <span key={lady}>
                <Say text={t("{n} seen only by {lady}")} args={{ n, lady: { seat: lady } }} />
              </span>
            ),
        )}
        {latest?.gentleman === at && (
          <span data-latest="">
            <Say text={t("Courted by {lady}")} args={{ lady: { seat: latest.seat } }} />
          </span>
        )}
      </p>
      <Cards
        compact
        label={t("What you know of {name}", { name })}
        ids={faces([...man.sides.flat(), ...man.gossip])}
        remark={(id) => (man.gossip.includes(id) ? both : undefined)}
      />
      <Proposal gentleman={at} name={name} />
    </div>
  );
}
