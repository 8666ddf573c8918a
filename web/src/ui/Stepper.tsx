import "./stepper.css";

interface Props {
  label: string;
  value: number;
  least: number;
  most: number;
  onChange(value: number): void;
}

/** A whole number between two limits, with a button for one less and one for one more. */
export function Stepper({ label, value, least, most, onChange }: Props) {
  const button = (sign: string, name: string, next: number) => (
    <button
      type="button"
      class="button round"
      aria-label={`${label}: ${name}`}
      aria-disabled={next < least || next > most}
      data-step={name}
      onClick={() => next >= least && next <= most && onChange(next)}
    >
      {sign}
    </button>
  );
  return (
    <div class="stepper">
      {button("−", "less", value - 1)}
      <output aria-label={label}>{value}</output>
      {button("+", "more", value + 1)}
    </div>
  );
}
