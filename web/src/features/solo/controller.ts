// A game at this screen. Its record is kept in the browser, in a slot of its own.

import { computed } from "@preact/signals";
import type { Seated } from "../../platform/api/messages.gen";
import { ask } from "../../platform/api/transport";
import { saveFile } from "../../platform/browser/files";
import { report } from "../../platform/browser/notices";
import { read, type Slot, watch, write } from "../../platform/storage/storage";
import { AskingLink, orSetAside, type Request } from "../../play/controller/apiController";
import type { Offers } from "../../play/controller/controller";
import { type Shelf, slotOf, takeFirstRequest } from "../../play/controller/savedGames";
import { linksTo } from "../../play/menu/SendLink";
import { review } from "../review/open";

export class SoloLink extends AskingLink<Seated> {
  private readonly slot: Slot;
  private readonly unwatch: () => void;

  readonly offers = computed((): Offers => {
    if (!this.answer.value) return {};
    const { saved, frame, can_undo, can_review } = this.answer.value;
    const offer = (name: "undo" | "reveal" | "rematch" | "restart") => () =>
      this.wish(() => ask(name, { saved }));
    const hint = () =>
      ask("hint", { saved }).then(({ move }) => {
        if (this.frame.value === frame) this.suggestion.value = { frame, move };
      }, report);
    return {
      undo: can_undo ? offer("undo") : undefined,
      hint: frame.phase === "yours" ? hint : undefined,
      reveal: frame.phase === "curtain" ? offer("reveal") : undefined,
      rematch: this.shelf === "game" ? offer("rematch") : undefined,
      restart: this.shelf === "practice" ? offer("restart") : undefined,
      download: () => ask("download", { saved }).then(saveFile, report),
      review: can_review ? () => review(frame.game, saved) : undefined,
      links: () => linksTo(saved),
    };
  });

  /** `fresh` gives the game to start if none is saved. */
  constructor(
    private readonly shelf: Shelf,
    game: string,
    private readonly fresh: Request<Seated>,
  ) {
    super();
    this.slot = slotOf(shelf, game);
    this.unwatch = watch((key) => key === this.slot.key && this.send(() => this.resume()));
    const opening = takeFirstRequest(shelf, game);
    // Even a game that is to be replaced is looked at, in case it must be set aside.
    this.send(opening ? () => this.lookAtSaved().then(opening) : () => this.resume());
  }

  play(move: string): void {
    if (!this.answer.value) return;
    const { saved, frame } = this.answer.value;
    this.wish(() => ask("play", { saved, ply: frame.ply, move }));
  }

  override proceed(): void {
    const saved = this.answer.value?.saved ?? "";
    this.reply(() => ask("reply", { saved }));
  }

  override close(): void {
    super.close();
    this.unwatch();
  }

  protected override keep({ saved, tally }: Seated): void {
    if (saved !== this.slot.read()) this.slot.write(saved);
    if (tally && read(tally.key) === undefined) write(tally.key, tally.text);
  }

  private async resume(): Promise<Seated> {
    return (await this.lookAtSaved()) ?? this.fresh();
  }

  private async lookAtSaved(): Promise<Seated | undefined> {
    const saved = this.slot.read();
    return saved === undefined ? undefined : orSetAside(this.slot, () => ask("look", { saved }));
  }
}
