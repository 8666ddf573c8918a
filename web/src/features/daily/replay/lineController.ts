// Steps through one line of a daily: the best known, the par line, or one of the player's tries.

import { computed, signal } from "@preact/signals";
import { type RetryableError, retryable } from "../../../platform/api/errors";
import type { LineResponse } from "../../../platform/api/messages.gen";
import { callApi } from "../../../platform/api/transport";
import type { GameActions, GameController } from "../../../play/controller/controller";
import { updateEntry } from "../entry";

/** The pause between moves while the line plays by itself, in milliseconds. */
const PAUSE = 700;

export class LineController implements GameController {
  readonly response = signal<LineResponse | undefined>(undefined);
  readonly error = signal<RetryableError | undefined>(undefined);
  readonly actions = signal<GameActions>({});
  readonly ply = signal(0);
  readonly playing = signal(false);
  readonly moves = computed(() => (this.response.value?.frames.length ?? 1) - 1);
  readonly frame = computed(() => this.response.value?.frames[this.ply.value]);
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(game: string, day: number, line: string, ply: number, playing: boolean) {
    const load = async () => {
      this.error.value = undefined;
      try {
        const response = await updateEntry(game, day, (request) =>
          callApi("daily_line", { ...request, line }),
        );
        this.ply.value = Math.min(ply, response.frames.length - 1);
        this.playing.value = playing;
        this.response.value = response;
      } catch (cause) {
        this.error.value = retryable(cause as Error, load);
      }
    };
    load();
  }

  play(): void {}

  proceed(): void {
    clearTimeout(this.timer);
    if (this.ply.value >= this.moves.value) this.playing.value = false;
    if (this.playing.value) this.timer = setTimeout(() => this.ply.value++, PAUSE);
  }

  close(): void {
    clearTimeout(this.timer);
  }

  goTo(ply: number): void {
    clearTimeout(this.timer);
    this.playing.value = false;
    this.ply.value = Math.max(0, Math.min(ply, this.moves.value));
  }

  togglePlaying(): void {
    const playing = !this.playing.value;
    if (this.ply.value >= this.moves.value) this.goTo(0);
    this.playing.value = playing;
    this.proceed();
  }
}
