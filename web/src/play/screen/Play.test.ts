// @vitest-environment happy-dom

import { signal } from "@preact/signals";
import { h, render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { SLOW, TIMEOUT } from "../../platform/api/requests";
import { callApi } from "../../platform/api/transport";
import { FakeTransport, fakeFrame } from "../../platform/testing/fakeTransport";
import { GESTURE_TIME } from "../../ui/pressGuard";
import { RequestStatus } from "../../ui/RequestStatus";
import { useScript } from "../board/useScript";
import { ApiController } from "../controller/apiController";
import { Play } from "./Play";
import { REACTION_TIME } from "./useImpatience";
import { EARLY_CHOICE_LIFE } from "./useInput";
import { PAUSE, SEEN_SPEED } from "./usePlayback";

vi.mock("../../platform/sound/player");

const ANIMATION = 1000;
const CONTROLS = ["piece", "confirm", "board"];

/** A game with one piece, which is picked and then confirmed. Each move wins a point half way. */
const ui = {
  inputMachine: {
    idle: false,
    back: "back",
    step: (_, held, action) => ({
      input: action === "piece" || (held && action !== "back"),
      move: held && action === "confirm" ? "move" : undefined,
    }),
    key: (_, held, key) => ({ 1: "piece", Enter: held ? "confirm" : "piece" })[key],
    show: () => true,
    forced: ({ forced }) => forced && { input: true, tip: "Confirm." },
    mode: (held) => (held ? "aim" : "piece"),
    advice: () => "Choose.",
    brief: (_, held) => (held ? "Preview." : undefined),
  },
  Flat({ frame, act, onScore, onSettled }) {
    const cues = [[ANIMATION / 2, () => onScore({ jade: 1 })]];
    useScript(frame, () => ({ cues, length: ANIMATION }), onSettled);
    return CONTROLS.map((id) => h("button", { id, onClick: () => act(id) }));
  },
};

class Table extends ApiController {
  actions = signal({});
  seen = false;
  look = () => this.send(() => callApi("look", {}));
  play = (move) => this.sendMove(move, () => callApi("play", { move }));
  proceed = () => this.sendForOpponent(() => callApi("reply", {}));
  wasSeen = () => this.seen;
}

let api: FakeTransport;
let table: Table;

const find = (selector) => document.querySelector(selector);
const screen = () => find(".play").dataset;

/** In small steps, so that the screen is drawn between one timer and the next. */
async function wait(milliseconds) {
  await act(() => vi.advanceTimersByTimeAsync(0));
  for (let passed = 0; passed < milliseconds; passed += 50) {
    await act(() => vi.advanceTimersByTimeAsync(Math.min(50, milliseconds - passed)));
  }
}

async function answer(name, ply, changes) {
  await act(() => api.request(name).answer({ frame: fakeFrame(ply, changes) }));
  await wait(0);
}

async function send(target, event) {
  Object.defineProperty(event, "timeStamp", { value: performance.now() });
  await act(() => void target.dispatchEvent(event));
  await wait(0);
}

function pointer(type, id) {
  const at = { bubbles: true, clientX: 100 * CONTROLS.indexOf(id), clientY: 0 };
  return send(find(`#${id}`), new PointerEvent(type, at));
}

async function tap(id) {
  for (const type of ["pointerdown", "pointerup", "click"]) await pointer(type, id);
}

const key = (key) => send(document.body, new KeyboardEvent("keydown", { bubbles: true, key }));

async function sitAndMove(props = {}) {
  table.look();
  const play = h(Play, { game: { ui, twists: [] }, controller: table, ...props });
  await act(() => render([play, h(RequestStatus)], document.body));
  await answer("look", 0);
  await tap("piece");
  await tap("confirm");
}

/** Leaves the opponent's reply at the start of its animation. */
async function untilReply(changes, props) {
  await sitAndMove(props);
  await answer("play", 1);
  await wait(ANIMATION + PAUSE.move);
  await answer("reply", 2, changes);
}

beforeEach(() => {
  vi.useFakeTimers();
  Element.prototype.getAnimations = () => [];
  document.fonts = new EventTarget();
  [api, table] = [new FakeTransport(), new Table()];
});
afterEach(() => {
  table.close();
  act(() => render(null, document.body));
});

describe("a patient player", () => {
  test("sees the score follow the board, and then the words, and then gets the reply", async () => {
    const shown = () => [find(".score").textContent, find(".caption").textContent, api.waiting];
    await sitAndMove();
    const players = { ...fakeFrame(1).players, jade: { name: "You", score: 1 } };
    await answer("play", 1, { players, caption: "One point" });
    expect(shown()).toEqual(["0", "", []]);
    await wait(ANIMATION / 2);
    expect(shown()).toEqual(["1", "", []]);
    await wait(ANIMATION / 2 + PAUSE.move - 1);
    expect(shown()).toEqual(["1", "One point", []]);
    await wait(1);
    expect(api.waiting).toEqual(["reply"]);
  });

  test("waits a fraction as long for a move that was seen in an earlier try", async () => {
    table.seen = true;
    await sitAndMove();
    await answer("play", 1);
    await wait((ANIMATION + PAUSE.move) / SEEN_SPEED - 1);
    expect(api.waiting).toEqual([]);
    await wait(1);
    expect(api.waiting).toEqual(["reply"]);
  });

  test("is told of a stalled move, cannot take it back, and is told that it is kept", async () => {
    await sitAndMove();
    await wait(SLOW);
    expect(find(".advice").textContent).toContain("on its way");
    expect(find(".request-status").dataset.request).toBe("pending");
    await key("Escape");
    expect(screen()).toMatchObject({ pending: "move", mode: "aim" });
    await wait(TIMEOUT);
    expect(find("[data-request=failed]").textContent).toMatch(/No answer came.*move is kept/);
  });

  test("hears no move of the last game in the log of a rematch", async () => {
    await untilReply({ told: "The old game." });
    expect(find("[role=log]").textContent).toContain("The old game.");
    table.look();
    await answer("look", 0, { deal: 2 });
    expect(find("[role=log]").textContent).toBe("");
  });
});

describe("an impatient player", () => {
  test.each([
    ["tap", () => tap("board")],
    ["key", () => key(" ")],
  ])("ends one animation, and the pause after it, with each %s", async (_, press) => {
    await sitAndMove();
    await answer("play", 1);
    await press();
    await answer("reply", 2);
    expect(screen().settled).toBe("false");
    await press();
    expect(screen()).toMatchObject({ settled: "true", mode: "piece" });
  });

  test("does not end it by opening the menu", async () => {
    await untilReply();
    await send(find("header .menu"), new PointerEvent("pointerdown", { bubbles: true }));
    expect(screen().settled).toBe("false");
  });

  test("picks a piece with the tap that ends the reply, and can confirm at once", async () => {
    await untilReply();
    await tap("piece");
    expect(screen()).toMatchObject({ settled: "true", mode: "aim" });
    await tap("confirm");
    expect(api.waiting).toEqual(["play"]);
  });

  test.each([
    ["tap", () => tap("piece")],
    ["key", () => key("1")],
  ])("has a piece in hand after a %s before the reply, but no move made", async (_, pick) => {
    await sitAndMove();
    await answer("play", 1);
    await pick();
    await tap("confirm");
    await answer("reply", 2);
    expect(screen()).toMatchObject({ settled: "true", mode: "aim" });
    expect(api.waiting).toEqual([]);
  });

  test("does not lose the sight of a reply to a choice made long before it", async () => {
    await sitAndMove();
    await answer("play", 1);
    await tap("piece");
    await wait(EARLY_CHOICE_LIFE);
    await answer("reply", 2);
    expect(screen()).toMatchObject({ settled: "false", mode: "piece" });
  });

  test.each([
    ["taps", () => tap("confirm")],
    ["Enters", () => key("Enter")],
  ])(
    "confirms nothing in a burst of %s, however long, but does after a pause",
    async (_, press) => {
      await untilReply({ scene: { forced: true } });
      for (let count = 0; count < 8; count++) {
        await press();
        await wait(GESTURE_TIME);
      }
      expect([screen().mode, api.waiting]).toEqual(["aim", []]);
      await wait(1);
      await press();
      expect(api.waiting).toEqual(["play"]);
    },
  );

  test.each([
    [0, []],
    [REACTION_TIME, ["play"]],
  ])("drops a piece %i ms after the reply, which sends %j", async (delay, sent) => {
    await sitAndMove();
    await answer("play", 1);
    await tap("piece");
    await pointer("pointerdown", "piece");
    await answer("reply", 2);
    await wait(delay);
    for (const type of ["pointerup", "click"]) await pointer(type, "confirm");
    expect(api.waiting).toEqual(sent);
  });
});

describe("a forced move", () => {
  test.each([
    [REACTION_TIME - 1, []],
    [REACTION_TIME, ["play"]],
  ])("comes ready once the reply is over, and a tap %i ms later sends %j", async (delay, sent) => {
    await untilReply({ scene: { forced: true } });
    expect(screen().mode).toBe("piece");
    await wait(ANIMATION + delay);
    expect(screen()).toMatchObject({ mode: "aim", forced: "true" });
    await tap("confirm");
    expect(api.waiting).toEqual(sent);
  });

  test("can be put back, and stays back", async () => {
    await untilReply({ scene: { forced: true } });
    await wait(ANIMATION);
    await key("Escape");
    expect(screen()).toMatchObject({ mode: "piece", forced: "false" });
  });

  test("is left to the player at the start of a lesson", async () => {
    await untilReply({ scene: { forced: true } }, { teaching: true });
    await wait(ANIMATION);
    expect(screen()).toMatchObject({ settled: "true", mode: "piece" });
  });
});
