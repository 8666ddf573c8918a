// A game whose record is on the server.

import { batch, computed, signal } from "@preact/signals";
import { saveFile } from "../link/files";
import type { Link, Offers, Trouble } from "../link/link";
import type { Frame } from "../link/messages.gen";
import { notify, report } from "../link/notices";
import { openReview } from "../review/open";
import { Line } from "./line";
import { askLobby } from "./lobby";
import type { Deed, Farewell, Hello, Kept, News } from "./messages.gen";

/** A line that is back within this many milliseconds is not worth a word. */
const GRACE = 1_200;

export class OnlineLink implements Link {
  private readonly line: Line;
  /** The frame on show is still being played out, and this one is the move after it. */
  private next: Frame | undefined;
  private resting = true;
  private moving = false;
  private grace: ReturnType<typeof setTimeout> | undefined;

  readonly news = signal<News | undefined>(undefined);
  readonly frame = signal<Frame | undefined>(undefined);
  readonly trouble = signal<Trouble | undefined>(undefined);
  /** The server has turned us away, and is not being tried again. */
  readonly dismissed = signal(false);
  readonly offers = computed((): Offers => {
    const frame = this.frame.value;
    return frame?.ending ? { download: () => this.download(frame.deal) } : {};
  });

  constructor(readonly hello: Hello) {
    this.line = new Line(hello, {
      hear: (news) => this.hear(news),
      lose: (farewell) => this.lose(farewell),
    });
  }

  async play(move: string): Promise<void> {
    const frame = this.frame.value;
    if (!frame || this.moving) return;
    this.moving = true;
    // An online frame's `deal` is its round.
    await this.ask({ do: "move", round: frame.deal, ply: frame.ply, move });
    this.moving = false;
  }

  /** Resolves to whether it was done. A refusal is shown as a notice. */
  async ask(deed: Deed): Promise<boolean> {
    const { verdict, why } = await this.line.send(deed);
    if (verdict === "refused") notify(why);
    return verdict !== "refused";
  }

  download(round: number): void {
    this.record(round).then(({ file }) => saveFile(file), report);
  }

  review(round: number): void {
    this.record(round).then(({ file, seat }) => openReview(file.text, seat), report);
  }

  proceed(): void {
    this.resting = true;
    if (this.next) this.show(this.next);
  }

  close(): void {
    clearTimeout(this.grace);
    this.line.close();
  }

  private record(round: number): Promise<Kept> {
    return askLobby("record", { ...this.hello, round });
  }

  private hear(news: News): void {
    clearTimeout(this.grace);
    this.grace = undefined;
    batch(() => {
      this.trouble.value = undefined;
      this.dismissed.value = false;
      this.news.value = news;
      if (news.frame) this.arrive(news.frame);
    });
  }

  private arrive(frame: Frame): void {
    const shown = this.frame.value;
    // The same frame again would drop a half-made move.
    if (JSON.stringify(frame) === JSON.stringify(shown)) return;
    const follows = frame.deal === shown?.deal && frame.ply === shown.ply + 1;
    // After a move of our own there is nothing left to wait for.
    if (follows && !this.resting && shown.phase !== "yours") this.next = frame;
    else this.show(frame);
  }

  private show(frame: Frame): void {
    this.next = undefined;
    this.resting = false;
    this.frame.value = frame;
  }

  private lose(farewell?: Farewell): void {
    const say = (message: string) => {
      this.trouble.value = { message, retry: () => this.line.check() };
    };
    this.dismissed.value = farewell?.retry === false;
    if (farewell) {
      clearTimeout(this.grace);
      say(farewell.error);
    } else {
      this.grace ??= setTimeout(() => say("Reconnecting… Your game is safe."), GRACE);
    }
  }
}
