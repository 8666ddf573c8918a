// A game at this screen. Its record is kept in the browser, one for each of the games.

import { batch, computed, signal } from "@preact/signals";
import { ask, Refused } from "./carrier";
import { saveFile } from "./files";
import type { Link, Offers, Trouble } from "./link";
import type { Seated, Start } from "./messages.gen";
import { notify, report } from "./notices";
import { Slot, watch } from "./storage";

type Request = () => Promise<Seated>;

const slotOf = (game: string) => new Slot(`game.${game}`);
const openings = new Map<string, Request>();

/** Have the next link to this game begin with `request`, in place of the saved game. */
export function openWith(game: string, request: Request): void {
  openings.set(game, request);
}

/** The words that Python left on the game in progress, if there is one. */
export function savedCaption(game: string): string | undefined {
  try {
    const { caption } = JSON.parse(slotOf(game).read() ?? "{}");
    return (typeof caption === "string" && caption) || undefined;
  } catch {
    return undefined;
  }
}

export class SoloLink implements Link {
  private readonly seated = signal<Seated | undefined>(undefined);
  private readonly slot: Slot;
  private readonly unwatch: () => void;
  /** Counts requests. Only the answer to the latest is heeded. */
  private latest = 0;
  private pending: "wish" | "reply" | undefined;

  readonly trouble = signal<Trouble | undefined>(undefined);
  readonly frame = computed(() => this.seated.value?.frame);
  readonly offers = computed((): Offers => {
    if (!this.seated.value) return {};
    const { saved, frame, can_undo } = this.seated.value;
    const offer = (name: "undo" | "reveal" | "rematch") => () =>
      this.wish(() => ask(name, { saved }));
    return {
      undo: can_undo ? offer("undo") : undefined,
      reveal: frame.phase === "curtain" ? offer("reveal") : undefined,
      rematch: offer("rematch"),
      download: () => ask("download", { saved }).then(saveFile, report),
    };
  });

  /** `fresh` is the game to start if none is saved. */
  constructor(private readonly fresh: Start) {
    this.slot = slotOf(fresh.game);
    this.unwatch = watch((key) => key === this.slot.key && this.send(() => this.resume()));
    const opening = openings.get(fresh.game);
    openings.delete(fresh.game);
    this.send(opening ? () => this.replace(opening) : () => this.resume());
  }

  play(move: string): void {
    if (!this.seated.value) return;
    const { saved, frame } = this.seated.value;
    this.wish(() => ask("play", { saved, ply: frame.ply, move }));
  }

  proceed(): void {
    if (this.pending || this.seated.value?.frame.phase !== "theirs") return;
    const { saved } = this.seated.value;
    this.send(() => ask("reply", { saved }), "reply");
  }

  close(): void {
    this.latest++;
    this.unwatch();
  }

  private async resume(): Promise<Seated> {
    return (await this.lookAtSaved()) ?? ask("start", this.fresh);
  }

  private async replace(opening: Request): Promise<Seated> {
    await this.lookAtSaved();
    return opening();
  }

  /** The saved game. One that cannot be read is set aside, so that nothing overwrites it. */
  private async lookAtSaved(): Promise<Seated | undefined> {
    const saved = this.slot.read();
    if (saved === undefined) return undefined;
    try {
      return await ask("look", { saved });
    } catch (error) {
      if (!(error instanceof Refused) || error.kind === "unreachable") throw error;
      notify(`Your saved game could not be read, and has been set aside. ${error.message}`);
      this.slot.setAside();
      return undefined;
    }
  }

  /** A wish overtakes the opponent's thinking, but not another wish. */
  private wish(request: Request): void {
    if (this.pending !== "wish") this.send(request);
  }

  private async send(request: Request, kind: "wish" | "reply" = "wish"): Promise<void> {
    const ticket = ++this.latest;
    this.pending = kind;
    const outcome = await request().catch((error: Error) => error);
    if (ticket !== this.latest) return;
    this.pending = undefined;
    if (outcome instanceof Error) {
      this.trouble.value = { message: outcome.message, retry: () => this.send(request, kind) };
      return;
    }
    if (outcome.saved !== this.slot.read()) this.slot.write(outcome.saved);
    batch(() => {
      this.trouble.value = undefined;
      this.seated.value = outcome;
    });
  }
}
