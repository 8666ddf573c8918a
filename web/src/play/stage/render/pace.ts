import type { Tier } from "./quality";

/** Milliseconds that a frame may take. A phone that is saving power draws one every 33. */
const BUDGET: Record<Tier, number> = { high: 40, medium: 55, low: 250 };
/** Slow frames that must outnumber the quick ones, and the time that they must add up to. */
const PROOF = { frames: 4, time: 1000 };

/** Tells a slow device from a stutter. */
export class Pace {
  private frames = 0;
  private time = 0;
  tooSlow = false;

  constructor(private readonly tier: Tier) {}

  record(milliseconds: number): void {
    if (milliseconds > BUDGET[this.tier]) {
      this.frames++;
      this.time += milliseconds;
    } else if (this.frames > 0) {
      this.time -= this.time / this.frames--;
    }
    this.tooSlow ||= this.frames >= PROOF.frames && this.time >= PROOF.time;
  }
}
