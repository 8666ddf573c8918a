// The history: every game at this browser but the first try at a daily, each under its own key.

import * as v from "valibot";
import type { SessionResponse, Summary } from "../platform/api/messages.gen";
import type { SendOptions } from "../platform/api/requests";
import { callApi } from "../platform/api/transport";
import {
  declare,
  fromPython,
  type Importer,
  type Noun,
  retryIfChanged,
} from "../platform/storage/documents";
import { dropCaches } from "./caches";
import { ID_PATTERN, idFrom } from "./ids";
import { DAMAGED, inBatches } from "./merging";
import {
  dealOf,
  factsOf,
  idFor,
  joined,
  type SavedSession,
  sessionSchema,
  stepsOf,
} from "./sessions";
import { countIfTwistWon } from "./twists";

/** How many finished games are kept. Unfinished ones have no limit. */
export const MAX_FINISHED = 500;
/** The most saves that Python summarises in one request. */
export const SUMMARIES_A_REQUEST = 50;
export const GAME: Noun = ["game", "games"];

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

export const isOver = ({ session }: SavedGame) => factsOf(session).over;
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

/** The first release stored a copy of a daily in order to review it. The day itself is listed. */
const isCopyOfDaily = ({ kind }: SavedSession) => kind === "daily" || kind === "par_line";

/** Newest first. */
export function listGames(): SavedGame[] {
  return games
    .all()
    .filter(([, { session }]) => !isCopyOfDaily(session))
    .map(([id, stored]) => fromStored(id, stored))
    .sort((one, other) => other.at - one.at);
}

/** Stores Python's latest response for a game. Only looking at a game does not change its date. */
export function saveGame(id: string, response: SessionResponse): void {
  const { saved, summary } = response;
  const before = readGame(id);
  const game: SavedGame = { id, at: Date.now(), session: JSON.parse(saved), summary };
  if (before && String(stepsOf(before.session)) === String(stepsOf(game.session)))
    game.at = before.at;
  // Only a game that ends here counts, so opening a finished record earns no tick.
  if (before && !isOver(before)) countIfTwistWon(response);
  if (!before || gameText(before) !== gameText(game)) writeGame(game);
  if (isOver(game) && !(before && isOver(before))) dropOldest();
}

/** Removes a game. `writeGame` puts it back. */
export function removeGame(game: SavedGame): void {
  games.at(game.id).remove();
  dropCaches(gameName(game), game.id);
}

/** Removes the finished games beyond the limit, and returns them. */
function dropOldest(): SavedGame[] {
  const oldest = listGames().filter(isOver).slice(MAX_FINISHED);
  for (const game of oldest) removeGame(game);
  return oldest;
}

/**
 * Has Python read the games that an older release saved, and stores them as this one would. A game
 * that Python cannot read stays as it is.
 */
export async function upgradeGames(options?: SendOptions): Promise<void> {
  const older = listGames().filter(({ session }) => !session.kind);
  for (const batch of inBatches(older, SUMMARIES_A_REQUEST)) {
    const docs = batch.map(({ id }) => games.at(id));
    const current = () => batch.flatMap(({ id }) => readGame(id) ?? []);
    for (const game of await retryIfChanged(docs, () => readByPython(current(), options))) {
      writeGame(game);
    }
  }
}

/** The games that Python can replay, each with its summary, and its session in today's form. */
async function readByPython(batch: SavedGame[], options?: SendOptions): Promise<SavedGame[]> {
  const saves = Object.fromEntries(batch.map(savedText).entries());
  const { summaries, sessions } = await callApi("summaries", { saves }, options);
  return batch.flatMap((game, index) => {
    const [summary, upgraded] = [summaries[index], sessions[index]];
    return summary ? { ...game, summary, session: JSON.parse(upgraded ?? savedText(game)) } : [];
  });
}

/** The id of a game that was played on differently from game `id`, made from the move where they part. */
const forkId = (id: string, steps: string[], parting: number) =>
  idFrom(id, steps.slice(0, parting + 1));

/**
 * What to store for a copy of a game from elsewhere: under its own id, joined with the game there,
 * or under a new id if the two are different games. The game is missing if the copy adds nothing.
 */
export function place(copy: SavedGame): { id: string; game?: SavedGame } {
  const { id } = copy;
  const here = readGame(id);
  if (!here) return { id, game: copy };
  const [ours, theirs] = [stepsOf(here.session), stepsOf(copy.session)];
  if (dealOf(here.session) !== dealOf(copy.session)) {
    return place({ ...copy, id: idFrom(id, dealOf(copy.session)) });
  }
  const parting = theirs.findIndex((step, ply) => ply < ours.length && step !== ours[ply]);
  if (parting >= 0) return place({ ...copy, id: forkId(id, theirs, parting) });

  const session = joined(here.session, copy.session);
  const isSame = (game: SavedGame) => savedText(game) === JSON.stringify(session);
  if (isSame(here)) return { id };
  const at = theirs.length > ours.length ? copy.at : here.at;
  return { id, game: { id, at, session, summary: isSame(copy) ? copy.summary : undefined } };
}

/** Where another browser had to `place` a game of ours under a new id, gives it back its own. */
function withOwnIds(copies: SavedGame[]): SavedGame[] {
  const deals = new Set(copies.flatMap(({ id, session }) => (readGame(id) ? [] : dealOf(session))));
  const ownIds = new Map<string, string>();
  for (const { id, session } of listGames()) {
    if (!deals.has(dealOf(session))) continue;
    const steps = stepsOf(session);
    ownIds.set(idFrom(id, dealOf(session)), id);
    for (const parting of steps.keys()) ownIds.set(forkId(id, steps, parting), id);
  }
  return copies.map((copy) => ({ ...copy, id: ownIds.get(copy.id) ?? copy.id }));
}

/** Stores what a copy adds, and reports it. Returns false if there was no room for it. */
export function importGame(copy: SavedGame, importer: Importer, why = ""): boolean {
  const { id, game } = place(copy);
  if (!game) return true;
  const here = readGame(id);
  if (here) {
    const isAhead = stepsOf(game.session).length > stepsOf(here.session).length;
    why = isAhead ? "the backup's had more moves" : "the backup differs on the help that you had";
  }
  return importer.put(games.at(id), gameText(game), { noun: GAME, why });
}

/** Merges a backup's games into the history. Two different games are always both kept. */
export async function importGames(copies: SavedGame[], importer: Importer): Promise<void> {
  await upgradeGames();
  const why = `only the last ${MAX_FINISHED} finished games are kept`;
  const incoming = withOwnIds(copies).filter((copy) => place(copy).game);
  const added = incoming.filter((copy) => !readGame(place(copy).id));
  const finished = [...listGames(), ...added].filter(isOver);
  const tooOld = new Set(finished.sort((one, other) => other.at - one.at).slice(MAX_FINISHED));
  const wanted = incoming.filter((game) => !tooOld.has(game));
  importer.note("left out", { why, count: incoming.length - wanted.length });

  for (const batch of inBatches(wanted, SUMMARIES_A_REQUEST)) {
    const checked = await readByPython(batch);
    importer.note("left out", { why: DAMAGED, count: batch.length - checked.length });
    for (const game of checked) if (!isCopyOfDaily(game.session)) importGame(game, importer);
  }
  importer.note("removed", { why, count: dropOldest().length });
}

/** A game that has arrived without an id. The same moves always get the same one. */
export function arrived(saved: string): SavedGame {
  const session: SavedSession = JSON.parse(saved);
  return { id: idFor(session, stepsOf(session)), at: Date.now(), session };
}

/** Keeps a game from a link, a file or a server, and returns its id. A known one is resumed. */
export function keepGame(response: SessionResponse): string {
  const { id } = place(arrived(response.saved));
  if (!readGame(id)) saveGame(id, response);
  return id;
}

/** "game" is free play. "practice" is a replay, a try from a review, or a friend's deal. */
export type SaveKind = "game" | "practice";

export function kindOf(session: SavedSession): SaveKind | undefined {
  const { kind } = factsOf(session);
  if (kind === "standard") return "game";
  return ["replay", "practice", "friends_deal"].includes(kind) ? "practice" : undefined;
}

/** One game's saves of one kind, newest first. */
export function gamesOf(game: string, kind: SaveKind): SavedGame[] {
  return listGames().filter((each) => gameName(each) === game && kindOf(each.session) === kind);
}

/** Whether the player has moved in it. A game that was only looked at needs no finishing. */
export const isBegun = ({ session }: SavedGame) =>
  session.record.moves.length >
  Math.max(session.first_ply ?? 0, session.opponent ? session.seat : 0);

/** Of either kind. */
export function latestUnfinished(game: string): SavedGame | undefined {
  return listGames().find(
    (each) => gameName(each) === game && kindOf(each.session) && !isOver(each) && isBegun(each),
  );
}
