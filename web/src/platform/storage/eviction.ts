// iOS clears the storage of a site that has gone unvisited for seven days of browsing, unless the
// site is on the Home Screen. A player there is told so once, when they have something to lose.

import { isIos, isOnHomeScreen } from "../browser/device";
import { notify } from "../browser/notices";
import { keys, read, store } from "./storage";

// Under "cache.", so that a backup does not carry them to a browser that has not been told.
const TOLD_OF_GAMES = "cache.told.games";
const TOLD_OF_SEAT = "cache.told.seat";
const WORTH_KEEPING = /^(daily|record|endgames|seat|draft)\./;

export const isAtRisk = (): boolean => isIos() && !isOnHomeScreen();

/** Whether the home screen should point to the advice in Saved data. */
export function needsAdvice(): boolean {
  return isAtRisk() && !read(TOLD_OF_GAMES) && keys().some((key) => WORTH_KEEPING.test(key));
}

export function noteAdviceSeen(): void {
  store(TOLD_OF_GAMES, "1");
}

/** A friend who came by an invitation may never see the home screen. */
export function adviseOnSeat(): void {
  if (!isAtRisk() || read(TOLD_OF_SEAT) || !store(TOLD_OF_SEAT, "1")) return;
  notify(
    "This browser may forget your seat after a week away. To keep it, save the private link " +
      "under “Move to another browser” in the menu.",
  );
}
