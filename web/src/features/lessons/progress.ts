// How far the player is along each game's guided path. The home screen and the daily ask here.

import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { guide } from "../../saves/caches";
import { listDailies } from "../../saves/days";
import { gameName, listGames } from "../../saves/games";
import { preference } from "../../saves/preferences";

/** Whether the player has finished or skipped the path. */
const welcomed = (game: Game) => preference(`welcomed.${game.name}`, [false, true]);

/** The path's steps are its lessons, from 1, and then its game. */
export const lastStep = (game: Game) => game.guided_lessons + 1;

function furthestStep(game: Game) {
  const later = Array.from({ length: game.guided_lessons }, (_, index) => index + 2);
  return preference<number>(`guide.${game.name}`, [1, ...later]);
}

/** Whether to offer the path unasked: it is not finished or skipped, and no game is saved. */
export function isNewTo(game: Game): boolean {
  return (
    game.guided_lessons > 0 &&
    !welcomed(game).value &&
    !listGames().some((saved) => gameName(saved) === game.name) &&
    !listDailies().some((daily) => daily.game === game.name)
  );
}

export const stepName = (step: number) => `step-${step}`;
export const stepHref = (game: Game, step: number) => href("learn", game.name, stepName(step));
export const nextStep = (game: Game) => furthestStep(game).value;

/** The path's address. It resumes where the player left off. */
export const pathHref = (game: Game) => href("learn", game.name);

export function completeStep(game: Game, step: number): void {
  if (step === lastStep(game)) leavePath(game);
  else furthestStep(game).value = Math.max(nextStep(game), step + 1);
}

/** Finishes or skips the path. If it is asked for again, it starts from the beginning. */
export function leavePath(game: Game): void {
  welcomed(game).value = true;
  furthestStep(game).value = 1;
  saveLine(game, []);
}

/** The moves made so far in the path's game. */
export function savedLine(game: Game): string[] {
  return guide.at(game.name).read()?.split(" ").filter(Boolean) ?? [];
}

export function saveLine(game: Game, line: string[]): void {
  guide.at(game.name).write(line.join(" "));
}

const shared = (game: Game) => guide.at(`${game.name}.day`);

/** Makes the path end at the daily of a link that a newcomer has opened. */
export const keepSharedDay = (game: Game, day: string) => shared(game).write(day);

/** The day of the daily whose link brought the player here, if one did. It survives a reload. */
export function sharedDay(game: Game): string | undefined {
  const day = shared(game).read();
  return isPlayed(game, day) ? undefined : day;
}

function isPlayed(game: Game, day: string | undefined): boolean {
  return listDailies().some((daily) => daily.game === game.name && String(daily.day) === day);
}
