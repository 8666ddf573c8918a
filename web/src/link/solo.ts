// A game at this screen. Its record is kept in the browser, in a slot of its own.

import { computed } from "@preact/signals";
import { review } from "../review/open";
import { linksTo } from "../share/SendLink";
import { AskingLink, orSetAside, type Request } from "./asking";
import { ask } from "./carrier";
import { saveFile } from "./files";
import type { Offers } from "./link";
import type { Seated } from "./messages.gen";
import { report } from "./notices";
import { read, Slot, watch, write } from "./storage";

/** Each game has two slots, so that practice never replaces a game in progress. */
export type Shelf = "game" | "practice";

const slotOf = (shelf: Shelf, game: string) => new Slot(`${shelf}.${game}`);
const openings = new Map<string, Request<Seated>>();

/** Have the next link to this slot begin with `request`, in place of the saved game. */
export function openWith(shelf: Shelf, game: string, request: Request<Seated>): void {
  openings.set(`${shelf}.${game}`, request);
}

/** The words that Python left on the game in progress, if there is one. */
export function savedCaption(game: string, shelf: Shelf = "game"): string | undefined {
  try {
    const { caption } = JSON.parse(slotOf(shelf, game).read() ?? "{}");
    return (typeof caption === "string" && caption) || undefined;
  } catch {
    return undefined;
  }
}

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
    const opening = openings.get(`${shelf}.${game}`);
    openings.delete(`${shelf}.${game}`);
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
