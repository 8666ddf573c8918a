import { signal } from "@preact/signals";
import { expect, test, vi } from "vitest";
import { ApiError } from "../api/errors";
import type { Status } from "../pyodide/python";
import { Handover, MAX_STARTS } from "./handover";

const DOWN = new ApiError("Down.", "unreachable");

function setUp({ near = false, installed = false, marked = false } = {}) {
  const status = signal<Status>("fetching");
  const become = (next: Status) => {
    status.value = next;
  };
  const python = { status, start: vi.fn(() => become("fetching")), call: vi.fn(async () => "tab") };
  const mark = {
    found: marked,
    started: vi.fn(),
    stopped: (giveUp: boolean) => {
      mark.found = giveUp;
    },
  };
  const server = vi.fn(async () => "server");
  const parts = { server, python, mark, isNear: () => near, isInstalled: () => installed };
  const handover = new Handover(parts);
  handover.begin();
  return { ...parts, become, ask: () => handover.transport("look", {}, 60_000) };
}

test("the server answers until Python is ready, and then is not asked", async () => {
  const { ask, become, server } = setUp();
  expect(await ask()).toBe("server");
  become("ready");
  expect(await ask()).toBe("tab");
  expect(server).toHaveBeenCalledOnce();
});

test("Python takes over a request that the server has left unanswered", async () => {
  const { ask, become, server } = setUp();
  server.mockReturnValue(new Promise(() => {}));
  const answer = ask();
  become("ready");
  expect(await answer).toBe("tab");
});

test("a request that Python rejects is not repeated at the server", async () => {
  const { ask, become, python } = setUp();
  become("ready");
  python.call.mockRejectedValue(new ApiError("No such move.", "refused"));
  await expect(ask()).rejects.toThrow("No such move.");
});

test.each([
  ["startFailed", true, 1],
  ["downloadFailed", false, 2],
] as const)("Python that is %s: given up is %s", async (status, giveUp, starts) => {
  const { ask, become, mark, python } = setUp();
  become(status);
  expect([await ask(), mark.found]).toEqual(["server", giveUp]);
  expect(python.start).toHaveBeenCalledTimes(starts);
});

test("the server answers for a worker that dies, and from then on if it keeps dying", async () => {
  const { ask, become, mark, python } = setUp();
  python.call.mockImplementation(async () => {
    become("startFailed");
    throw DOWN;
  });
  for (let start = 1; start <= MAX_STARTS; start++) {
    become("ready");
    expect([await ask(), await ask()]).toEqual(["server", "server"]);
    expect(mark.found).toBe(start === MAX_STARTS);
  }
  expect(python.start).toHaveBeenCalledTimes(MAX_STARTS);
});

test.each([{ near: true }, { marked: true }])(
  "with %o, Python starts only if it is installed and the server is down",
  async (conditions) => {
    const uninstalled = setUp(conditions);
    uninstalled.server.mockRejectedValue(DOWN);
    await expect(uninstalled.ask()).rejects.toBe(DOWN);
    expect(uninstalled.python.start).not.toHaveBeenCalled();

    const { ask, become, python, server } = setUp({ ...conditions, installed: true });
    expect(await ask()).toBe("server");
    expect(python.start).not.toHaveBeenCalled();
    server.mockRejectedValue(DOWN);
    const answer = ask();
    await vi.waitFor(() => expect(python.start).toHaveBeenCalled());
    become("ready");
    expect(await answer).toBe("tab");
  },
);
