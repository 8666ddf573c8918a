// The registry: the one place outside a game's own folder that names it.

import type { AnyKit } from "./board/kit";
import { bulwark } from "./bulwark";
import { coterie } from "./coterie";
import { catalogue, type GameName, type Listing } from "./link/catalogue.gen";

const kits: Record<GameName, AnyKit> = { coterie, bulwark };

export interface Game extends Listing {
  kit: AnyKit;
}

export const games: Game[] = catalogue.map((listing) => ({
  ...listing,
  kit: kits[listing.name as GameName],
}));

export function findGame(name: string | undefined): Game | undefined {
  return games.find((game) => game.name === name);
}
