// The choice of view and its quality tier. The screens import this, so it must not import three.js.

import { computed, signal } from "@preact/signals";
import { dismiss, notify } from "../../../platform/browser/notices";
import { preference } from "../../../saves/preferences";

export const TIERS = ["high", "medium", "low"] as const;
export type Tier = (typeof TIERS)[number];

export const view = preference("view", ["table", "flat"]);
/** The player's quality setting. Only "auto" is lowered on a slow device. */
export const quality = preference("quality", ["auto", ...TIERS]);

/** The tier that this device can sustain, measured again on each visit. */
const managed = signal<Tier>("high");
const givenUp = signal(false);

export const tier = computed(() => (quality.value === "auto" ? managed.value : quality.value));
export const showsTable = computed(() => view.value === "table" && !givenUp.value);

let notice = "";

/** Falls back to the flat board, and says why. */
export function giveUp(reason: string): void {
  givenUp.value = true;
  notice = `${reason}, so here is the flat board.`;
  notify(notice);
}

/** Sets the player's choice of view, and retries the 3D table if it had failed. */
export function chooseView(choice: typeof view.value): void {
  view.value = choice;
  givenUp.value = false;
  dismiss(notice);
}

export function stepDown(to = TIERS[TIERS.indexOf(tier.value) + 1]): void {
  if (to) managed.value = to;
  else giveUp("The table is too slow on this device");
}
