import type { Tier } from "./quality";

/**
 * The time budget for a frame, in milliseconds. A phone in power-saving mode draws one every 33.
 */
const BUDGET: Record<Tier, number> = { high: 40, medium: 55, low: 250 };
/** A device is slow once slow frames outnumber fast ones by this count, and add up to this time. */
const PROOF = { frames: 4, time: 1000 };

/** Distinguishes a consistently slow device from a brief stutter. */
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
