/** Six regions and the nine borders between them. */

import { t } from "parlour/kit";
import { Icon, Stacks, useNames } from "./art";
import { useTable } from "./table";
import type { Targets } from "./targets";

const CENTRES: Record<string, [number, number]> = {
  transcaspia: [14, 21],
  kabul: [50, 21],
  punjab: [86, 21],
  persia: [14, 79],
  herat: [50, 79],
  kandahar: [86, 79],
};
const BORDERS = [
  ...["transcaspia-kabul", "kabul-punjab", "persia-herat", "herat-kandahar", "transcaspia-persia"],
  ...["transcaspia-herat", "kabul-herat", "kabul-kandahar", "punjab-kandahar"],
];

const ends = (place: string) => place.split("-").map((region) => CENTRES[region] ?? [0, 0]);

function Place({ place, targets }: { place: string; targets: Targets }) {
  const { view, api } = useTable();
  const names = useNames();
  const points = ends(place);
  const middle = (axis: number) =>
    `${points.reduce((sum, at) => sum + (at[axis] ?? 0), 0) / points.length}%`;
  const [tokens, ruler] = [view.tokens.filter(({ at }) => at === place), view.rulers[place]];
  const ruled = typeof ruler === "number";
  const name = place.split("-").map(names.term).join(" – ");
  const label = [
    name,
    ruled && t("Ruled by {name}", { name: names.leader(ruler) }),
    ...tokens.map(names.token),
  ]
    .filter(Boolean)
    .join(". ");
  return (
    <button
      type="button"
      class={points.length > 1 ? "pax-border" : "pax-region"}
      style={{
        left: middle(0),
        top: middle(1),
        "--ruler": ruled ? names.colour(ruler) : undefined,
      }}
      data-place={place}
      data-name={points.length > 1 ? undefined : name}
      data-legal={targets.can(place) || undefined}
      data-picked={targets.isPicked(place) || undefined}
      aria-label={label}
      onClick={() => (targets.waiting ? targets.pick(place) : api.tell(label))}
    >
      <Stacks tokens={tokens} />
      {ruled && (
        <span class="pax-ruler">
          <Icon of="political" colour={names.colour(ruler)} />
        </span>
      )}
    </button>
  );
}

export function Lands({ targets }: { targets: Targets }) {
  return (
    <div class="pax-map" dir="ltr">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {BORDERS.map((border) => (
          <path key={border} d={`M${ends(border).join("L")}`} />
        ))}
      </svg>
      {[...Object.keys(CENTRES), ...BORDERS].map((place) => (
        <Place key={place} place={place} targets={targets} />
      ))}
    </div>
  );
}
