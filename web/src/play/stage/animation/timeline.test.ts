import { expect, test } from "vitest";
import { Timeline } from "./timeline";

function story() {
  const told: string[] = [];
  const timeline = new Timeline()
    .span(100, 100, (progress) => told.push(`late ${progress}`))
    .span(0, 100, (progress) => told.push(`early ${progress}`))
    .sound(150, () => told.push("bell"));
  return { told, timeline };
}

test("spans run in the order of their starts, and each ends on 1, once", () => {
  const { told, timeline } = story();
  const more = [50, 100, 100, 100].map((step) => timeline.advance(step));
  expect(more).toEqual([true, true, false, false]);
  expect(told).toEqual(["early 0.5", "bell", "early 1", "late 0.5", "late 1"]);
});

test("a timeline that is cut short leaves things as they would end, in silence", () => {
  const { told, timeline } = story();
  timeline.advance(50);
  expect(timeline.finish().map(({ delay }) => delay)).toEqual([100]);
  expect(timeline.advance(0)).toBe(false);
  expect(told).toEqual(["early 0.5", "early 1", "late 1"]);
});
