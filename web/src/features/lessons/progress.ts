// How far the player is along each game's guided path. The home screen and the daily ask here.

import { href, parseRoute } from "../../platform/router/routes";
import { preference } from "../../platform/storage/preferences";
import { read, write } from "../../platform/storage/storage";
import type { Game } from "../../play/board/gameUi";
import { listDailies } from "../history/store/dailies";
import { gameName, listGames } from "../history/store/games";

/** The address at which this page was opened. */
const landing = parseRoute(location.hash);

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
    !listGames().some((kept) => gameName(kept) === game.name) &&
    !listDailies().some((kept) => kept.game === game.name)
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
  keepLine(game, []);
}

/** The moves made so far in the path's game. */
export function keptLine(game: Game): string[] {
  return read(`cache.guide.${game.name}`)?.split(" ").filter(Boolean) ?? [];
}

export function keepLine(game: Game, line: string[]): void {
  write(`cache.guide.${game.name}`, line.join(" "));
}

/** The day of the daily whose link brought the player here, if one did. It survives a reload. */
export function sharedDay(game: Game): string | undefined {
  const key = `cache.guide.${game.name}.day`;
  const day = landing.name === "day" && landing.params.game === game.name && landing.params.day;
  if (day && read(key) !== day) write(key, day);
  return isPlayed(game, read(key)) ? undefined : read(key);
}

function isPlayed(game: Game, day: string | undefined): boolean {
  return listDailies().some((kept) => kept.game === game.name && String(kept.day) === day);
}
