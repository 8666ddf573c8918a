import { expect, test } from "vitest";
import { catalogue } from "../../platform/api/catalogue.gen";
import { DESIGNS } from "./designs";

test("every emblem is an opponent's, and no two look alike", () => {
  const names = catalogue.flatMap(({ opponents }) => opponents.map(({ name }) => name));
  expect(names).toEqual(expect.arrayContaining(Object.keys(DESIGNS)));
  for (const part of ["solid", "colour"] as const) {
    const all = Object.values(DESIGNS).map((design) => design[part]);
    expect(new Set(all).size).toBe(all.length);
  }
});
