import * as v from "valibot";
import { afterEach, beforeEach, expect, test, vi } from "vitest";

let stored: Record<string, string>;
/** The browser's storage holds this many entries. */
let room: number;

beforeEach(() => {
  room = 100;
  stored = Object.create({
    getItem: (key: string) => stored[key] ?? null,
    setItem(key: string, text: string) {
      const isFull = !(key in stored) && Object.keys(stored).length >= room;
      if (isFull) throw new DOMException("", "QuotaExceededError");
      stored[key] = text;
    },
    removeItem: (key: string) => delete stored[key],
  });
  vi.stubGlobal("localStorage", stored);
});
afterEach(() => vi.unstubAllGlobals());

/** A kind of document, in a newly loaded page. */
async function load() {
  vi.resetModules();
  const { declare } = await import("./documents");
  const counts = declare({ key: "count.", schema: v.number(), backup: { merge() {} } });
  return { counts, ...(await import("../api/errors")), ...(await import("../browser/notices")) };
}

test("an update starts again if another tab writes before it is answered", async () => {
  const { counts } = await load();
  counts.at("a").write(1);
  const addOne = vi.fn(async (text: string | null) => {
    if (text === "1") stored["stonetable.count.a"] = "10";
    return Number(text) + 1;
  });
  await counts.at("a").update(addOne, String);
  expect([counts.at("a").read(), addOne.mock.calls.length]).toEqual([11, 2]);
});

test("text that Python cannot read is set aside once, and the request is made without it", async () => {
  const { counts, ApiError, notices } = await load();
  counts.at("a").write(1);
  const request = vi.fn(() => Promise.reject(new ApiError("No.", "unreadable")));
  await expect(counts.at("a").ask(request)).rejects.toThrow("No.");
  expect(request.mock.calls).toEqual([["1"], [null]]);
  counts.at("a").write(2);
  expect([stored["stonetable.count.a"], counts.all()]).toEqual(["1", [["a", 2]]]);
  expect(notices.value).toHaveLength(1);
});

test("a full storage says so and offers a backup, until room is made", async () => {
  const { counts, notices } = await load();
  room = 1;
  expect([counts.at("a").write(1), counts.at("b").write(2)]).toEqual([true, false]);
  expect(counts.at("c").tryWrite(3)).toBe(false);
  expect(counts.all().map(([id]) => id)).toEqual(["a", "b"]);
  const full = { message: expect.stringContaining("full"), link: { href: "#/saves" } };
  expect(notices.value).toMatchObject([full]);
  counts.at("a").remove();
  expect([{ ...stored }, notices.value]).toEqual([{ "stonetable.count.b": "2" }, []]);
});

test("a storage that is switched off is not called full", async () => {
  vi.stubGlobal("localStorage", undefined);
  const { counts, notices } = await load();
  counts.at("a").write(1);
  expect(counts.at("a").read()).toBe(1);
  expect(notices.value).toMatchObject([{ message: expect.stringContaining("switched off") }]);
});
