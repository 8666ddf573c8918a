// A game whose record is on the server.

import { batch, computed, signal } from "@preact/signals";
import type { Frame } from "../../../platform/api/messages.gen";
import { saveFile } from "../../../platform/browser/files";
import { notify, report } from "../../../platform/browser/notices";
import type { Link, Offers, Trouble } from "../../../play/controller/controller";
import { openReview } from "../../review/open";
import { Line } from "./connection";
import { askLobby } from "./lobby";
import type { Deed, Farewell, Hello, Kept, News } from "./messages.gen";

/** A line that is back within this many milliseconds is not worth a word. */
const GRACE = 1_200;

export class OnlineLink implements Link {
  private readonly line: Line;
  /** The frame on show is still being played out, and this one is the move after it. */
  private next: Frame | undefined;
  private resting = true;
  /** The move that has had no answer yet. */
  private readonly moving = signal<string | undefined>(undefined);
  /** Set while the line is down, with the server's last words if it had any. */
  private readonly outage = signal<{ farewell?: Farewell } | undefined>(undefined);
  private grace: ReturnType<typeof setTimeout> | undefined;

  readonly news = signal<News | undefined>(undefined);
  readonly frame = signal<Frame | undefined>(undefined);
  readonly trouble = computed((): Trouble | undefined => {
    const outage = this.outage.value;
    const comfort = this.moving.value
      ? "Stay here, and your move will be sent."
      : "Your game is safe.";
    const message = outage?.farewell?.error ?? `Reconnecting… ${comfort}`;
    return outage && { message, retry: () => this.line.check() };
  });
  /** The server has turned us away, and is not being tried again. */
  readonly dismissed = computed(() => this.outage.value?.farewell?.retry === false);
  /** How often the line has come back, perhaps to a server that was started another way. */
  readonly returns = signal(0);
  readonly offers = computed((): Offers => {
    const frame = this.frame.value;
    return frame?.ending ? { download: () => this.download(frame.deal) } : {};
  });

  constructor(readonly hello: Hello) {
    this.line = new Line(hello, {
      hear: (news) => this.hear(news),
      lose: (farewell) => this.lose(farewell),
      mend: () => this.mend(),
    });
  }

  async play(move: string): Promise<void> {
    const frame = this.frame.value;
    const earlier = this.moving.value;
    if (earlier && earlier !== move) notify("Your first move is on its way, and will stand.");
    if (!frame || earlier) return;
    this.moving.value = move;
    // An online frame's `deal` is its round.
    await this.ask({ do: "move", round: frame.deal, ply: frame.ply, move });
    this.moving.value = undefined;
  }

  /** A refusal is shown as a notice. */
  ask(deed: Deed): Promise<void> {
    return this.demand(deed).catch(report);
  }

  /** A refusal is thrown. */
  async demand(deed: Deed): Promise<void> {
    const { verdict, why } = await this.line.send(deed);
    if (verdict === "refused") throw new Error(why);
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
    batch(() => {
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
    const say = () => {
      clearTimeout(this.grace);
      this.outage.value = { farewell };
    };
    if (farewell || this.outage.value) say();
    else this.grace ??= setTimeout(say, GRACE);
  }

  private mend(): void {
    clearTimeout(this.grace);
    this.grace = undefined;
    this.outage.value = undefined;
    this.returns.value++;
  }
}
