import { callApi } from "../../platform/api/transport";
import { upload } from "../../platform/browser/files";
import { report } from "../../platform/browser/notices";
import { go } from "../../platform/router/router";
import { Slot } from "../../platform/storage/storage";

/** Holds a copy of the game under review, so that a reload comes back to it. */
export function reviewSlot(game: string): Slot {
  return new Slot(`cache.review.${game}`);
}

/** Opens a saved game for review, or with "watch" for an automatic replay. */
export function review(game: string, saved: string, screen: "review" | "watch" = "review"): void {
  reviewSlot(game).write(saved);
  go(screen, game);
}

/** Review a record, with `seat` as Jade. */
export function openReview(recordText: string, seat: number | null): void {
  upload(new Blob([recordText]))
    .then((file) => callApi("open", { ...file, seat: seat ? 1 : 0 }))
    .then(({ frame, saved }) => review(frame.game, saved), report);
}
