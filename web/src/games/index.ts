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
