// Safari, and every browser on iOS, clears the storage of a site that has gone unvisited for seven
// days of browsing, unless the site is on the Home Screen or in the Dock. A player there is told so
// once, when they have something to lose.

import * as v from "valibot";
import { isIos, isMacSafari, isOnHomeScreen } from "../platform/browser/device";
import { declare } from "../platform/storage/documents";
import { days } from "./days";
import { drafts } from "./drafts";
import { endgameProgress } from "./endgames";
import { records } from "./ladder";
import { seats } from "./seats";

export { askToPersist } from "../platform/storage/storage";

/** A cache, so that a backup does not carry it to a browser that has not been told. */
const told = declare({ key: "cache.told.", schema: v.literal(1), backup: false });

const WORTH_KEEPING = [days, records, endgameProgress, seats, drafts];

export const isAtRisk = (): boolean => (isIos() || isMacSafari()) && !isOnHomeScreen();

/** Whether the home screen should point to the advice in Saved data. */
export function needsAdvice(): boolean {
  const hasSaves = () => WORTH_KEEPING.some((kind) => Object.keys(kind.texts()).length > 0);
  return isAtRisk() && !told.at("games").read() && hasSaves();
}

export function noteAdviceSeen(): void {
  told.at("games").tryWrite(1);
}
