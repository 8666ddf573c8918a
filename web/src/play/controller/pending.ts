import { signal } from "@preact/signals";
import { SLOW } from "../../platform/api/requests";
import type { PendingAction } from "./controller";

/** Holds the player's unanswered action, and marks it as slow if the answer keeps them waiting. */
export class Pending {
  readonly action = signal<PendingAction | undefined>(undefined);
  private timer: ReturnType<typeof setTimeout> | undefined;

  start(action: Omit<PendingAction, "slow">): void {
    clearTimeout(this.timer);
    this.action.value = { ...action, slow: false };
    this.timer = setTimeout(() => {
      this.action.value = { ...action, slow: true };
    }, SLOW);
  }

  end(): void {
    clearTimeout(this.timer);
    this.action.value = undefined;
  }
}
