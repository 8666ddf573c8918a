// Controls a review. All frames load at once, and then each move's evaluation loads in turn.

import { batch, computed, signal } from "@preact/signals";
import { retryable } from "../../platform/api/errors";
import type { Frame, JudgedMove } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { saveFile } from "../../platform/browser/files";
import { report } from "../../platform/browser/notices";
import type { ApiCall } from "../../play/controller/apiController";
import type {
  GameActions,
  GameController,
  RetryableError,
  Suggestion,
} from "../../play/controller/controller";
import { linksTo } from "../../play/menu/SendLink";
import { noteBetterMoveShown } from "../daily/entry";
import { beginGame } from "../history/open";
import { GameCache } from "../history/store/caches";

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
    (): GameActions =>
      this.frames.value.length === 0
        ? {}
        : {
            download: () => callApi("download", { saved: this.saved }).then(saveFile, report),
            links: () => linksTo(this.saved),
          },
  );
  readonly suggestion = computed((): Suggestion | undefined => {
    const [frame, move] = [this.frame.value, this.judged.value[this.ply.value]?.better];
    return this.showingBetter.value && frame && move ? { frame, move } : undefined;
  });

  /** The plies of the player's costliest moves, in the order that they were played. */
  readonly costliest = computed(() => {
    const mistakes = this.judged.value.flatMap((each, ply) =>
      each.better ? [{ ...each, ply }] : [],
    );
    const worst = mistakes.sort((a, b) => b.loss - a.loss).slice(0, MARKED);
    return worst.sort((a, b) => a.ply - b.ply);
  });

  private saved = "";
  private closed = false;
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** With `autoplay`, the game replays by itself and its moves are not evaluated. */
  constructor(
    private readonly game: string,
    private readonly id: string,
    private readonly session: ApiCall<string>,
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

  goTo(ply: number, showBetter = false): void {
    if (showBetter) noteBetterMoveShown(this.saved);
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
    beginGame(this.game, "try_from", { saved: this.saved, ply: this.ply.value });
  }

  private async load(): Promise<void> {
    this.error.value = undefined;
    try {
      const saved = await this.session();
      this.saved = saved;
      const cache = new GameCache<JudgedMove[]>(this.game, this.id, "review", saved);
      const { frames, note } = await callApi("review", { saved });
      batch(() => {
        this.frames.value = frames;
        this.note.value = note;
        this.ply.value = Math.min(this.ply.value, frames.length - 1);
        if (!this.autoplay) this.judged.value = cache.read() ?? this.judged.value;
      });
      const moves = this.autoplay ? 0 : frames.length - 1;
      for (let ply = this.judged.value.length; ply < moves && !this.closed; ply++) {
        const verdict = await callApi("judge", { saved, ply });
        this.judged.value = [...this.judged.value, verdict];
        cache.write(this.judged.value);
      }
    } catch (cause) {
      this.error.value = retryable(cause as Error, () => this.load());
    }
  }
}
