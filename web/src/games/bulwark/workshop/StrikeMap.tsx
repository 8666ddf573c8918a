import { useState } from "preact/hooks";
import { Button } from "../../../ui/Button";
import { Glyph } from "../components/Crystal";
import { damageAt, withDamage } from "./edits";
import type { BulwarkForm, FormUnit } from "./form.gen";

const ARROWS: Record<string, [right: number, forward: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};
/** The cells shown at first. They hold every standard strike, and are large enough for a thumb. */
const NEAR = { columns: [-2, -1, 0, 1, 2], rows: [3, 2, 1, 0, -1] };

function place(right: number, forward: number): string {
  const steps = { ahead: forward, behind: -forward, right, left: -right };
  const taken = Object.entries(steps).filter(([, count]) => count > 0);
  return taken.map(([way, count]) => `${count} ${way}`).join(" and ");
}

interface Props {
  form: BulwarkForm;
  unit: FormUnit;
  onChange(unit: FormUnit): void;
}

/** The cells around a unit, where a press adds a stud or takes one off. */
export function StrikeMap({ form, unit, onChange }: Props) {
  const [step, setStep] = useState(1);
  const [cursor, setCursor] = useState("0,1");
  const [refusal, setRefusal] = useState("");
  const reachesFar = unit.strikes.some(
    ([x = 0, y = 0]) => !NEAR.columns.includes(x) || !NEAR.rows.includes(y),
  );
  const [widened, setWidened] = useState(reachesFar);
  const wide = widened || reachesFar;
  const all = Array.from({ length: 2 * form.reach + 1 }, (_, index) => index - form.reach);
  const { columns, rows } = wide ? { columns: all, rows: [...all].reverse() } : NEAR;

  function set(right: number, forward: number, damage: number) {
    const next = withDamage(form, unit, [right, forward, damage]);
    setRefusal(typeof next === "string" ? next : "");
    if (typeof next !== "string") onChange(next);
  }

  function onKey(event: KeyboardEvent, right: number, forward: number) {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const after = (steps: number) => `${right + steps * arrow[0]},${forward + steps * arrow[1]}`;
      const target = after(after(1) === "0,0" ? 2 : 1);
      const map = (event.currentTarget as HTMLElement).parentElement;
      map?.querySelector<HTMLElement>(`[data-strike="${target}"]`)?.focus();
    } else if (/^\d$/.test(event.key)) set(right, forward, Number(event.key));
    else if (event.key === "Backspace" || event.key === "Delete") set(right, forward, 0);
    else return;
    event.preventDefault();
  }

  function cell(right: number, forward: number) {
    const key = `${right},${forward}`;
    if (key === "0,0") return <Glyph key={key} unit={unit.name} side="jade" />;
    const damage = damageAt(unit, right, forward);
    // The damage is a description, since a button whose label changes ignores a quick second press.
    return (
      <button
        key={key}
        type="button"
        aria-label={place(right, forward)}
        aria-describedby={`damage-${key}`}
        data-strike={key}
        data-damage={damage}
        tabIndex={key === cursor ? 0 : -1}
        onFocus={() => setCursor(key)}
        onClick={() => set(right, forward, damage + step)}
        onKeyDown={(event) => onKey(event, right, forward)}
      >
        {Array.from({ length: damage }, (_, index) => (
          <i key={index} />
        ))}
        <span class="unseen" id={`damage-${key}`} aria-live="polite">
          {damage} damage
        </span>
      </button>
    );
  }

  const tool = (value: number, title: string) => (
    <Button
      aria-pressed={step === value}
      data-tool={title.toLowerCase()}
      onClick={() => setStep(value)}
    >
      {title}
    </Button>
  );

  return (
    <>
      <fieldset
        class="strike-map"
        aria-label="Strikes. Arrows move, and a digit sets the damage."
        style={{ "--columns": columns.length }}
      >
        {rows.flatMap((forward) => columns.map((right) => cell(right, forward)))}
      </fieldset>
      <div class="map-tools">
        {tool(1, "Add")}
        {tool(-1, "Remove")}
        <Button
          aria-pressed={wide}
          aria-disabled={reachesFar}
          data-tool="wide"
          onClick={() => {
            setWidened(reachesFar || !wide);
            setCursor("0,1");
          }}
        >
          Far cells
        </Button>
      </div>
      <p class={refusal ? "map-note refused" : "map-note"} role="status">
        {refusal || `Press a cell to ${step > 0 ? "add" : "remove"} a stud. Each deals 1 damage.`}
      </p>
    </>
  );
}
