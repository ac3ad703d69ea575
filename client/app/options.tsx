/** Fields for a table's options and a player's preferences. */

import { type Args, type Json, plain, Say, t, useId } from "parlour/kit";
import type { OptionInfo } from "../generated/wire";
import { same } from "../kit/move";

/** The options that apply at this player count, given the values of the others. */
export function applicable(options: OptionInfo[], values: Args, players: number): OptionInfo[] {
  const applies = (option: OptionInfo, depth: number): boolean =>
    (option.players?.includes(players) ?? true) &&
    Object.entries(option.when ?? {}).every(([name, allowed]) => {
      const other = options.find((candidate) => candidate.name === name);
      const set = other && depth < options.length && applies(other, depth + 1);
      const value = (set ? values[name] : undefined) ?? other?.default;
      return allowed.some((candidate) => same(candidate, value));
    });
  return options.filter((option) => applies(option, 0));
}

/** An option's value, as a sentence's argument. */
export function valueLabel(option: OptionInfo, value: Json): Json {
  return option.values?.find((entry) => same(entry.value, value))?.label ?? value;
}

/** One of the site's own questions, in the shape of a game's option. */
export function listOf(
  label: string,
  choices: [value: string | number | null, text: string][],
): OptionInfo {
  const values = choices.map(([value, text]) => ({ value, label: { text } }));
  return { name: label, kind: "list", default: null, label: { text: label }, values };
}

interface FieldProps {
  option: OptionInfo;
  value: Json;
  onChange(value: Json): void;
}

function Control({ option, value, onChange, id }: FieldProps & { id: string }) {
  const shared = { id, "aria-describedby": option.help ? `${id}-help` : undefined };
  if (option.kind === "switch") {
    return (
      <input
        {...shared}
        type="checkbox"
        checked={value === true}
        onChange={(event) => onChange(event.currentTarget.checked)}
      />
    );
  }
  if (option.kind === "number") {
    return (
      <input
        {...shared}
        class="field"
        type="number"
        required
        min={option.least ?? undefined}
        max={option.most ?? undefined}
        defaultValue={String(value)}
        onInput={({ currentTarget: input }) => input.value && onChange(input.valueAsNumber)}
      />
    );
  }
  const values = option.values ?? [];
  return (
    <select
      {...shared}
      class="field"
      onChange={(event) => onChange(values[event.currentTarget.selectedIndex]?.value)}
    >
      {values.map((entry) => (
        <option key={JSON.stringify(entry.value)} selected={same(entry.value, value)}>
          {plain(entry.label)}
        </option>
      ))}
    </select>
  );
}

export function OptionField(props: FieldProps) {
  const id = useId();
  const { label, help, kind } = props.option;
  return (
    <div class={`option option-${kind}`}>
      <label for={id}>
        <Say sentence={label} />
      </label>
      <Control {...props} id={id} />
      {help && (
        <p class="hint" id={`${id}-help`}>
          <Say sentence={help} />
        </p>
      )}
    </div>
  );
}

export function HintsField({ value, onChange }: Omit<FieldProps, "option">) {
  const option: OptionInfo = {
    name: "hints",
    kind: "switch",
    default: false,
    label: { text: t("Allow hints") },
    help: { text: t("Any player may ask a bot what it would do.") },
  };
  return <OptionField option={option} value={value} onChange={onChange} />;
}
