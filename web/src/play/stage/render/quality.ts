// Which view shows, and how finely. The screens import this, so it must not import three.js.

import { computed, signal } from "@preact/signals";
import { notify } from "../../../platform/browser/notices";
import { preference } from "../../../platform/storage/preferences";

export const TIERS = ["high", "medium", "low"] as const;
export type Tier = (typeof TIERS)[number];

export const view = preference("view", ["table", "flat"]);
/** A fixed tier is never stepped down. */
export const quality = preference("quality", ["auto", ...TIERS]);

/** What this device has been found to manage. It is found afresh on each visit. */
const managed = signal<Tier>("high");
const givenUp = signal(false);

export const tier = computed(() => (quality.value === "auto" ? managed.value : quality.value));
export const showsTable = computed(() => view.value === "table" && !givenUp.value);

/** Falls back to the flat board, and says why. */
export function giveUp(reason: string): void {
  givenUp.value = true;
  notify(`${reason}, so here is the flat board.`);
}

/** The player's own choice, which also gives the table another chance. */
export function chooseView(choice: typeof view.value): void {
  view.value = choice;
  givenUp.value = false;
}

export function stepDown(to = TIERS[TIERS.indexOf(tier.value) + 1]): void {
  if (to) managed.value = to;
  else giveUp("The table is too slow on this device");
}
