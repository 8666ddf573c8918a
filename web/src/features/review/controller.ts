// Controls a review. All frames load at once, and then each move's evaluation loads in turn.

import { batch, computed, signal } from "@preact/signals";
import type { Frame, JudgedMove } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { saveFile } from "../../platform/browser/files";
import { report } from "../../platform/browser/notices";
import { go } from "../../platform/router/router";
import type {
  GameActions,
  GameController,
  RetryableError,
  Suggestion,
} from "../../play/controller/controller";
import { setFirstRequest } from "../../play/controller/savedGames";
import { reviewSlot } from "./open";

const MARKED = 3;
/** The delay between moves during autoplay, in milliseconds. */
const AUTOPLAY_DELAY = 700;

export class ReviewController implements GameController {
  readonly frames = signal<Frame[]>([]);
  readonly note = signal("");
  /** Each move's evaluation, indexed by the ply that it was played from. */
  readonly judged = signal<JudgedMove[]>([]);
  readonly ply = signal(0);
  /** Whether the board is previewing the better move from this position. */
  readonly showingBetter = signal(false);
  readonly playing = signal(false);
  readonly error = signal<RetryableError | undefined>(undefined);

  readonly frame = computed(() => this.frames.value[this.ply.value]);
  readonly actions = computed(
    (): GameActions => ({
      download: () => callApi("download", { saved: this.saved }).then(saveFile, report),
    }),
  );
  readonly suggestion = computed((): Suggestion | undefined => {
    const [frame, move] = [this.frame.value, this.judged.value[this.ply.value]?.better];
    return this.showingBetter.value && frame && move ? { frame, move } : undefined;
  });

  /** The plies of the player's costliest moves, in the order that they were played. */
  readonly costliest = computed(() => {
    const mistakes = this.judged.value.flatMap((each, ply) =>
      each.better ? [{ ply, ...each }] : [],
    );
    const worst = mistakes.sort((a, b) => b.loss - a.loss).slice(0, MARKED);
    return worst.sort((a, b) => a.ply - b.ply);
  });

  private readonly saved: string;
  private closed = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** With `autoplay`, the game replays by itself and its moves are not evaluated. */
  constructor(
    private readonly game: string,
    private readonly autoplay: boolean,
  ) {
    this.saved = reviewSlot(game).read() ?? "";
    this.playing.value = autoplay;
    if (this.saved) this.load();
    else go("home");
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

  goTo(ply: number, showBetter = false): void {
    batch(() => {
      this.playing.value = false;
      this.ply.value = Math.max(0, Math.min(ply, this.frames.value.length - 1));
      this.showingBetter.value = showBetter;
    });
  }

  togglePlaying(): void {
    const playing = !this.playing.value;
    if (this.ply.value + 1 >= this.frames.value.length) this.goTo(0);
    this.playing.value = playing;
    this.proceed();
  }

  tryFromHere(): void {
    const request = { saved: this.saved, ply: this.ply.value };
    setFirstRequest("practice", this.game, () => callApi("try_from", request));
    go("practice", this.game);
  }

  private async load(): Promise<void> {
    const { saved } = this;
    this.error.value = undefined;
    try {
      const { frames, note } = await callApi("review", { saved });
      batch(() => {
        this.frames.value = frames;
        this.note.value = note;
      });
      const moves = this.autoplay ? 0 : frames.length - 1;
      for (let ply = this.judged.value.length; ply < moves && !this.closed; ply++) {
        const verdict = await callApi("judge", { saved, ply });
        this.judged.value = [...this.judged.value, verdict];
      }
    } catch (cause) {
      this.error.value = { message: (cause as Error).message, retry: () => this.load() };
    }
  }
}
