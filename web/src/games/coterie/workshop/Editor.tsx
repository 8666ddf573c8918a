// Edits Coterie's rules file: the studs on each tile of a hand, and the first seat's bonus.

import type { EditorProps, Rules } from "../../../play/rules/editor";
import { Stepper } from "../../../ui/Stepper";
import { Tile } from "../components/Tile";
import { type CoterieForm, forms } from "./form.gen";
import "./editor.css";

type Values = Pick<CoterieForm, "budgets" | "bonus">;

const formOf = (variant: string) => forms[variant] as CoterieForm;
const NAMES = { budgets: "Studs", bonus: "Bonus" };

function differences(variant: string, rules: Rules): [keyof Values, unknown][] {
  const form = formOf(variant);
  const keys = Object.keys(NAMES) as (keyof Values)[];
  return keys
    .filter((key) => String(rules[key] ?? form[key]) !== String(form[key]))
    .map((key) => [key, rules[key]]);
}

export function changed(variant: string, rules: Rules): string[] {
  return differences(variant, rules).map(([key]) => NAMES[key]);
}

/** One way in which the studs might be dealt: in turn around the sides. */
function example(studs: number, first: number): number[] {
  return [0, 1, 2, 3].map((side) => Math.floor((studs + ((side + first) % 4)) / 4));
}

export function Editor({ variant, rules, onChange }: EditorProps) {
  const form = formOf(variant);
  const { budgets, bonus }: Values = { ...form, ...rules };
  const set = (values: Partial<Values>) =>
    onChange(Object.fromEntries(differences(variant, { ...rules, ...values })));
  return (
    <div class="coterie-editor">
      <section class="card padded">
        <h2>Studs on each tile</h2>
        <p class="note">Both hands get these eight tiles. Each deal spreads the studs afresh.</p>
        <ul class="budgets">
          {budgets.map((studs, index) => (
            <li key={index} data-changed={studs !== form.budgets[index]}>
              <Tile face={{ side: "jade", notches: example(studs, index), sigil: [] }} />
              <Stepper
                label={`Studs on tile ${index + 1}`}
                value={studs}
                least={0}
                most={form.most_budget}
                onChange={(next) =>
                  set({ budgets: budgets.map((each, at) => (at === index ? next : each)) })
                }
              />
            </li>
          ))}
        </ul>
      </section>
      <section class="card padded bonus" data-changed={bonus !== form.bonus}>
        <div>
          <h2>Bonus</h2>
          <p class="note">Points for moving first. Standard:&nbsp;{form.bonus}.</p>
        </div>
        <Stepper
          label="Bonus"
          value={bonus}
          least={-form.most_bonus}
          most={form.most_bonus}
          onChange={(next) => set({ bonus: next })}
        />
      </section>
    </div>
  );
}
