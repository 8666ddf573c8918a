// The rows of "Your games": the history and the dailies, in one form and one order.

import { findGame } from "../../games";
import { FIRST_DAILY } from "../../platform/api/catalogue.gen";
import type { Account, Summary } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { href } from "../../platform/router/routes";
import { twistOf, type VariantAndRules } from "../../play/rules/choices";
import {
  dayOf,
  holdsTry,
  isFinished,
  listDailies,
  noteDailies,
  type SavedDaily,
} from "../../saves/days";
import {
  gameName,
  isBegun,
  isOver,
  readGame,
  type SavedGame,
  savedText,
  saveGame,
  writeGame,
} from "../../saves/games";
import { dailyId } from "../../saves/ids";
import { type LinkStanding, standingOf } from "../../saves/linkGames";
import { withItsDay } from "../../saves/tries";
import { MEDAL_NAMES } from "../../ui/Medal";

export interface Row {
  /** Unique among all rows. */
  key: string;
  game: string;
  id: string;
  at: number;
  /** Whether only the day of `at` is known. */
  untimed?: boolean;
  over: boolean;
  title: string;
  /** Such as the variant, or that it is practice. */
  details: string[];
  /** Until Python has read the save, this is a stand-in with no picture and no account. */
  summary: Pick<Summary, "status" | "board" | "sealed"> & Partial<Summary>;
  /** The text of the save, while Python has yet to read it. */
  unread?: string;
  /** In a game by link, whose turn it is. */
  standing?: LinkStanding;
  resume: string;
  stored?: SavedGame;
  daily?: SavedDaily;
}

const standIn = (status: string, over: boolean) => ({ status, board: "", sealed: !over });

/** A daily's medal and try, and any game's help. */
function accountWords({ medal, try_number, helped, kind }: Account): (string | false | null)[] {
  const which = try_number === 1 ? "First try" : `Try ${try_number}`;
  const unnumbered = kind === "daily" ? "Daily" : kind === "replay" && "Replay";
  return [medal && MEDAL_NAMES[medal], try_number ? which : unnumbered, helped && "With help"];
}

const present = (words: unknown[]) => words.filter((each): each is string => !!each);

/** Whether it is a finished replay from an older release or a backup, which its day has not seen. */
function isUncounted(saved: SavedGame): boolean {
  const { kind, counted, day } = saved.session;
  return kind === "replay" && isOver(saved) && !counted && isFinished(gameName(saved), day ?? 0);
}

function gameRow(saved: SavedGame): Row[] {
  const game = findGame(gameName(saved));
  const { id, at, session, summary } = saved;
  const { day, counted, record } = session;
  // A try that its day holds is listed from there.
  if (!game || (day && counted && holdsTry(game.name, day, counted.line))) return [];
  const over = isOver(saved);
  const opponent = game.opponents.find(({ name }) => name === session.opponent);
  const players = summary?.players ?? (opponent ? `Against the ${opponent.title}` : "Two players");
  const variant = game.variants.slice(1).find(({ name }) => name === record.variant);
  const twist = twistOf(game, record as VariantAndRules)?.title;
  const rules = twist ? [twist] : [variant?.title, !!record.rules && "House rules"];
  const about = day ? [] : [game.title, ...rules, summary?.label];
  return [
    {
      key: id,
      game: game.name,
      id,
      at,
      over,
      title: day ? `${game.title} No. ${day}` : players,
      details: present([...about, ...(summary ? accountWords(summary.account) : [])]),
      summary: summary ?? standIn(over ? "Finished" : "In progress", over),
      unread: !summary || isUncounted(saved) ? savedText(saved) : undefined,
      standing: standingOf(saved),
      resume: href("play", game.name, id),
      stored: saved,
    },
  ];
}

/** The start of the day on which a daily was begun. A backup does not say when it was last played. */
function dayBegun({ begun }: SavedDaily): number {
  const date = new Date(`${FIRST_DAILY}T00:00`);
  return date.setDate(date.getDate() + begun - 1);
}

function dailyRow(daily: SavedDaily): Row[] {
  const game = findGame(daily.game);
  if (!game) return [];
  const { key, day, line, at, outcome, summary } = daily;
  const over = outcome !== undefined;
  const status = over ? (["You lost", "Drawn", "You won"][outcome + 1] ?? "") : "In progress";
  return [
    {
      key,
      game: game.name,
      id: dailyId(day, line),
      at: at || dayBegun(daily),
      untimed: !at,
      over,
      title: `${game.title} No. ${day}`,
      details: summary ? present(accountWords(summary.account)) : [],
      summary: summary ?? standIn(status, over),
      unread: summary ? undefined : dayOf(game.name, day).text(),
      resume: href("daily", game.name, day, line),
      daily,
    },
  ];
}

/** A game that was only looked at must not push one that is under way out of sight. */
function urgency({ standing, stored, over }: Row): number {
  if (standing) return standing.waiting ? 1 : 0;
  return stored && !over && !isBegun(stored) ? -1 : 0;
}

/** These games and every daily: those in which a friend is waiting, and then the newest. */
export function rowsOf(games: SavedGame[]): Row[] {
  const rows = [...games.flatMap(gameRow), ...listDailies().flatMap(dailyRow)];
  return rows.sort((one, other) => urgency(other) - urgency(one) || other.at - one.at);
}

/** Has Python read these rows' saves, and stores what it says of them. */
export async function completeRows(rows: Row[]): Promise<void> {
  const saves = Object.fromEntries(rows.map(({ key, unread = "" }) => [key, unread]));
  const { summaries, sessions } = await callApi("summaries", { saves }, { background: true });
  const dailies = rows.flatMap(({ key, daily }) =>
    daily ? [{ ...daily, text: saves[key], summary: summaries[key] }] : [],
  );
  if (dailies.length > 0) noteDailies(dailies);
  // Oldest first, so that replays are counted in the order that they were played.
  for (const { key, stored } of rows.toReversed()) {
    const [now, summary] = [stored && readGame(stored.id), summaries[key]];
    if (!now || !summary || savedText(now) !== saves[key]) continue;
    const game = { ...now, summary, session: JSON.parse(sessions[key] ?? savedText(now)) };
    writeGame(game);
    if (isUncounted(game)) await countReplay(game);
  }
}

async function countReplay(game: SavedGame): Promise<void> {
  const saved = savedText(game);
  const counted = await withItsDay(await callApi("look", { saved }));
  const now = readGame(game.id);
  if (now && savedText(now) === saved) saveGame(game.id, counted);
}
