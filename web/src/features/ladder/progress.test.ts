import { beforeEach, expect, test, vi } from "vitest";
import { recordAgainst } from "../../saves/ladder";
import { dailyRecord } from "../daily/today";
import { nextOpponent, recordInWords, rungs } from "./progress";

vi.mock("../daily/today", () => ({ dailyRecord: vi.fn() }));
vi.mock("../../saves/ladder", () => ({ recordAgainst: vi.fn() }));

const game = {
  name: "game",
  opponents: ["low", "middle", "high"].map((name) => ({ name, title: name, blurb: "" })),
};
const NONE = { won: 0, helped: 0, drawn: 0, lost: 0 };

function played(records: Record<string, object>) {
  vi.mocked(recordAgainst).mockImplementation((name) => ({ ...NONE, ...records[name] }));
}

beforeEach(() => {
  vi.mocked(dailyRecord).mockReset();
});

test.each([
  [{}, "low"],
  [{ low: { drawn: 1, lost: 3 } }, "low"],
  [{ low: { won: 1 } }, "middle"],
  [{ low: { helped: 1 } }, "middle"],
  [{ middle: { won: 1 } }, "high"],
  [{ high: { won: 1 } }, "high"],
])("after %j the next opponent is %s", (records, next) => {
  played(records);
  expect(nextOpponent(game).name).toBe(next);
});

test("an opponent is marked as helped until it is beaten without help", () => {
  played({ low: { helped: 2, won: 1 }, middle: { helped: 1, lost: 1 } });
  expect(rungs(game).map(({ standing }) => standing)).toEqual(["beaten", "helped", "unbeaten"]);
});

test("the dailies' first finishes join the record against their opponent alone", () => {
  played({ middle: { helped: 1, lost: 1 } });
  vi.mocked(dailyRecord).mockReturnValue({ opponent: "middle", won: 2, drawn: 0, lost: 3 });
  expect(rungs(game).map(({ record }) => recordInWords(record))).toEqual([
    "",
    "2 won, 1 won with help, 4 lost",
    "",
  ]);
});
