// Steps through a whole game. All frames load at once, and then each move is judged in turn.

import { batch, computed, signal } from "@preact/signals";
import { type RetryableError, retryable } from "../../platform/api/errors";
import type { Frame } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import type { GameController } from "../../play/controller/controller";
import { beginGame } from "../history/open";
import type { Analysis } from "./analysis";

/** The delay between moves during autoplay, in milliseconds. */
const AUTOPLAY_DELAY = 700;

export class GameStepper implements GameController {
  readonly frames = signal<Frame[]>([]);
  readonly note = signal("");
  readonly ply = signal(0);
  readonly playing = signal(false);
  readonly error = signal<RetryableError | undefined>(undefined);
  readonly frame = computed(() => this.frames.value[this.ply.value]);
  readonly actions = computed(() => this.analysis.actions.value);

  private closed = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** With `autoplay`, the game replays by itself and its moves are not judged. */
  constructor(
    private readonly analysis: Analysis,
    ply: number,
    private readonly autoplay: boolean,
  ) {
    this.ply.value = ply;
    this.playing.value = autoplay;
    this.load();
  }

  play(): void {}

  proceed(): void {
    clearTimeout(this.timer);
    if (!this.playing.value) return;
    if (this.ply.value + 1 >= this.frames.value.length) this.playing.value = false;
    else this.timer = setTimeout(() => this.playing.value && this.ply.value++, AUTOPLAY_DELAY);
  }

  close(): void {
    this.closed = true;
    clearTimeout(this.timer);
  }

  goTo(ply: number): void {
    batch(() => {
      this.playing.value = false;
      this.ply.value = Math.max(0, Math.min(ply, this.frames.value.length - 1));
    });
  }

  togglePlaying(): void {
    const playing = !this.playing.value;
    if (this.ply.value + 1 >= this.frames.value.length) this.goTo(0);
    this.playing.value = playing;
    this.proceed();
  }

  async tryFromHere(): Promise<void> {
    const saved = await this.analysis.saved();
    beginGame(this.analysis.game, "try_from", { saved, ply: this.ply.value });
  }

  private async load(): Promise<void> {
    this.error.value = undefined;
    try {
      const { frames, note } = await callApi("review", { saved: await this.analysis.saved() });
      batch(() => {
        this.frames.value = frames;
        this.note.value = note;
        this.ply.value = Math.min(this.ply.value, frames.length - 1);
      });
      if (this.autoplay) return;
      await this.analysis.judge([...frames.slice(1).keys()], () => !this.closed);
    } catch (cause) {
      this.error.value = retryable(cause as Error, () => this.load());
    }
  }
}
