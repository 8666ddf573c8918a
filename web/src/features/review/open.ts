import { report } from "../../platform/browser/notices";
import { reviewOnlineGame } from "../history/online";

/** Reviews an online game's record. `seat` is null for a watcher. */
export function openReview(recordText: string, seat: number | null): void {
  reviewOnlineGame(recordText, seat ?? 0, seat !== null).catch(report);
}
