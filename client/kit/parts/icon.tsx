/** A small drawing that stands in a line of text. */

import type { ComponentChildren } from "preact";
import { classes } from "./classes";
import "./icon.css";

export interface IconProps {
  /** What a screen reader says. Without it the icon is decoration. */
  label?: string | undefined;
  /** Its `currentColor`. */
  colour?: string | undefined;
  /** Becomes `data-of`, for the stylesheet. */
  of?: string;
  class?: string;
  /** SVG in a square of 24. */
  children: ComponentChildren;
}

export function Icon({ label, colour, of, class: own, children }: IconProps) {
  const named = label ? { role: "img" as const, "aria-label": label } : { "aria-hidden": true };
  const looks = { class: classes("kit-symbol", own), style: { color: colour }, "data-of": of };
  return (
    // biome-ignore lint/a11y/noSvgWithoutTitle: it is labelled or hidden.
    <svg viewBox="0 0 24 24" {...looks} {...named}>
      {children}
    </svg>
  );
}
