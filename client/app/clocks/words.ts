/** Speeds, lengths of time and times of day, in the reader's language. */

import { t } from "parlour/kit";
import type { Clock } from "../../generated/wire";

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const language = () => document.documentElement.lang;

export function speedName(speed: Clock["speed"]): string {
  if (speed === "fast") return t("Live, fast");
  if (speed === "normal") return t("Live, normal");
  if (speed === "slow") return t("Live, slow");
  if (speed === "1/2") return t("1 move in 2 days");
  return t("{n} {n|move|moves} a day", { n: Number.parseInt(speed, 10) });
}

export const timeoutNames = (): [NonNullable<Clock["timeout"]>, string][] => [
  ["ask", t("The others decide")],
  ["skip", t("Skip the turn")],
  ["expel", t("Expel the player")],
];

function unit(count: number, name: string): string {
  const style = { style: "unit", unit: name, unitDisplay: "narrow" } as const;
  return new Intl.NumberFormat(language(), style).format(count);
}

/** As a clock's face shows it: 4:05, 3h 20m, 2d 4h. */
export function remaining(milliseconds: number): string {
  const left = Math.max(0, Math.ceil(milliseconds / SECOND) * SECOND);
  const part = (size: number, within = Infinity) => Math.floor((left % within) / size);
  if (left >= DAY) return `${unit(part(DAY), "day")} ${unit(part(HOUR, DAY), "hour")}`;
  if (left >= HOUR) return `${unit(part(HOUR), "hour")} ${unit(part(MINUTE, HOUR), "minute")}`;
  const seconds = part(SECOND, MINUTE).toLocaleString(language(), { minimumIntegerDigits: 2 });
  return `${part(MINUTE).toLocaleString(language())}:${seconds}`;
}

export const dayName = (at: number) =>
  new Date(at).toLocaleDateString(language(), { day: "numeric", month: "short" });

export const dateName = (at: number) =>
  new Date(at).toLocaleDateString(language(), { dateStyle: "medium" });

export const momentName = (at: number) =>
  new Date(at).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });

export const minuteName = (minute: number) =>
  new Date(minute * MINUTE).toLocaleTimeString(language(), { timeStyle: "short", timeZone: "UTC" });

/** Between minutes after midnight and the value of a time field. */
export const toTimeField = (minute: number) =>
  new Date(minute * MINUTE).toISOString().slice(11, 16);
export const fromTimeField = (value = "") => Date.parse(`1970-01-01T${value}Z`) / MINUTE;

export const ownZone = () => Intl.DateTimeFormat().resolvedOptions().timeZone;

export function zones(chosen: string): [string, string][] {
  const names = [...new Set([chosen, ...Intl.supportedValuesOf("timeZone")])].sort();
  return names.map((name) => [name, name.replaceAll("_", " ")]);
}
