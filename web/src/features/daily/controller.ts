// Controls a daily's first game, or shows a finished try. Each step starts from storage, so all tabs
// share one game.

import { computed } from "@preact/signals";
import type { DailyResponse, Step } from "../../platform/api/messages.gen";
import { callApi, prefetchApi } from "../../platform/api/transport";
import { now } from "../../platform/browser/clock";
import { siteAddress } from "../../platform/browser/hosting";
import { report } from "../../platform/browser/notices";
import { go } from "../../platform/router/router";
import { type ApiCall, ApiController } from "../../play/controller/apiController";
import type { GameActions } from "../../play/controller/controller";
import { recordActions } from "../../play/controller/records";
import { dayOf, dayRequest, noteDailies } from "../../saves/days";
import { askToPersist } from "../../saves/eviction";
import { dailyId } from "../../saves/ids";
import { refreshToday } from "./today";

export class DailyController extends ApiController<DailyResponse> {
  private readonly entry: ReturnType<typeof dayOf>;
  /** The opponent thinks while the player's move is still being shown. */
  private reply: { saved: string; request: ApiCall<DailyResponse> } | undefined;

  readonly actions = computed((): GameActions => {
    if (!this.response.value?.result) return {};
    const played = () =>
      callApi("daily_played", { ...dayRequest(this.game, this.day), line: this.line });
    return {
      ...recordActions(async () => (await played()).saved),
      review: () => go("review", this.game, dailyId(this.day, this.line)),
    };
  });

  constructor(
    private readonly game: string,
    private readonly day: number,
    private readonly line = "",
  ) {
    super();
    this.entry = dayOf(game, day);
    this.watch(this.entry, () => this.send(() => this.advance()));
    this.send(() => this.advance());
  }

  play(move: string): void {
    const ply = this.frame.value?.ply ?? 0;
    this.sendMove(move, () => this.advance({ ply, move }));
  }

  override proceed(): void {
    const ply = this.frame.value?.ply ?? 0;
    this.sendForOpponent(() => this.advance({ ply, move: null }));
  }

  protected override gameId(): string {
    return this.entry.key;
  }

  protected override save({ saved, frame, result, summary }: DailyResponse): void {
    const step = { ply: frame.ply, move: null };
    const due = frame.phase === "theirs";
    this.reply = due
      ? { saved, request: prefetchApi("daily", this.request(saved, step)) }
      : undefined;
    // A finished day is only being shown, though an older entry comes back in today's format.
    if (saved === this.entry.text() || this.entry.read()?.result) return;
    this.entry.writeText(saved);
    noteDailies([{ key: this.entry.key, text: saved, at: Date.now(), summary }]);
    // Home changes when the day is opened, first moved in, and finished.
    if (frame.ply <= 2 || result) refreshToday();
    if (result) askToPersist();
  }

  private request(saved: string | null, step?: Step) {
    const { game, day, line } = this;
    return { game, day, saved, ...(line && { line }), now: now(), site: siteAddress(), step };
  }

  /** Applies a step to the stored game. If another tab changes it meanwhile, loads that instead. */
  private async advance(step?: Step): Promise<DailyResponse> {
    let requests = 0;
    const response = await this.entry.ask((saved) => {
      if (requests++ > 0) return callApi("daily", this.request(saved));
      if (step?.move === null && this.reply?.saved === saved) return this.reply.request();
      return callApi("daily", this.request(saved, step));
    });
    if ((requests > 1 || response.stale) && step?.move) {
      report("This daily has moved on in another tab, so that move was not played.");
    }
    return response;
  }
}
