import type { Signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import "./options.css";

interface Props<T> {
  legend: string;
  options: { value: T; title: string; blurb?: string; mark?: ComponentChildren }[];
  value: T;
  onChange(value: T): void;
  /** Lays the options out in a row, and shows only the selected option's blurb. */
  inRow?: boolean;
}

/** The props that make a control show and change a setting. */
export const boundTo = <T,>(setting: Signal<T>) => ({
  value: setting.value,
  onChange(value: T) {
    setting.value = value;
  },
});

export function Options<T>({ legend, options, value, onChange, inRow }: Props<T>) {
  return (
    <fieldset class={inRow ? "options in-row" : "options"}>
      <legend>{legend}</legend>
      <div>
        {options.map((option) => (
          <label key={option.title}>
            <input
              type="radio"
              name={legend}
              checked={option.value === value}
              onChange={() => onChange(option.value)}
              // The option that is shown may be only a fallback, so choosing it again counts too.
              onClick={() => option.value === value && onChange(value)}
            />
            <b>{option.title}</b> {option.mark} {!inRow && <small>{option.blurb}</small>}
          </label>
        ))}
      </div>
      {inRow && <p aria-live="polite">{options.find((option) => option.value === value)?.blurb}</p>}
    </fieldset>
  );
}
