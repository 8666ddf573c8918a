// All that the coach has worked out about one game. Every part of the review shares it.

import { signal } from "@preact/signals";
import type { Explained, JudgedMove, SummedUp } from "../../platform/api/messages.gen";
import type { SendOptions } from "../../platform/api/requests";
import { callApi } from "../../platform/api/transport";
import type { ApiCall } from "../../play/controller/apiController";
import type { GameActions } from "../../play/controller/controller";
import { recordActions } from "../../play/controller/records";
import type { Attempt } from "../../play/exercise/controller";
import { type Cache, cacheOfGame } from "../../saves/caches";
import { updateProgress } from "../../saves/endgames";
import { noteMoveShown } from "../history/open";

/** By the ply that each move was played from. */
type Judged = Partial<Record<number, JudgedMove>>;

/** By ply, how the player first came to know the better move. */
type Seen = Partial<Record<number, "found" | "shown">>;

export class Analysis {
  readonly judged = signal<Judged>({});
  /** How many moves the game has. */
  readonly moves = signal(0);
  readonly actions = signal<GameActions>({});

  /** The ply that the review opens on, once it is known. */
  private opening: number | undefined;
  private text: string | undefined;
  private cache: Cache<{ opening?: number; judged: Judged; seen?: Seen }> | undefined;
  private readonly explained = new Map<number | undefined, Explained>();
  private queue: Promise<unknown> = Promise.resolve();
  private helped = false;
  private seen: Seen = {};
  /** By seat. */
  private readonly summaries = signal<Partial<Record<number, SummedUp>>>({});

  constructor(
    readonly game: string,
    private readonly id: string,
    private readonly session: ApiCall<string>,
  ) {}

  /** The saved session. The first call also loads the judgements that were stored for it. */
  async saved(): Promise<string> {
    if (this.text !== undefined) return this.text;
    const saved = await this.session();
    this.text = saved;
    const { record } = JSON.parse(saved);
    this.cache = cacheOfGame(this.game, this.id, "review", JSON.stringify(record));
    const cached = this.cache.read();
    this.opening = cached?.opening;
    this.judged.value = cached?.judged ?? {};
    this.seen = cached?.seen ?? {};
    this.moves.value = record.moves.length;
    this.actions.value = recordActions(saved);
    return saved;
  }

  /** With no ply, it explains the move that the review opens on. */
  async explain(wanted: number | undefined): Promise<Explained> {
    const known = this.explained.get(wanted ?? this.opening);
    if (known) return known;
    return this.inTurn(async (saved) => {
      const ply = wanted ?? this.opening ?? null;
      const about = { saved, ply, opening: ply === this.opening, judged: this.judgements() };
      const found = await updateProgress(this.game, (progress) =>
        callApi("explain", { ...about, progress }),
      );
      if (ply === null) this.opening = found.ply;
      this.explained.set(found.ply, found);
      this.store(found.judged);
      return found;
    });
  }

  async retry(ply: number, attempt: Attempt) {
    const { kept } = await this.explain(ply);
    const judged = kept ? [kept] : [];
    const shown = this.seen[ply] === "shown";
    const saved = await this.saved();
    const answer = await callApi("retry", { saved, ply, judged, shown, ...attempt });
    if (answer.status === "solved" && !answer.stronger) this.noteSeen(ply, "found");
    return answer;
  }

  /** Judges those of `plies` that are not yet judged, for as long as they are `wanted`. */
  async judge(plies: number[], wanted: () => boolean, options?: SendOptions): Promise<void> {
    for (const ply of plies) {
      await this.inTurn(async (saved) => {
        if (!wanted() || this.judged.value[ply]) return;
        this.store([await callApi("judge", { saved, ply }, options)]);
      });
    }
  }

  /** The plies of whoever moved at `ply`, last first, since late moves are the quickest to judge. */
  private turnsOf(ply: number): number[] {
    return [...Array(this.moves.value).keys()].filter((each) => (each + ply) % 2 === 0).reverse();
  }

  /** The summary of the game of whoever moved at `ply`, if it is ready. */
  summaryFor(ply: number): SummedUp | undefined {
    return this.summaries.value[ply % 2];
  }

  /** Works that summary out, unless it stops being `wanted`. */
  async sumUp(ply: number, wanted: () => boolean, options?: SendOptions) {
    await this.saved();
    await this.judge(this.turnsOf(ply), wanted, options);
    await this.inTurn(async (saved) => {
      if (!wanted() || this.summaryFor(ply)) return;
      const first = this.opening !== undefined && this.opening % 2 === ply % 2 ? this.opening : ply;
      const request = { saved, ply: first, judged: this.judgements() };
      const summary = await callApi("sum_up", request, options);
      this.summaries.value = { ...this.summaries.value, [ply % 2]: summary };
    });
    return this.summaryFor(ply);
  }

  /** While the move at `ply` is being read about, works out what the player may ask for next. */
  async prepare(ply: number, wanted: () => boolean): Promise<void> {
    await this.sumUp(ply, wanted, { background: true });
    await this.judge(this.turnsOf(ply + 1), wanted, { background: true });
  }

  /** Await this before showing the better move at `ply`. It is help, unless the player found it. */
  async noteShown(ply: number): Promise<void> {
    if (this.seen[ply] !== "found" && !this.helped) {
      this.text = await noteMoveShown(this.id, await this.saved());
      this.helped = true;
    }
    this.noteSeen(ply, "shown");
  }

  private noteSeen(ply: number, how: "found" | "shown"): void {
    this.seen[ply] ??= how;
    this.store([]);
  }

  /** Requests that may judge a move wait for each other, or two could judge the same one. */
  private inTurn<Result>(work: (saved: string) => Promise<Result>): Promise<Result> {
    const result = this.queue.then(() => this.saved()).then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private judgements(): string[] {
    return Object.values(this.judged.value).flatMap((move) => move?.kept ?? []);
  }

  private store(moves: JudgedMove[]): void {
    const added = Object.fromEntries(moves.map((move) => [move.ply, move]));
    this.judged.value = { ...this.judged.value, ...added };
    this.cache?.write({ opening: this.opening, judged: this.judged.value, seen: this.seen });
  }
}
