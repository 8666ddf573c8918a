// Shows one explained move, and plays out on the table what follows it or the better move.

import { batch, computed, signal } from "@preact/signals";
import { isFinal, type RetryableError, retryable } from "../../platform/api/errors";
import type { Explained } from "../../platform/api/messages.gen";
import { reducedMotion } from "../../platform/storage/preferences";
import type { GameController } from "../../play/controller/controller";
import type { Analysis } from "./analysis";
import type { Navigation } from "./place";

/** In milliseconds: the pause before each move of a line, and the longer one at each end of it. */
const PAUSE = 500;
const LONG_PAUSE = 1200;

export class StoryController implements GameController {
  readonly explained = signal<Explained | undefined>(undefined);
  readonly showsBetter = signal(false);
  readonly error = signal<RetryableError | undefined>(undefined);
  readonly actions = computed(() => this.analysis.actions.value);
  /** Whether the player is waiting for the next mistake to be found. */
  readonly seeking = signal(false);

  /** How many moves of the line are on the board, and how many are to be played out. */
  private readonly shown = signal(0);
  private readonly until = signal(0);
  private readonly line = computed(() => {
    const move = this.explained.value;
    if (!move) return [];
    return [move.frame, ...(this.showsBetter.value ? move.better_frames : move.played_frames)];
  });
  /** The board rests before a mistake, and after a good move. */
  private readonly rest = computed(() =>
    this.explained.value?.mistake && !this.showsBetter.value ? 0 : 1,
  );

  readonly frame = computed(() => this.line.value[this.shown.value]);
  readonly playing = computed(() => this.until.value > 0);
  readonly atRest = computed(() => this.shown.value === this.rest.value);

  private timer: ReturnType<typeof setTimeout> | undefined;
  /** Changes with each request to show a move, and on closing. Earlier work is then dropped. */
  private latest = 0;

  constructor(
    private readonly analysis: Analysis,
    private readonly navigation: Navigation,
  ) {}

  play(): void {}

  proceed(): void {
    clearTimeout(this.timer);
    const [shown, until] = [this.shown.value, this.until.value];
    if (!until) return;
    const step = () => (shown < until ? this.shown.value++ : this.stop());
    this.timer = setTimeout(step, shown === 0 || shown >= until ? LONG_PAUSE : PAUSE);
  }

  close(): void {
    this.latest++;
    clearTimeout(this.timer);
  }

  /** With no ply, it shows the move that the review opens on. */
  async show(ply: number | undefined, better: boolean): Promise<void> {
    const shown = this.explained.value;
    if (shown && shown.ply === ply && this.showsBetter.value === better) return;
    await this.attempt(async (current) => {
      const move = await this.analysis.explain(ply).catch((error) => {
        // A game may have no move to explain, and can still be stepped through.
        if (current() && isFinal(error)) this.navigation.settleAt({ ply: ply ?? 0 });
        throw error;
      });
      if (current()) this.tell(move, better && move.mistake, current);
    });
  }

  /** Plays out the whole line. */
  watch(): void {
    this.playOut(this.line.value.length, this.frame.value);
  }

  stop(): void {
    clearTimeout(this.timer);
    batch(() => {
      this.until.value = 0;
      this.shown.value = this.rest.value;
    });
  }

  /** Goes to the next mistake, if there turns out to be one. */
  next(ply: number): void {
    this.attempt(async (current) => {
      this.seeking.value = true;
      await this.analysis.judge(this.analysis.turnsOf(ply), current);
      const next = this.analysis.mistakeAfter(ply);
      if (current() && next !== undefined) this.navigation.goTo({ ply: next, step: "why" });
    });
  }

  private tell(move: Explained, better: boolean, current: () => boolean): void {
    if (better) this.analysis.noteHelp();
    const onBoard = this.frame.value;
    batch(() => {
      this.explained.value = move;
      this.showsBetter.value = better;
      if (reducedMotion.value) this.stop();
      else this.playOut(move.telling, onBoard);
    });
    this.navigation.settleAt({ ply: move.ply, step: better ? "better" : "why" });
    const plies = [move.ply, move.ply + 1].flatMap((each) => this.analysis.turnsOf(each));
    // Nobody waits for these yet. A failure is reported once somebody does.
    this.analysis.judge(plies, current, { background: true }).catch(() => {});
  }

  private playOut(moves: number, onBoard: unknown): void {
    clearTimeout(this.timer);
    batch(() => {
      this.shown.value = 0;
      this.until.value = Math.min(moves, this.line.value.length - 1);
    });
    // The play screen calls `proceed` only for a frame that is new to it.
    if (onBoard === this.frame.value) this.proceed();
  }

  private async attempt(work: (current: () => boolean) => Promise<void>): Promise<void> {
    const id = ++this.latest;
    const current = () => id === this.latest;
    this.error.value = undefined;
    try {
      await work(current);
    } catch (cause) {
      if (current()) this.error.value = retryable(cause as Error, () => this.attempt(work));
    }
    if (current()) this.seeking.value = false;
  }
}
