// The history: every game at this browser but the first try at a daily, each under its own key.

import type { SessionResponse, Summary } from "../../../platform/api/messages.gen";
import { parseStored, readSlots, Slot } from "../../../platform/storage/storage";
import { dropCaches } from "./caches";
import { idFrom } from "./ids";

export const HISTORY = "history.";
/** How many finished games are kept. Unfinished ones have no limit. */
export const KEPT = 500;
const FORMAT = 1;

/** The parts of Python's saved session that the client reads. */
export interface SavedSession {
  record: {
    game: string;
    variant?: string;
    /** Present under house rules. */
    rules?: unknown;
    deal: unknown;
    moves: string[];
    resigned?: number;
  };
  opponent: string | null;
  seat: number;
  seed: number;
  /** Empty once the game is over. */
  caption: string;
  note?: string;
  helped?: string[];
}

export interface KeptGame {
  id: string;
  /** When it last changed, in milliseconds since 1970. */
  at: number;
  session: SavedSession;
  /** Missing from a game that an older release saved, until Python has read it. */
  summary?: Summary;
}

export const slotOf = (id: string) => new Slot(HISTORY + id);
export const isOver = ({ session }: KeptGame) => session.caption === "";
export const gameName = ({ session }: KeptGame) => session.record.game;
/** The text that Python's requests take as `saved`. */
export const savedText = ({ session }: KeptGame) => JSON.stringify(session);

/** Checks only the shape. Python checks the moves when the game is opened. */
export function asSession(value: ReturnType<typeof parseStored>): SavedSession | undefined {
  const whole =
    value?.format === 1 &&
    typeof value.record?.game === "string" &&
    Array.isArray(value.record.moves) &&
    typeof value.caption === "string" &&
    typeof (value.note ?? "") === "string";
  return whole ? value : undefined;
}

export function asSummary(value: ReturnType<typeof parseStored>): Summary | undefined {
  const whole = [value?.players, value?.status, value?.board].every((v) => typeof v === "string");
  return whole ? value : undefined;
}

export function parseGame(id: string, text: string | undefined): KeptGame | undefined {
  const { format, at, session, summary } = parseStored(text) ?? {};
  if (format !== FORMAT || !Number.isFinite(at) || !asSession(session)) return undefined;
  return { id, at, session, summary: asSummary(summary) };
}

export function gameText({ at, session, summary }: KeptGame): string {
  return JSON.stringify({ format: FORMAT, at, session, summary });
}

export const readGame = (id: string) => parseGame(id, slotOf(id).read());

export function writeGame(game: KeptGame): boolean {
  const slot = slotOf(game.id);
  if (slot.read() !== undefined && !readGame(game.id)) slot.setAside();
  return slot.write(gameText(game));
}

/** Newest first. */
export function listGames(): KeptGame[] {
  return Object.entries(readSlots(HISTORY))
    .flatMap(([key, text]) => parseGame(key.slice(HISTORY.length), text) ?? [])
    .sort((one, other) => other.at - one.at);
}

/** Stores Python's latest response for a game. Only looking at a game does not change its date. */
export function saveGame(id: string, { saved, summary }: SessionResponse): void {
  const before = readGame(id);
  const game: KeptGame = { id, at: Date.now(), session: JSON.parse(saved), summary };
  if (before && String(steps(before.session)) === String(steps(game.session))) game.at = before.at;
  if (!before || gameText(before) !== gameText(game)) writeGame(game);
  if (isOver(game) && !(before && isOver(before))) dropOldest();
}

/** Removes a game. `writeGame` puts it back. */
export function removeGame(game: KeptGame): void {
  slotOf(game.id).clear();
  dropCaches(gameName(game), game.id);
}

/** Removes the finished games beyond the limit, and returns them. */
export function dropOldest(): KeptGame[] {
  const oldest = listGames().filter(isOver).slice(KEPT);
  for (const game of oldest) removeGame(game);
  return oldest;
}

function steps({ record }: SavedSession): string[] {
  return record.resigned === undefined ? record.moves : [...record.moves, `${record.resigned}`];
}

/** An id that depends only on the rules, the deal, the players and `moves`. */
export function idOfDeal(session: SavedSession, moves: string[] = []): string {
  const { record, opponent, seat, seed, note = "" } = session;
  // An opened record has no note, and gets a new seed each time that it is opened.
  const replies = opponent && note ? seed : 0;
  const variant = record.rules ? [record.variant, record.rules] : record.variant;
  return idFrom(record.game, variant, record.deal, opponent, seat, replies, note, moves);
}

export interface Placement {
  id: string;
  /** "ahead" if the copy has the stored game's moves and more, and "known" if it adds nothing. */
  relation: "new" | "ahead" | "known";
}

/**
 * Where a copy of game `id` from elsewhere belongs. If the two were played on differently, the copy
 * gets an id of its own, made from the move at which they part, so that it is found there next time.
 */
export function place(id: string, copy: SavedSession): Placement {
  const here = readGame(id);
  if (!here) return { id, relation: slotOf(id).read() === undefined ? "new" : "ahead" };
  const [ours, theirs] = [steps(here.session), steps(copy)];
  if (idOfDeal(here.session) !== idOfDeal(copy)) return place(idFrom(id, idOfDeal(copy)), copy);
  const parting = theirs.findIndex((step, ply) => step !== ours[ply]);
  if (parting < 0) return { id, relation: "known" };
  if (parting === ours.length) return { id, relation: "ahead" };
  return place(idFrom(id, theirs.slice(0, parting + 1)), copy);
}

/** Keeps a game from a link, a file or a server, and returns its id. A known one is resumed. */
export function keepGame(response: SessionResponse): string {
  const session: SavedSession = JSON.parse(response.saved);
  const { id, relation } = place(idOfDeal(session, steps(session)), session);
  if (relation !== "known") saveGame(id, response);
  return id;
}

/** "game" is free play. "practice" is a replay, a try from a review, or a friend's deal. */
export type SaveKind = "game" | "practice";

export function kindOf({ note }: SavedSession): SaveKind | undefined {
  if (!note) return "game";
  return /^(Practice: |A friend's deal)/.test(note) ? "practice" : undefined;
}

/** One game's saves of one kind, newest first. */
export function gamesOf(game: string, kind: SaveKind): KeptGame[] {
  return listGames().filter((each) => gameName(each) === game && kindOf(each.session) === kind);
}

/** Of either kind. */
export function latestUnfinished(game: string): KeptGame | undefined {
  return listGames().find(
    (each) => gameName(each) === game && kindOf(each.session) && !isOver(each),
  );
}
