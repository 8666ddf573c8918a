// The rows of "Your games": the history and the dailies, in one form and one order.

import { findGame } from "../../games";
import { FIRST_DAILY } from "../../platform/api/catalogue.gen";
import type { Summary } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { href } from "../../platform/router/routes";
import { dayOf, listDailies, noteDailies, type SavedDaily } from "../../saves/days";
import {
  gameName,
  isOver,
  readGame,
  type SavedGame,
  savedText,
  writeGame,
} from "../../saves/games";
import { dailyId } from "../../saves/ids";

const REPLAY_NOTE = /^Practice: (\w+ No\. \d+), par /;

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
  /** Until Python has read an older save, this is a stand-in with no picture. */
  summary: Summary;
  resume: string;
  kept?: SavedGame;
  daily?: SavedDaily;
}

function standIn(players: string, status: string, over: boolean): Summary {
  return { players, status, mood: null, board: "", sealed: !over };
}

function gameRow(kept: SavedGame): Row[] {
  const game = findGame(gameName(kept));
  if (!game) return [];
  const { id, at, session } = kept;
  const over = isOver(kept);
  const opponent = game.opponents.find(({ name }) => name === session.opponent);
  const players = opponent ? `Against the ${opponent.title}` : "Two players";
  const variant = game.variants.slice(1).find(({ name }) => name === session.record.variant);
  const summary = kept.summary ?? standIn(players, over ? "Finished" : "In progress", over);
  const house = !!session.record.rules && "House rules";
  const replayed = session.note?.match(REPLAY_NOTE)?.[1];
  const kind = replayed ? ["Replay"] : [game.title, variant?.title, house, session.note];
  const details = [...kind, session.helped && "with help"];
  return [
    {
      key: id,
      game: game.name,
      id,
      at,
      over,
      title: replayed ?? summary.players,
      details: details.filter((detail): detail is string => !!detail),
      summary,
      resume: href("play", game.name, id),
      kept,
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
  const { key, day, at, outcome } = daily;
  const over = outcome !== undefined;
  const status = over ? (["You lost", "Drawn", "You won"][outcome + 1] ?? "") : "In progress";
  const summary = daily.summary ?? standIn("", status, over);
  return [
    {
      key,
      game: game.name,
      id: dailyId(day),
      at: at || dayBegun(daily),
      untimed: !at,
      over,
      title: `${game.title} No. ${day}`,
      details: ["Daily"],
      summary,
      resume: href("daily", game.name, day),
      daily,
    },
  ];
}

/** These games and every daily, newest first. */
export function rowsOf(games: SavedGame[]): Row[] {
  const rows = [...games.flatMap(gameRow), ...listDailies().flatMap(dailyRow)];
  return rows.sort((one, other) => other.at - one.at);
}

/** Asks Python for the summaries that these rows lack, and stores them. */
export async function completeRows(rows: Row[]): Promise<void> {
  const saves = rows.map(({ key, kept, daily }) => [
    key,
    kept ? savedText(kept) : daily && dayOf(daily.game, daily.day).text(),
  ]);
  const request = { saves: Object.fromEntries(saves) };
  const { summaries } = await callApi("summaries", request, { background: true });
  for (const { key, kept } of rows) {
    const [now, summary] = [kept && readGame(kept.id), summaries[key]];
    if (now && summary && savedText(now) === request.saves[key]) writeGame({ ...now, summary });
  }
  const dailies = rows.flatMap(({ key, daily }) =>
    daily ? [{ ...daily, summary: summaries[key] }] : [],
  );
  if (dailies.length > 0) noteDailies(dailies);
}
