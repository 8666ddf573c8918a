import { expect, test } from "vitest";
import { Report } from "./report";

test("a line names the first few in order of number, whatever order they came in", () => {
  const report = new Report();
  for (const day of [11, 5, 9, 100, 10, 4, 7]) {
    report.note("added", ["daily", "dailies"], { name: `#${day}` });
  }
  expect(report.lines("added")[0]?.match(/#\d+/g)?.join(" ")).toBe("#4 #5 #7 #9 #10 #11");
});
