// The workshop's drafts. Each has its own key, so a link, a file or a backup never replaces one.

import type { Draft } from "../../platform/api/messages.gen";
import { parseStored, readSlots, Slot } from "../../platform/storage/storage";
import { freshId } from "../history/store/ids";

export const DRAFTS = "draft.";
const FORMAT = 1;

export interface KeptDraft extends Draft {
  id: string;
  /** When it was last opened or changed, in milliseconds since 1970. */
  at: number;
}

export const slotOf = (id: string) => new Slot(DRAFTS + id);

export const isBlank = ({ rules }: Draft) => Object.keys(rules).length === 0;

/** Equal for drafts that say the same. */
export const contentOf = ({ game, variant, rules }: Draft) =>
  JSON.stringify([game, variant, rules]);

export function parseDraft(id: string, text: string | undefined): KeptDraft | undefined {
  const { format, at, game, variant, rules } = parseStored(text) ?? {};
  const named = typeof game === "string" && typeof variant === "string";
  const whole = format === FORMAT && Number.isFinite(at) && named && rules?.constructor === Object;
  return whole ? { id, at, game, variant, rules } : undefined;
}

export function draftText({ at, game, variant, rules }: KeptDraft): string {
  return JSON.stringify({ format: FORMAT, at, game, variant, rules });
}

/** Newest first. The workshop shows a game's newest. */
export function listDrafts(): KeptDraft[] {
  return Object.entries(readSlots(DRAFTS))
    .flatMap(([key, text]) => parseDraft(key.slice(DRAFTS.length), text) ?? [])
    .sort((one, other) => other.at - one.at);
}

/** Stores a draft as the newest, even if another came from a device whose clock is ahead. */
export function saveDraft(id: string, draft: Draft): void {
  const at = Math.max(Date.now(), (listDrafts()[0]?.at ?? 0) + 1);
  slotOf(id).write(draftText({ ...draft, id, at }));
}

/** Turns to these rules, as a new draft unless one says just the same. Blank drafts are dropped. */
export function openDraft(draft: Draft): void {
  const drafts = listDrafts().filter(({ game }) => game === draft.game);
  for (const { id } of drafts.filter(isBlank)) slotOf(id).clear();
  saveDraft(drafts.find((each) => contentOf(each) === contentOf(draft))?.id ?? freshId(), draft);
}
