// Controls the first attempt at a daily. Each step starts from storage, so all tabs share one game.

import { computed } from "@preact/signals";
import type { DailyResponse, DayRequest, Step } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { now } from "../../platform/browser/clock";
import { saveFile } from "../../platform/browser/files";
import { siteAddress } from "../../platform/browser/hosting";
import { notify, report } from "../../platform/browser/notices";
import { go } from "../../platform/router/router";
import { askToPersist, Slot, watch } from "../../platform/storage/storage";
import { ApiController, orSetAside } from "../../play/controller/apiController";
import type { GameActions } from "../../play/controller/controller";
import { linksTo } from "../../play/menu/SendLink";
import { noteDailies } from "../history/store/dailies";
import { dailyId } from "../history/store/ids";
import { DAILIES, refreshToday } from "./today";

export class DailyController extends ApiController<DailyResponse> {
  private readonly slot: Slot;
  private readonly unwatch: () => void;

  readonly actions = computed((): GameActions => {
    if (!this.response.value?.result) return {};
    const played = () => callApi("daily_played", this.dayRequest());
    return {
      download: () =>
        played()
          .then(({ saved }) => callApi("download", { saved }))
          .then(saveFile, report),
      links: () => played().then(({ saved }) => linksTo(saved)),
      review: () => go("review", this.game, dailyId(this.day)),
    };
  });

  constructor(
    private readonly game: string,
    private readonly day: number,
  ) {
    super();
    this.slot = new Slot(`${DAILIES}${game}.${day}`);
    this.unwatch = watch((key) => key === this.slot.key && this.send(() => this.advance()));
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

  override close(): void {
    super.close();
    this.unwatch();
  }

  protected override gameId(): string {
    return this.slot.key;
  }

  protected override save({ saved, frame, result, summary }: DailyResponse): void {
    const before = this.slot.read();
    if (saved === before) return;
    this.slot.write(saved);
    noteDailies([
      { key: `${DAILIES}${this.game}.${this.day}`, text: saved, at: Date.now(), summary },
    ]);
    // Home changes when the day is opened, first moved in, and finished.
    if (frame.ply <= 2 || result) refreshToday();
    if (result) askToPersist();
  }

  private dayRequest(): DayRequest {
    return { game: this.game, day: this.day, saved: this.slot.read() ?? null };
  }

  /**
   * Applies a step to the stored game. If another tab changes it meanwhile, loads that tab's state.
   */
  private async advance(step?: Step): Promise<DailyResponse> {
    const dayRequest = this.dayRequest();
    const response = await orSetAside(this.slot, () =>
      callApi("daily", { ...dayRequest, now: now(), site: siteAddress(), step }),
    );
    if (!response) return this.advance();
    const changedElsewhere = this.dayRequest().saved !== dayRequest.saved;
    if ((changedElsewhere || response.stale) && step?.move) {
      notify("This daily has moved on in another tab, so that move was not played.");
    }
    return changedElsewhere ? this.advance() : response;
  }
}
