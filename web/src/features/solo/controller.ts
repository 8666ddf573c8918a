// Controls a game against the computer or between two players at one device, saved in browser
// storage.

import { computed } from "@preact/signals";
import type { SessionResponse } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { saveFile } from "../../platform/browser/files";
import { report } from "../../platform/browser/notices";
import { read, type Slot, watch, write } from "../../platform/storage/storage";
import { type ApiCall, ApiController, orSetAside } from "../../play/controller/apiController";
import type { GameActions } from "../../play/controller/controller";
import { type SaveKind, slotOf, takeFirstRequest } from "../../play/controller/savedGames";
import { linksTo } from "../../play/menu/SendLink";
import { review } from "../review/open";

export class SoloController extends ApiController<SessionResponse> {
  private readonly slot: Slot;
  private readonly unwatch: () => void;

  readonly actions = computed((): GameActions => {
    if (!this.response.value) return {};
    const { saved, frame, can_undo, can_review } = this.response.value;
    const action = (name: "undo" | "reveal" | "rematch" | "restart") => () =>
      this.sendForPlayer(() => callApi(name, { saved }));
    const hint = () =>
      callApi("hint", { saved }).then(({ move }) => {
        if (this.frame.value === frame) this.suggestion.value = { frame, move };
      }, report);
    return {
      undo: can_undo ? action("undo") : undefined,
      hint: frame.phase === "yours" ? hint : undefined,
      reveal: frame.phase === "curtain" ? action("reveal") : undefined,
      rematch: this.kind === "game" ? action("rematch") : undefined,
      restart: this.kind === "practice" ? action("restart") : undefined,
      download: () => callApi("download", { saved }).then(saveFile, report),
      review: can_review ? () => review(frame.game, saved) : undefined,
      links: () => linksTo(saved),
    };
  });

  /** `fresh` starts a new game if none is saved. */
  constructor(
    private readonly kind: SaveKind,
    game: string,
    private readonly fresh: ApiCall<SessionResponse>,
  ) {
    super();
    this.slot = slotOf(kind, game);
    this.unwatch = watch((key) => key === this.slot.key && this.send(() => this.resume()));
    const firstRequest = takeFirstRequest(kind, game);
    // Check the old save before replacing it, so that an unreadable one is set aside and not lost.
    this.send(firstRequest ? () => this.lookAtSaved().then(firstRequest) : () => this.resume());
  }

  play(move: string): void {
    if (!this.response.value) return;
    const { saved, frame } = this.response.value;
    this.sendForPlayer(() => callApi("play", { saved, ply: frame.ply, move }));
  }

  override proceed(): void {
    const saved = this.response.value?.saved ?? "";
    this.sendForOpponent(() => callApi("reply", { saved }));
  }

  override close(): void {
    super.close();
    this.unwatch();
  }

  protected override save({ saved, tally }: SessionResponse): void {
    if (saved !== this.slot.read()) this.slot.write(saved);
    if (tally && read(tally.key) === undefined) write(tally.key, tally.text);
  }

  private async resume(): Promise<SessionResponse> {
    return (await this.lookAtSaved()) ?? this.fresh();
  }

  private async lookAtSaved(): Promise<SessionResponse | undefined> {
    const saved = this.slot.read();
    return saved === undefined
      ? undefined
      : orSetAside(this.slot, () => callApi("look", { saved }));
  }
}
