import type { ReadonlySignal } from "@preact/signals";
import type { RetryableError } from "../../platform/api/errors";
import type { Frame, Links } from "../../platform/api/messages.gen";

export type { RetryableError };

/** What the player can do now besides moving. An absent action is unavailable. */
export interface GameActions {
  undo?: () => void;
  hint?: () => void;
  reveal?: () => void;
  rematch?: () => void;
  /** After a win on the ladder, the opponent above. */
  climb?: { title: string; start(): void };
  /** Replays the same deal from the same seat. */
  restart?: () => void;
  download?: () => void;
  review?: () => void;
  links?: () => Promise<Links>;
}

export interface Suggestion {
  frame: Frame;
  move: string;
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
  /** A move to preview on the board, such as a hint. */
  readonly suggestion?: ReadonlySignal<Suggestion | undefined>;
  play(move: string): void;
  /** Called when the frame has finished animating, so the opponent may now reply. */
  proceed(): void;
  close(): void;
}
