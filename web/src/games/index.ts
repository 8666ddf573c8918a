// The game registry. No other code outside a game's folder names a game.

import { catalogue, type GameName } from "../platform/api/catalogue.gen";
import type { AnyGameUi, Game } from "../play/board/gameUi";
import { bulwark } from "./bulwark";
import { coterie } from "./coterie";

const gameUis: Record<GameName, AnyGameUi> = { coterie, bulwark };

export const games: Game[] = catalogue.map((listing) => ({
  ...listing,
  ui: gameUis[listing.name as GameName],
}));

export function findGame(name: string | undefined): Game | undefined {
  return games.find((game) => game.name === name);
}

const stills = import.meta.glob<string>("./*/still.avif", { eager: true, import: "default" });

/** The address of a picture of the game's table, which `make pictures` takes. */
export const stillOf = (game: Game): string | undefined => stills[`./${game.name}/still.avif`];
