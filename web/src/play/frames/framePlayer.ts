// Steps through recorded frames: a reviewed game, a daily's line, or the moves after a mistake.

import { batch, computed, type ReadonlySignal, signal } from "@preact/signals";
import { type RetryableError, retryable } from "../../platform/api/errors";
import type { Frame } from "../../platform/api/messages.gen";
import type { GameActions, GameController } from "../controller/controller";

/** Milliseconds that a frame stays after its animation, while frames play by themselves. */
export const STEP_PAUSE = 600;
/** The same, for the first and the last frame of a line that returns to its `home`. */
export const END_PAUSE = 1200;

export interface ShowOptions {
  /** The index of the frame to show first. */
  at?: number;
  /** Plays by itself, as far as this index. */
  playTo?: number;
  /** The index to return to after playing, such as the position that a card describes. */
  home?: number;
}

/** Loads something for the player. It must change nothing once `isLatest` returns false. */
export type Load = (isLatest: () => boolean) => Promise<void>;

export class FramePlayer implements GameController {
  readonly error = signal<RetryableError | undefined>(undefined);
  readonly index = signal(0);
  private readonly frames = signal<Frame[]>([]);
  /** Set while the frames play by themselves. */
  private readonly playTo = signal<number | undefined>(undefined);

  readonly frame = computed(() => this.frames.value[this.index.value]);
  readonly lastIndex = computed(() => Math.max(0, this.frames.value.length - 1));
  readonly playing = computed(() => this.playTo.value !== undefined);

  private home: number | undefined;
  /** The frame whose animation last finished, until another frame replaces it. */
  private settled: Frame | undefined;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private latestLoad = 0;

  constructor(readonly actions: ReadonlySignal<GameActions> = signal({})) {}

  /** Runs `load`, and shows its failure with a way to retry. It supersedes any earlier load. */
  async load(load: Load): Promise<void> {
    const id = ++this.latestLoad;
    const isLatest = () => id === this.latestLoad;
    this.error.value = undefined;
    try {
      await load(isLatest);
    } catch (cause) {
      if (isLatest()) this.error.value = retryable(cause as Error, () => this.load(load));
    }
  }

  show(frames: Frame[], { at = 0, playTo, home }: ShowOptions = {}): void {
    this.home = home;
    batch(() => {
      this.frames.value = frames;
      this.moveTo(at, playTo);
    });
  }

  /** Shows one frame, and pauses there. */
  goTo(index: number): void {
    this.moveTo(index, undefined);
  }

  /** Pauses, or plays on to the end. At the end, it plays again from the start. */
  togglePlaying(): void {
    const [index, last] = [this.index.value, this.lastIndex.value];
    if (this.playing.value) this.goTo(index);
    else this.moveTo(index === last ? 0 : index, last);
  }

  play(): void {}

  proceed(): void {
    this.settled = this.frame.value;
    this.scheduleStep();
  }

  close(): void {
    this.latestLoad++;
    clearTimeout(this.timer);
  }

  private moveTo(index: number, playTo: number | undefined): void {
    const clamp = (wanted: number) => Math.max(0, Math.min(wanted, this.lastIndex.value));
    clearTimeout(this.timer);
    batch(() => {
      this.index.value = clamp(index);
      this.playTo.value = playTo === undefined ? undefined : clamp(playTo);
    });
    // The play screen calls `proceed` only once for a frame.
    if (this.settled === this.frame.value) this.scheduleStep();
    else this.settled = undefined;
  }

  private scheduleStep(): void {
    clearTimeout(this.timer);
    const [index, playTo, home] = [this.index.value, this.playTo.value, this.home];
    if (playTo === undefined) return;
    if (index < playTo) {
      const pause = index === 0 && home !== undefined ? END_PAUSE : STEP_PAUSE;
      this.timer = setTimeout(() => this.moveTo(index + 1, playTo), pause);
    } else if (home === undefined) this.playTo.value = undefined;
    else this.timer = setTimeout(() => this.goTo(home), END_PAUSE);
  }
}
