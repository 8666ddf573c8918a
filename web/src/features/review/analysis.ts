// All that the coach has worked out about one game. Every part of the review shares it.

import { signal } from "@preact/signals";
import type { Explained, JudgedMove } from "../../platform/api/messages.gen";
import type { SendOptions } from "../../platform/api/requests";
import { callApi } from "../../platform/api/transport";
import { saveFile } from "../../platform/browser/files";
import { report } from "../../platform/browser/notices";
import type { ApiCall } from "../../play/controller/apiController";
import type { GameActions } from "../../play/controller/controller";
import type { Attempt } from "../../play/exercise/controller";
import { linksTo } from "../../play/menu/SendLink";
import { type Cache, cacheOfGame } from "../../saves/caches";
import { updateProgress } from "../../saves/endgames";
import { noteMoveShown } from "../history/open";

/** By the ply that each move was played from. */
type Judged = Partial<Record<number, JudgedMove>>;

export class Analysis {
  readonly judged = signal<Judged>({});
  /** How many moves the game has. */
  readonly moves = signal(0);
  readonly actions = signal<GameActions>({});

  /** The ply that the review opens on, once it is known. */
  private opening: number | undefined;
  private text: string | undefined;
  private cache: Cache<{ opening?: number; judged: Judged }> | undefined;
  private readonly explained = new Map<number | undefined, Explained>();
  private queue: Promise<unknown> = Promise.resolve();
  private helped = false;
  /** The plies at which the player has found the better move by themselves. */
  readonly found = new Set<number>();

  constructor(
    readonly game: string,
    private readonly id: string,
    private readonly session: ApiCall<string>,
  ) {}

  /** The saved session. The first call also loads the judgements that were kept for it. */
  async saved(): Promise<string> {
    if (this.text !== undefined) return this.text;
    const saved = await this.session();
    this.text = saved;
    const { record } = JSON.parse(saved);
    this.cache = cacheOfGame(this.game, this.id, "review", JSON.stringify(record));
    const kept = this.cache.read();
    this.opening = kept?.opening;
    this.judged.value = kept?.judged ?? {};
    this.moves.value = record.moves.length;
    this.actions.value = {
      download: () => callApi("download", { saved }).then(saveFile, report),
      links: () => linksTo(saved),
    };
    return saved;
  }

  /** With no ply, it explains the move that the review opens on. */
  async explain(wanted: number | undefined): Promise<Explained> {
    const known = this.explained.get(wanted ?? this.opening);
    if (known) return known;
    return this.inTurn(async (saved) => {
      const ply = wanted ?? this.opening ?? null;
      const about = { saved, ply, opening: ply === this.opening, judged: this.kept() };
      const found = await updateProgress(this.game, (progress) =>
        callApi("explain", { ...about, progress }),
      );
      if (ply === null) this.opening = found.ply;
      this.explained.set(found.ply, found);
      this.keep(found.judged);
      return found;
    });
  }

  async retry(ply: number, attempt: Attempt) {
    const { kept } = await this.explain(ply);
    const judged = kept ? [kept] : [];
    return callApi("retry", { saved: await this.saved(), ply, judged, ...attempt });
  }

  /** Judges those of `plies` that are not yet judged, for as long as they are `wanted`. */
  async judge(plies: number[], wanted: () => boolean, options?: SendOptions): Promise<void> {
    for (const ply of plies) {
      await this.inTurn(async (saved) => {
        if (!wanted() || this.judged.value[ply]) return;
        this.keep([await callApi("judge", { saved, ply }, options)]);
      });
    }
  }

  /** The plies of whoever moved at `ply`, last first, since late moves are the quickest to judge. */
  turnsOf(ply: number): number[] {
    return [...Array(this.moves.value).keys()].filter((each) => (each + ply) % 2 === 0).reverse();
  }

  /** The same player's next mistake, of those judged: the opening one, and then the costliest. */
  mistakeAfter(ply: number): number | undefined {
    const weight = (move: JudgedMove) =>
      move.ply === this.opening ? Number.MAX_SAFE_INTEGER : move.loss;
    const mistakes = this.turnsOf(ply)
      .flatMap((each) => this.judged.value[each] ?? [])
      .filter(({ mistake }) => mistake)
      .sort((one, other) => weight(other) - weight(one));
    return mistakes[mistakes.findIndex((move) => move.ply === ply) + 1]?.ply;
  }

  /** Call this on showing the player a move that they did not find. */
  noteHelp(): void {
    if (this.helped) return;
    this.helped = true;
    this.saved()
      .then(async (saved) => {
        this.text = await noteMoveShown(this.id, saved);
      })
      .catch((error) => {
        this.helped = false;
        report(error);
      });
  }

  /** Requests that may judge a move wait for each other, or two could judge the same one. */
  private inTurn<Result>(work: (saved: string) => Promise<Result>): Promise<Result> {
    const result = this.queue.then(() => this.saved()).then(work);
    this.queue = result.catch(() => {});
    return result;
  }

  private kept(): string[] {
    return Object.values(this.judged.value).flatMap((move) => move?.kept ?? []);
  }

  private keep(moves: JudgedMove[]): void {
    const added = Object.fromEntries(moves.map((move) => [move.ply, move]));
    this.judged.value = { ...this.judged.value, ...added };
    this.cache?.write({ opening: this.opening, judged: this.judged.value });
  }
}
