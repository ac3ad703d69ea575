/** The wheel: each space's two animals, the farmers, and where a die can take them. */

import {
  DiceTray,
  type Move,
  Piece,
  SeatName,
  t,
  useBoard,
  useComponents,
  useMove,
} from "parlour/kit";
import type { Animal, Components, Farmer, View } from "../types";
import { Art } from "./art";

export const FARMERS: Farmer[] = ["red", "blue"];

export function useAnimals() {
  const animals = useComponents<Components>().Animal;
  return (id: string) => animals[id] as Animal;
}

function showing({ wheel, windows, turned }: View, space: number): string[] {
  const cover = (((space - turned) % wheel.length) + wheel.length) % wheel.length;
  const printed = wheel[space]?.split(" ") ?? [];
  return windows.slice(2 * cover, 2 * cover + 2).map((window) => printed[window - 1] ?? "");
}

/** A place on the wheel, in shares of its width. */
function at(turn: number, radius: number) {
  const angle = 2 * Math.PI * turn;
  return { left: `${50 + radius * Math.sin(angle)}%`, top: `${50 - radius * Math.cos(angle)}%` };
}

/** For each space that a farmer can reach with the chosen die, the way that takes least milk. */
function ways(view: View, walk: Move, farmer: Farmer): Map<number, number> {
  const die = Number(walk.args.die);
  const steps = walk.choice?.param === "steps" ? (walk.choice.options as number[]) : [];
  const dearestFirst = [...steps].sort((a, b) => Math.abs(b - die) - Math.abs(a - die));
  return new Map(dearestFirst.map((count) => [view.landings[farmer]?.[count - 1] ?? 0, count]));
}

export function Wheel() {
  const { view } = useBoard<View>();
  const animal = useAnimals();
  const walk = useMove("walk");
  const spaces = view.wheel.length;
  const names = (space: number) => showing(view, space).map((id) => t(animal(id).name));
  const dice = {
    args: walk.args,
    can: (die: unknown) => walk.starts.includes(die as number),
    isPicked: () => false,
    pick: (die: unknown) => {
      walk.reset();
      return walk.pick(die as number);
    },
  };
  const offer = (farmer: Farmer, space: number, steps: number) => {
    const args = { animals: names(space), milk: Math.abs(steps - Number(walk.args.die)) };
    const go = async () => {
      await walk.pick(steps);
      await walk.pick(farmer);
    };
    return (
      <span
        key={`${farmer}-${space}`}
        class="farms-spot farms-offer"
        data-milk={args.milk || undefined}
        style={at((space + (farmer === "red" ? -0.21 : 0.21)) / spaces, 43.5)}
      >
        <Piece
          legal
          onPick={go}
          label={
            farmer === "red"
              ? t("Walk the red farmer to {animals}, for {milk} milk", args)
              : t("Walk the blue farmer to {animals}, for {milk} milk", args)
          }
        >
          <Art of={farmer} />
        </Piece>
      </span>
    );
  };
  return (
    <div class="farms-wheel" dir="ltr">
      <div class="farms-cover" style={{ rotate: `${(360 * (view.turned + 0.5)) / spaces}deg` }} />
      {view.wheel.map((_, space) => (
        <span
          key={space}
          class="farms-spot farms-window"
          data-place={`space-${space}`}
          style={at(space / spaces, 30)}
        >
          {showing(view, space).map((id, place) => (
            <Piece key={`${id}-${place}`} label={t(animal(id).name)} tip={t(animal(id).text)}>
              <Art of={id} />
            </Piece>
          ))}
        </span>
      ))}
      {FARMERS.map((farmer) => (
        <span
          key={farmer}
          class="farms-spot farms-farmer"
          style={at((view.farmers[farmer] ?? 0) / spaces, 44)}
        >
          <Piece id={farmer} label={farmer === "red" ? t("The red farmer") : t("The blue farmer")}>
            <Art of={farmer} />
          </Piece>
        </span>
      ))}
      {FARMERS.flatMap((farmer) =>
        [...ways(view, walk, farmer)].map(([space, steps]) => offer(farmer, space, steps)),
      )}
      <div class="farms-hub">
        <DiceTray
          label={t("The dice")}
          pool={view.dice}
          picker={dice}
          tip={(_, use) => use && <SeatName seat={Number(use)} />}
        />
      </div>
    </div>
  );
}
