import type { ReadonlySignal } from "@preact/signals";
import type { Frame, Links } from "../../platform/api/messages.gen";

/** What the player may ask for just now, besides a move. */
export interface GameActions {
  undo?: () => void;
  hint?: () => void;
  reveal?: () => void;
  rematch?: () => void;
  /** The same deal, from the same seat. */
  restart?: () => void;
  download?: () => void;
  review?: () => void;
  links?: () => Promise<Links>;
}

export interface Suggestion {
  frame: Frame;
  move: string;
}

export interface RetryableError {
  message: string;
  retry(): void;
}

/** A screen's handle on a game. The link owns the record, and the screen never sees it. */
export interface GameController {
  readonly frame: ReadonlySignal<Frame | undefined>;
  readonly actions: ReadonlySignal<GameActions>;
  readonly error: ReadonlySignal<RetryableError | undefined>;
  /** A move to show on the board of a frame, as if the player had aimed it. */
  readonly suggestion?: ReadonlySignal<Suggestion | undefined>;
  play(move: string): void;
  /** The frame has been shown in full, so an opponent may answer it. */
  proceed(): void;
  close(): void;
}
