import * as fc from "fast-check";
import { expect, test } from "vitest";
import frozen from "../../../../tests/frozen/score-1.json";
import { parseScore, type Score, scoreCode } from "../../saves/scores";
import { comparison, target } from "./scoreWords";

const score = (outcome: Score["outcome"], own: number, other: number, name = "Ann"): Score => ({
  name,
  outcome,
  points: [own, other],
  helped: false,
  attempt: 1,
});

test("results rank by outcome, and then by margin", () => {
  const worstFirst = [
    score("loss", 4, 12),
    score("loss", 7, 9),
    score("loss", 6, 6),
    score("draw", 8, 8),
    score("win", 5, 5),
    score("win", 9, 7),
    score("win", 7, 1),
  ];
  for (const [one, ours] of worstFirst.entries()) {
    for (const [other, theirs] of worstFirst.entries()) {
      const expected = ["behind", "level", "ahead"][Math.sign(one - other) + 1];
      expect(comparison(ours, theirs).result).toBe(expected);
    }
  }
});

test("a friend's help and later try are not passed off as a clean first try", () => {
  expect(target({ ...score("win", 9, 7), helped: true, attempt: 3 })).toMatch(/try 3, with help/);
  expect(target(score("win", 9, 7))).not.toMatch(/try|help/);
});

test("a code holds any name, as one short line that cannot turn the text around it", () => {
  const check = (name: string) => {
    const code = scoreCode(score("win", 9, 7, name));
    expect(code).toMatch(/^[\w-]+$/);
    expect(parseScore(code)?.name).toMatch(/^[^\p{Cc}\p{Bidi_Control}]{0,24}$/u);
  };
  fc.assert(fc.property(fc.string({ unit: "binary", size: "medium" }), check), { seed: 27 });
  expect(parseScore(scoreCode(score("win", 9, 7, " Zoë\n\u202e🎲")))?.name).toBe("Zoë 🎲");
});

test("a code of the first format is read, and one that is cut short is not", () => {
  expect(parseScore(frozen.code)).toEqual(frozen.score);
  for (let length = 0; length < frozen.code.length; length++) {
    expect(parseScore(frozen.code.slice(0, length))).toBeUndefined();
  }
});
