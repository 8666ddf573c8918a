// Changes to Bulwark's rules file, which holds only what differs from the standard rules.

import type { BulwarkForm, FormUnit } from "./form.gen";

type UnitValues = Pick<FormUnit, "health" | "shot" | "strikes">;

export type RulesFile = Partial<Pick<BulwarkForm, "extra" | "tie_break">> & {
  units?: ({ name: string } & Partial<UnitValues>)[];
};

const inOrder = (strikes: number[][]) =>
  [...strikes].sort(([x = 0, y = 0], [right = 0, forward = 0]) => y - forward || x - right);

export function unitIn(rules: RulesFile, standard: FormUnit): FormUnit {
  return { ...standard, ...rules.units?.find(({ name }) => name === standard.name) };
}

/** The rules without anything that is as standard. */
export function shortest(form: BulwarkForm, rules: RulesFile): RulesFile {
  const { extra = form.extra, tie_break = form.tie_break } = rules;
  const units = form.units
    .map((standard) => {
      const { name, health, shot, strikes } = unitIn(rules, standard);
      return {
        name,
        ...(health !== standard.health && { health }),
        ...(shot !== standard.shot && { shot }),
        ...(String(inOrder(strikes)) !== String(inOrder(standard.strikes)) && { strikes }),
      };
    })
    .filter((entry) => Object.keys(entry).length > 1);
  return {
    ...(units.length > 0 && { units }),
    ...(extra !== form.extra && { extra }),
    ...(tie_break !== form.tie_break && { tie_break }),
  };
}

export function withUnit(form: BulwarkForm, rules: RulesFile, unit: FormUnit): RulesFile {
  return shortest(form, { ...rules, units: [unit, ...(rules.units ?? [])] });
}

export function damageAt({ strikes }: FormUnit, right: number, forward: number): number {
  return strikes.find(([x, y]) => x === right && y === forward)?.[2] ?? 0;
}

/** The unit with this damage on one cell, or else a sentence that says why that cannot be. */
export function withDamage(
  form: BulwarkForm,
  unit: FormUnit,
  [right, forward, damage]: [number, number, number],
): FormUnit | string {
  const others = unit.strikes.filter(([x, y]) => x !== right || y !== forward);
  if (damage <= 0) return { ...unit, strikes: others };
  if (damage > form.most_damage) return `A cell holds ${form.most_damage} studs at most.`;
  if (others.length >= unit.most_strikes) {
    return `A unit strikes ${unit.most_strikes} cells at most. Empty one first.`;
  }
  return { ...unit, strikes: inOrder([...others, [right, forward, damage]]) };
}
