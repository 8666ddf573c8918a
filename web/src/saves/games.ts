// The history: every game at this browser but the first try at a daily, each under its own key.

import * as v from "valibot";
import type { SessionResponse, Summary } from "../platform/api/messages.gen";
import { callApi } from "../platform/api/transport";
import { declare, fromPython, type Importer, type Noun } from "../platform/storage/documents";
import { dropCaches } from "./caches";
import { ID_PATTERN, idFrom } from "./ids";
import { DAMAGED, inBatches } from "./merging";

/** How many finished games are kept. Unfinished ones have no limit. */
export const MAX_FINISHED = 500;
/** The most saves that Python summarises in one request. */
export const SUMMARIES_A_REQUEST = 50;
export const GAME: Noun = ["game", "games"];

/** The parts of Python's saved session that the client reads. Python checks the moves. */
export const sessionSchema = v.object({
  format: v.literal(1),
  record: v.object({
    game: v.string(),
    variant: v.optional(v.string()),
    /** Present under house rules. */
    rules: v.optional(v.unknown()),
    deal: v.unknown(),
    moves: v.array(v.string()),
    resigned: v.nullish(v.number()),
  }),
  opponent: v.nullable(v.string()),
  seat: v.number(),
  seed: v.number(),
  /** An older release's save has none of these four, until Python has read it. */
  kind: v.optional(v.string()),
  over: v.optional(v.boolean()),
  day: v.optional(v.number()),
  counted: v.optional(v.object({ line: v.string() })),
  /** These two are an older release's words. Only whether they are empty is read. */
  caption: v.string(),
  note: v.optional(v.string()),
  helped: v.optional(v.array(v.string())),
});
export type SavedSession = v.InferInput<typeof sessionSchema>;

export const summarySchema = v.intersect([
  fromPython<Summary>(),
  v.object({ players: v.string(), status: v.string(), board: v.string(), account: v.object({}) }),
]);

export interface SavedGame {
  id: string;
  /** When it last changed, in milliseconds since 1970. */
  at: number;
  session: SavedSession;
  /** Missing from a game that an older release saved, until Python has read it. */
  summary?: Summary;
}

const gameSchema = v.object({
  format: v.literal(1),
  at: v.number(),
  session: sessionSchema,
  summary: v.optional(v.unknown()),
});
type StoredGame = v.InferInput<typeof gameSchema>;

/** By id. */
export const games = declare({
  key: "history.",
  schema: gameSchema,
  backup: {
    noun: GAME,
    last: true,
    merge(incoming, importer): Promise<void> {
      const named = incoming.filter(({ id }) => ID_PATTERN.test(id));
      importer.note("left out", { why: DAMAGED, count: incoming.length - named.length });
      return importGames(
        named.map(({ id, value }) => fromStored(id, value)),
        importer,
      );
    },
  },
});

export const isOver = ({ session }: SavedGame) => session.over ?? session.caption === "";
export const gameName = ({ session }: SavedGame) => session.record.game;
/** The text that Python's requests take as `saved`. */
export const savedText = ({ session }: SavedGame) => JSON.stringify(session);

function fromStored(id: string, { at, session, summary }: StoredGame): SavedGame {
  return { id, at, session, summary: v.is(summarySchema, summary) ? summary : undefined };
}

const gameText = ({ at, session, summary }: SavedGame) =>
  games.format({ format: 1, at, session, summary });

export function readGame(id: string): SavedGame | undefined {
  const stored = games.at(id).read();
  return stored && fromStored(id, stored);
}

export const writeGame = (game: SavedGame): boolean => games.at(game.id).writeText(gameText(game));

/** Newest first. */
export function listGames(): SavedGame[] {
  return games
    .all()
    .map(([id, stored]) => fromStored(id, stored))
    .sort((one, other) => other.at - one.at);
}

/** Stores Python's latest response for a game. Only looking at a game does not change its date. */
export function saveGame(id: string, { saved, summary }: SessionResponse): void {
  const before = readGame(id);
  const game: SavedGame = { id, at: Date.now(), session: JSON.parse(saved), summary };
  if (before && String(steps(before.session)) === String(steps(game.session))) game.at = before.at;
  if (!before || gameText(before) !== gameText(game)) writeGame(game);
  if (isOver(game) && !(before && isOver(before))) dropOldest();
}

/** Removes a game. `writeGame` puts it back. */
export function removeGame(game: SavedGame): void {
  games.at(game.id).remove();
  dropCaches(gameName(game), game.id);
}

/** Removes the finished games beyond the limit, and returns them. */
export function dropOldest(): SavedGame[] {
  const oldest = listGames().filter(isOver).slice(MAX_FINISHED);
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
  if (!here) return { id, relation: "new" };
  const [ours, theirs] = [steps(here.session), steps(copy)];
  if (idOfDeal(here.session) !== idOfDeal(copy)) return place(idFrom(id, idOfDeal(copy)), copy);
  const parting = theirs.findIndex((step, ply) => step !== ours[ply]);
  if (parting < 0) return { id, relation: "known" };
  if (parting === ours.length) return { id, relation: "ahead" };
  return place(idFrom(id, theirs.slice(0, parting + 1)), copy);
}

/** Merges a backup's games into the history. Two different games are always both kept. */
export async function importGames(copies: SavedGame[], importer: Importer): Promise<void> {
  const why = `only the last ${MAX_FINISHED} finished games are kept`;
  const incoming = copies.filter(({ id, session }) => place(id, session).relation !== "known");
  const finished = [...listGames(), ...incoming].filter(isOver);
  const tooOld = new Set(finished.sort((one, other) => other.at - one.at).slice(MAX_FINISHED));
  const wanted = incoming.filter((game) => !tooOld.has(game));
  importer.note("left out", { why, count: incoming.length - wanted.length });

  for (const batch of inBatches(wanted, SUMMARIES_A_REQUEST)) {
    // Python summarises only a game that it can replay, so this checks them too.
    const saves = Object.fromEntries(batch.map(savedText).entries());
    const { summaries } = await callApi("summaries", { saves });
    for (const [index, game] of batch.entries()) {
      const summary = summaries[index];
      const { id, relation } = place(game.id, game.session);
      if (!summary) importer.note("left out", { why: DAMAGED });
      if (!summary || relation === "known") continue;
      const why = relation === "new" ? "" : "the backup's had more moves";
      importer.put(games.at(id), gameText({ ...game, summary }), { why });
    }
  }
  importer.note("removed", { why, count: dropOldest().length });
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

export function kindOf({ kind, note }: SavedSession): SaveKind | undefined {
  if (kind === undefined) return note ? "practice" : "game";
  if (kind === "standard") return "game";
  return ["replay", "practice", "friends_deal"].includes(kind) ? "practice" : undefined;
}

/** One game's saves of one kind, newest first. */
export function gamesOf(game: string, kind: SaveKind): SavedGame[] {
  return listGames().filter((each) => gameName(each) === game && kindOf(each.session) === kind);
}

/** Whether the player has moved in it. A game that was only looked at needs no finishing. */
const isBegun = ({ session }: SavedGame) =>
  session.record.moves.length > (session.opponent ? session.seat : 0);

/** Of either kind. */
export function latestUnfinished(game: string): SavedGame | undefined {
  return listGames().find(
    (each) => gameName(each) === game && kindOf(each.session) && !isOver(each) && isBegun(each),
  );
}
