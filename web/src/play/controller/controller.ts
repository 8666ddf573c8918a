import type { ReadonlySignal } from "@preact/signals";
import type { RetryableError } from "../../platform/api/errors";
import type { Frame, Links, Part } from "../../platform/api/messages.gen";

export type { RetryableError };

/** What the player can do now besides moving. An absent action is unavailable. */
export interface GameActions {
  undo?: () => void;
  hint?: () => void;
  reveal?: () => void;
  rematch?: () => void;
  /** The next game on the ladder: the opponent above after a win, or the same one `again`. */
  climb?: { title: string; again?: boolean; start(): void };
  /** Replays the same deal from the same seat. */
  restart?: () => void;
  download?: () => void;
  review?: () => void;
  links?: () => Promise<Links>;
}

export interface Suggestion {
  frame: Frame;
  /** The move to preview. A nudge has none. */
  move?: string;
  says?: Part[];
}

/** A move or a resignation that has had no answer yet. */
export interface PendingAction {
  what: "move" | "resignation";
  move?: string;
  /** Whether it has taken long enough to be worth showing. */
  slow: boolean;
}

/**
 * Connects the play screen to a game. The controller owns the record, and the screen sees only
 * frames.
 */
export interface GameController {
  readonly frame: ReadonlySignal<Frame | undefined>;
  readonly actions: ReadonlySignal<GameActions>;
  readonly error: ReadonlySignal<RetryableError | undefined>;
  /** While this is set, the controls are locked. */
  readonly pending?: ReadonlySignal<PendingAction | undefined>;
  /** The step of a hint that the player has reached. */
  readonly suggestion?: ReadonlySignal<Suggestion | undefined>;
  /** Whether the player has seen the moves that led to this frame before, in an earlier try. */
  wasSeen?(): boolean;
  play(move: string): void;
  /** Called when the frame has finished animating, so the opponent may now reply. */
  proceed(): void;
  close(): void;
}
