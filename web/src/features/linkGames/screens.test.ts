// @vitest-environment happy-dom

import { h, render, type VNode } from "preact";
import { act } from "preact/test-utils";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import frozen from "../../../../tests/frozen/move-links-1.json";
import { findGame } from "../../games";
import { callApi, setTransport } from "../../platform/api/transport";
import { pythonTransport } from "../../platform/testing/python";
import type { Game } from "../../play/board/gameUi";
import { followLinkGames, openLinkGames, saveUnsent } from "../../saves/linkGames";
import { Ladder } from "../ladder/Ladder";
import { Review } from "../review/Review";
import { FollowMove } from "./FollowMove";
import { LinkTable } from "./LinkTable";

vi.mock("../../platform/browser/hosting", async (original) => ({
  ...(await original()),
  hasServer: false,
}));
setTransport(pythonTransport());
followLinkGames();
// happy-dom has no fonts, and the table listens for them.
Object.assign(document, { fonts: new EventTarget() });

/** Ann's first move in a game of Coterie, and answers that Bob could make. */
const { code, id, answers } = frozen[0] as { code: string; id: string; answers: string[] };

const find = (selector: string) => document.querySelector<HTMLElement>(selector);
const appears = (selector: string) => vi.waitUntil(() => find(selector), 10_000);
const show = (screen: VNode<never> | null) => act(() => render(screen, document.body));
const asBob = () => callApi("link_join", { code, role: "receiver", name: "Bob" });

beforeEach(() => localStorage.clear());
afterEach(() => show(null));

test("the ladder offers a friend on a site with no server", async () => {
  await show(h(Ladder, { game: findGame("coterie") as Game }) as VNode<never>);
  expect(find('[data-action="friend"]')?.getAttribute("href")).toBe("#/invite/coterie");
});

test("a newcomer's lessons come first, and lead to the friend's game", async () => {
  await show(h(FollowMove, { code }) as VNode<never>);
  (await appears(".gold[type=submit]")).click();
  await vi.waitFor(() => expect(location.hash).toBe(`#/play/coterie/${id}`), 10_000);
  const table = () => h(LinkTable, { game: findGame("coterie") as Game, id }) as VNode<never>;
  await show(table());
  (await appears('[data-action="skip"]')).click();
  await vi.waitFor(() => expect(document.body.textContent).toContain("Ann"), 10_000);
  await show(null);
  await show(table());
  await vi.waitFor(() => expect(document.body.textContent).toContain("Ann"), 10_000);
});

test("a new browser in mid-game says whose seat is whose, and offers no lessons", async () => {
  const answered = await callApi("link_play", { saved: (await asBob()).saved, move: answers[0] });
  await show(h(FollowMove, { code: answered.code }) as VNode<never>);
  expect((await appears(".greeting")).textContent).toMatch(/Bob.*Ann/);
  expect(find('[data-action="own-link"]')?.textContent).toContain("Bob");
  expect(find('[data-action="alternative"]')).toBeNull();
});

test("a resignation or a rematch that is still to be sent is not called a move", async () => {
  const bob = await asBob();
  const resigned = await callApi("link_play", { saved: bob.saved, resign: true });
  saveUnsent(resigned);
  expect(openLinkGames.value[0]?.sentence).toBe("Send the result to Ann");

  const ann = await callApi("link_join", { code: resigned.code, role: "receiver", name: "Ann" });
  saveUnsent(await callApi("link_rematch", { saved: ann.saved }));
  expect(openLinkGames.value.map(({ label }) => label)).toContain("Send the rematch");
});

test.each([false, true])(
  "an unfinished game is not reviewed or replayed, but resumed",
  async (autoplay) => {
    saveUnsent(await asBob());
    location.hash = `#/review/coterie/${id}`;
    await show(
      h(Review, { game: findGame("coterie") as Game, id, ply: "", autoplay }) as VNode<never>,
    );
    expect(location.hash).toBe(`#/play/coterie/${id}`);
  },
);
