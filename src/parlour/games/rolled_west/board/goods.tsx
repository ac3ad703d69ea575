/** Wood and the three metals. Each has a shape of its own, so colour is never the only sign. */

import { type ComponentChildren, t, useComponents } from "parlour/kit";
import type { Components } from "../types";

const DRAWINGS: Record<string, ComponentChildren> = {
  wood: [
    <path key="bark" d="M5 13 16 4a5 5 0 0 1 6 7l-11 9z" fill="#7b4a23" />,
    <circle key="end" cx="7.5" cy="16.5" r="5" fill="#e9c48a" />,
    <circle key="ring" cx="7.5" cy="16.5" r="1.8" fill="none" />,
  ],
  copper: [
    <circle key="coin" cx="12" cy="12" r="9.5" fill="#dd7440" />,
    <circle key="rim" cx="12" cy="12" r="5.5" fill="#f09d6c" stroke="#9a431b" />,
  ],
  silver: [
    <path key="side" d="M5 7h14l3.5 12h-21z" fill="#b4bfc9" />,
    <path key="top" d="M5 7h14l-1.5 5h-11z" fill="#f1f5f8" />,
  ],
  gold: [
    <path key="nugget" d="m9 3 9 2 4 8-5 8H7l-5-8z" fill="#f6c626" />,
    <path key="facet" d="m9 3 1 7 8-5m-8 5-3 11m3-11 12 3" fill="none" stroke="#b98506" />,
  ],
};

export function Good({ of, label }: { of: string; label?: string }) {
  return (
    <svg
      class="west-good"
      viewBox="0 0 24 24"
      role="img"
      aria-label={label}
      aria-hidden={!label}
      stroke="#3b2412"
      stroke-width="1.3"
      stroke-linejoin="round"
    >
      {DRAWINGS[of]}
    </svg>
  );
}

export const usePrinted = () => useComponents<Components>();

export function Goods({ of }: { of: string[] }) {
  const { Resource } = usePrinted();
  return (
    <span class="west-goods">
      {of.map((id, at) => (
        <Good key={at} of={id} label={t(Resource[id]?.name ?? id)} />
      ))}
    </span>
  );
}
