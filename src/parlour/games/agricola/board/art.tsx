/** The goods and the wooden pieces, each in a square of 24. */

import { Icon, type IconProps, type JSX, t } from "parlour/kit";

const beast = (coat: string, face: string, more: JSX.Element) => (
  <>
    <path d="M6 15v6M10 15v6M14 15v6" stroke-width="2.4" stroke="#3b2c20" />
    <rect x="2" y="7" width="16" height="10.5" rx="5" fill={coat} />
    <rect x="15" y="5.5" width="7.5" height="7.5" rx="3" fill={face} />
    {more}
  </>
);

const ART: Record<string, () => JSX.Element> = {
  food: () => (
    <>
      <path d="M8 8c-2-2 2-3 0-6M13 8c-2-2 2-3 0-6" fill="none" />
      <path d="M2 10h20c0 7-4 11-10 11S2 17 2 10z" fill="#f2b632" />
    </>
  ),
  wood: () => (
    <>
      <path d="M5 12 16 3c4-1 7 4 5 7L11 20z" fill="#8a5a2b" />
      <circle cx="7.5" cy="16.5" r="5.2" fill="#dcae72" />
      <circle cx="7.5" cy="16.5" r="2" fill="none" />
    </>
  ),
  clay: () => <path d="M2 13h10v7H2zm10 0h10v7H12zM7 6h10v7H7z" fill="#d9663b" />,
  reed: () => (
    <>
      <path d="M12 22V8M10 22 6 9M14 22l4-13" stroke="#5c7a3a" stroke-width="1.8" />
      <path
        d="M10.3 2h3.4v9h-3.4zM3 5l3.2-1 2.4 8-3.2 1zM21 5l-3.2-1-2.4 8 3.2 1z"
        fill="#f6efd9"
      />
    </>
  ),
  stone: () => <path d="m2 17 3-9 8-4 7 4 2 9-5 3H7zm3-9 7 4 8-4m-8 4v8" fill="#8d9299" />,
  grain: () => (
    <path
      d="M12 23V9m0 0c-4-3-2-6 0-8 2 2 4 5 0 8zm0 5C6 14 5 10 5 7c4 0 7 3 7 7zm0 0c6 0 7-4 7-7-4 0-7 3-7 7zm0 6c-6 0-7-4-7-7 4 0 7 3 7 7zm0 0c6 0 7-4 7-7-4 0-7 3-7 7z"
      fill="#f7dc55"
    />
  ),
  vegetable: () => (
    <>
      <path d="m15 9 1-7m-1 7 6-6m-6 6 7-1" stroke="#3f8b35" stroke-width="2.4" />
      <path d="M2 22 10 8c4-3 9 2 6 6z" fill="#f5821f" />
    </>
  ),
  sheep: () => beast("#fff", "#4a4038", <circle cx="16.5" cy="5.5" r="2.2" fill="#fff" />),
  boar: () => beast("#45403f", "#45403f", <path d="m20 13 3-4.5v4z" fill="#fff" />),
  cattle: () =>
    beast("#a8622f", "#c98a55", <path d="m16 6-2-4 4 3m3 1 2-4-3.5 3M6 9h5v4H6z" fill="#fff" />),
  person: () => (
    <path
      d="M12 1.5a4.3 4.3 0 0 1 3 7.4l6.5 3.6-1.5 3-4-1.3L19 22.5h-5l-2-4-2 4H5l3-8.3-4 1.3-1.5-3L9 8.9a4.3 4.3 0 0 1 3-7.4z"
      fill="currentColor"
    />
  ),
  stable: () => (
    <>
      <path d="M2 11 12 3l10 8v11H2z" fill="#b8402f" />
      <path d="M8 13h8v9H8zl8 9m0-9-8 9" fill="none" stroke="#fff" />
    </>
  ),
  begging: () => <path d="M2 12h20c0 6-4 9-10 9S2 18 2 12zM7 6h10" fill="#c9c2b4" />,
  first: () => <path d="M6 23V2l15 5-15 6" fill="#ffd23f" />,
};

export function Art({ of, ...rest }: { of: string } & Pick<IconProps, "label" | "colour">) {
  return (
    <Icon class="agr-art" {...rest}>
      {ART[of]?.()}
    </Icon>
  );
}

export const isDrawn = (id: string) => id in ART;

export function nameOf(good: string): string {
  const names: Record<string, string> = {
    food: t("food"),
    wood: t("wood"),
    clay: t("clay"),
    reed: t("reed"),
    stone: t("stone"),
    grain: t("grain"),
    vegetable: t("vegetable"),
    sheep: t("sheep"),
    boar: t("boar"),
    cattle: t("cattle"),
  };
  return names[good] ?? good;
}

export function Amounts({ goods }: { goods: Partial<Record<string, number>> }) {
  return (
    <>
      {Object.entries(goods).map(([good, amount]) => (
        <span key={good} class="agr-amount">
          {amount}
          <Art of={good} label={nameOf(good)} />
        </span>
      ))}
    </>
  );
}
