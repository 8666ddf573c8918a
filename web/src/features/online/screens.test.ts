// @vitest-environment happy-dom

import { type ComponentType, h, render } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { listGames, removeGame } from "../../saves/games";
import { heldSeats, holdSeat, seatAt } from "../../saves/seats";
import { OnlineController } from "./client/controller";
import { FakeSocket, HttpError, roomState, SEAT } from "./client/fakeServer";
import type { RoomState } from "./client/messages.gen";
import { needingALook, readRooms, refreshRooms, rooms } from "./client/openRooms";
import { saveRound } from "./client/results";
import { startOnline } from "./client/startup";
import { http, pass, setHidden } from "./client/testSetup";
import { SharedLink } from "./components/SharedLink";
import { Invite } from "./Invite";
import { Join } from "./Join";
import { YourGames } from "./YourGames";

const INVITATION = { room: SEAT.room, invitation: "invitation" };
const setAppBadge = vi.fn(async (_: number) => {});

const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
const rowStates = () => all(".your-games li").map((row) => row.dataset.state);
const forHome = () => needingALook(rooms.value).map(({ room, state }) => `${room} ${state}`);
const leave = () => act(() => render(null, document.body));

async function settle(milliseconds = 0) {
  await act(() => pass(milliseconds));
  await act(() => pass());
}

async function show<Props extends object>(screen: ComponentType<Props>, props = {} as Props) {
  await leave();
  await act(() => render(h(screen, props), document.body));
  await settle();
}

async function press(selector: string) {
  await act(() => all(selector)[0]?.click());
  await settle();
}

/** Holds a seat in each room, the first of them most recently. */
function hold(states: Record<string, RoomState>, ...gone: string[]) {
  const ids = [...Object.keys(states), ...gone];
  for (const [age, room] of ids.entries()) holdSeat({ room, token: "token" }, (9 - age) * 864e5);
  http.serveRooms(states);
  readRooms();
  return states;
}

/** Saving a game reads a file, which takes real time while the clock is fake. */
async function refresh() {
  let done = false;
  refreshRooms().then(() => {
    done = true;
  });
  await vi.waitUntil(() => done, { interval: 1, timeout: 30_000 });
  await settle();
}

beforeAll(() => {
  Object.assign(navigator, { setAppBadge });
  startOnline();
});
afterEach(leave);

test("home and the badge get the waiting friends first, and then the unseen endings", async () => {
  hold({
    lost: roomState({ status: "lost" }),
    theirs: roomState({ status: "theirs" }),
    off: roomState({ status: "called_off", called_off_by: 1 }),
    offByMe: roomState({ status: "called_off", called_off_by: 0 }),
    rematch: roomState({ status: "won", rematch: "asked" }),
    undo: roomState({ status: "theirs", take_back: "asked" }),
    yours: roomState(),
  });
  await refresh();
  expect(forHome()).toEqual([
    "yours yours",
    "undo take_back",
    "rematch asked",
    "lost lost",
    "off called_off",
  ]);
  expect(setAppBadge).toHaveBeenLastCalledWith(5);
  await show(YourGames);
  await leave();
  await settle();
  expect(forHome()).toEqual(["yours yours", "undo take_back", "rematch asked"]);
  expect(setAppBadge).toHaveBeenLastCalledWith(3);
});

test("every round that ended while the player was away is listed once, as finished", async () => {
  const states = hold({ room: roomState({ status: "won", round: 3 }) });
  await refresh();
  await show(YourGames);
  expect([rowStates(), listGames().length]).toEqual([[], 3]);

  removeGame(listGames()[0]);
  states.room = roomState({ status: "won", round: 3, version: 9, declined: true });
  await leave();
  await refresh();
  await show(YourGames);
  expect([rowStates(), listGames().length]).toEqual([["declined"], 2]);
});

test("a game that an earlier release saved is neither saved again nor announced", async () => {
  hold({ room: roomState({ status: "won" }) });
  const saving = saveRound(SEAT, 1);
  await vi.waitUntil(() => listGames().length, { interval: 1 });
  await saving;
  await refresh();
  expect([forHome(), listGames().length]).toEqual([[], 1]);
});

test.each([
  [null, "token"],
  ["token", null],
])("a game that was both watched and played is listed once, as played", async (...tokens) => {
  http.serveRooms({});
  vi.useRealTimers();
  for (const token of tokens) await saveRound({ room: "room", token }, 1);
  expect(listGames().map(({ session }) => session.seat)).toEqual([1]);
});

test("a seat outlasts its game, so an accepted rematch always has its player", async () => {
  const states = hold({ room: roomState({ status: "lost", rematch: "offered" }) });
  await refresh();
  await show(YourGames);
  expect([rowStates(), all(".your-games li button")]).toEqual([["offered"], []]);
  states.room = roomState({ round: 2, version: 5 });
  await settle(10_000);
  expect(rowStates()).toEqual(["yours"]);
});

test("the list puts the player's turn first, and a lost room can be removed and restored", async () => {
  hold(
    {
      invited: roomState({ status: "inviting", variant: "even" }),
      theirs: roomState({ status: "theirs" }),
      yours: roomState(),
    },
    "gone",
  );
  await show(YourGames);
  expect(rowStates()).toEqual(["yours", "theirs", "inviting", "gone"]);
  const [, classic, even] = all(".your-games li small").map((each) => each.textContent);
  expect([classic, even]).toEqual([
    expect.stringMatching(/^Classic · \d+ Jan/),
    expect.stringMatching(/^Even · \d+ Jan/),
  ]);
  await press(".your-games li button");
  expect([rowStates().at(-1), seatAt("gone")]).toEqual(["removed", undefined]);
  await press(".your-games li button");
  expect([rowStates().at(-1), heldSeats().at(-1)?.room]).toEqual(["gone", "gone"]);
});

test("the list surveys only changed rooms, and still shows while the server is down", async () => {
  const states = hold({ room: roomState({ status: "theirs" }) });
  http.outage = "cut";
  await show(YourGames);
  expect([rowStates(), all('[data-request="failed"]').length]).toEqual([["unknown"], 1]);
  for (const outage of [undefined, "cut", undefined] as const) {
    http.outage = outage;
    await settle(10_000);
    expect([rowStates(), all('[data-request="failed"]').length]).toEqual([
      ["theirs"],
      outage ? 1 : 0,
    ]);
  }
  expect(http.received("survey")).toHaveLength(1);
  states.room = roomState({ version: 3 });
  await settle(10_000);
  expect(rowStates()).toEqual(["yours"]);
});

function loseResponse(): never {
  throw new TypeError("The connection was reset.");
}

test("an invitation whose response is lost is made again with the same claim", async () => {
  http.routes.invite = loseResponse;
  await show(Invite);
  await press('[type="submit"]');
  await settle(1_000);
  http.routes.invite = () => SEAT;
  await show(Invite);
  await press('[type="submit"]');
  const claims = http.received("invite").map(({ claim }) => claim);
  expect(claims.length).toBeGreaterThan(2);
  expect([new Set(claims).size, seatAt(SEAT.room)]).toEqual([1, SEAT]);
});

test("a seat whose response was lost is found again when the invitation is reopened", async () => {
  http.routes.peek = () => roomState({ status: "inviting" });
  http.routes.join = loseResponse;
  await show(Join, INVITATION);
  await press('[data-action="alternative"]');
  const [{ claim }] = http.received("join");
  expect(seatAt(SEAT.room)).toBeUndefined();
  http.routes.peek = () => roomState({ status: "watching" });
  http.routes.join = (request) => (request.claim === claim ? SEAT : loseResponse());
  await show(Join, INVITATION);
  expect([seatAt(SEAT.room), location.hash]).toEqual([SEAT, "#/table/room"]);
});

test("an open invitation notices that someone else has used it", async () => {
  http.routes.peek = () => roomState({ status: "inviting" });
  await show(Join, INVITATION);
  expect(all("form")).toHaveLength(1);
  http.routes.peek = () => roomState({ status: "watching" });
  http.routes.join = () => {
    throw new HttpError(400);
  };
  setHidden(false);
  await settle();
  expect([all("form").length, all('a[href="#/watch/room"]').length]).toEqual([0, 1]);
});

test("only someone who has not played the game is offered its lessons", async () => {
  http.routes.peek = () => roomState({ status: "inviting" });
  await show(Join, INVITATION);
  expect(all('[type="submit"]')).toHaveLength(2);
  hold({ other: roomState({ ply: 2 }) });
  await refresh();
  await show(Join, INVITATION);
  expect(all('[type="submit"]')).toHaveLength(1);
});

test("a link is shown while the server is down, and asked for again once it is back", async () => {
  const controller = new OnlineController({ room: "room", token: null });
  FakeSocket.latest.accept();
  http.outage = "cut";
  await show(SharedLink, {
    controller,
    label: "Link",
    sentence: "Look.",
    fragment: "#/watch/room",
  });
  const link = () => document.querySelector("textarea")?.value;
  expect(link()).toBe(`${location.origin}/#/watch/room`);
  http.outage = undefined;
  http.routes.share = () => ({ link: "http://192.0.2.1/#/watch/room", code: [], local: false });
  FakeSocket.latest.onclose?.();
  await settle(600);
  FakeSocket.latest.accept();
  await settle();
  expect(link()).toBe("http://192.0.2.1/#/watch/room");
  controller.close();
});
