import { expect, test } from "vitest";
import { Pace } from "./pace";
import type { Tier } from "./quality";

const times = (count: number, ...frames: number[]) => Array(count).fill(frames).flat();

test.each<[string, Tier, number[], boolean]>([
  ["a phone that is saving power", "high", times(200, 33), false],
  ["a stall while shaders compile", "high", [3000, 900, ...times(5, 16)], false],
  ["a stutter now and then", "high", times(50, 300, 16, 16), false],
  ["twelve frames a second", "high", times(15, 83), true],
  ["twelve frames a second", "medium", times(15, 83), true],
  ["twelve frames a second", "low", times(200, 83), false],
  ["a frame a second", "low", times(4, 1000), true],
])("%s, on the %s tier", (_, tier, frames, tooSlow) => {
  const pace = new Pace(tier);
  for (const frame of frames) pace.record(frame);
  expect(pace.tooSlow).toBe(tooSlow);
});
