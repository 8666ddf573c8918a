import { expect, test } from "vitest";
import { unitIn, withDamage, withUnit } from "./edits";
import { type BulwarkForm, type FormUnit, forms } from "./form.gen";

const form = forms.classic as BulwarkForm;
const named = (name: string) => form.units.find((unit) => unit.name === name) as FormUnit;
const struck = (unit: FormUnit, ...strike: [number, number, number]) =>
  withDamage(form, unit, strike) as FormUnit;

test("a file holds only what differs, and keeps the other units' changes", () => {
  const rules = withUnit(form, { tie_break: false }, { ...named("archer"), health: 3 });
  const both = withUnit(form, rules, struck(named("ram"), -1, 0, 2));
  expect(both.units?.map(Object.keys).join(" ")).toBe("name,strikes name,health");
  expect(unitIn(both, named("ram")).strikes.join(" ")).toBe("-1,0,2 0,1,4");
  expect(withUnit(form, both, named("ram"))).toEqual(rules);
});

test("a change that is taken back leaves the standard rules", () => {
  const edited = struck(struck(named("swordsman"), 2, 2, 1), 2, 2, 0);
  expect(withUnit(form, {}, struck(edited, 0, 1, 3))).toEqual({});
});

test("a ninth cell and a tenth stud are refused", () => {
  let unit = named("ram");
  for (const right of [-3, -2, -1, 0, 1, 2, 3]) unit = struck(unit, right, 2, 9);
  expect(withDamage(form, unit, [4, 2, 1])).toMatch("8 cells");
  expect(withDamage(form, unit, [3, 2, 10])).toMatch("9 studs");
  expect(struck(unit, 3, 2, 1).strikes).toHaveLength(8);
});
