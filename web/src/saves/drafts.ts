// The workshop's drafts. Each has its own key, so a link, a file or a backup never replaces one.

import * as v from "valibot";
import { isKind } from "../platform/api/errors";
import type { Draft } from "../platform/api/messages.gen";
import { callApi } from "../platform/api/transport";
import { declare, type Kind } from "../platform/storage/documents";
import { freshId, idFrom } from "./ids";
import { DAMAGED } from "./merging";

export interface SavedDraft extends Draft {
  id: string;
  /** When it was last opened or changed, in milliseconds since 1970. */
  at: number;
}

export const drafts: Kind<Draft & { format: 1; at: number }> = declare({
  key: "draft.",
  schema: v.object({
    format: v.literal(1),
    at: v.number(),
    game: v.string(),
    variant: v.string(),
    rules: v.custom<Draft["rules"]>((rules) => rules?.constructor === Object),
  }),
  backup: {
    noun: ["draft of house rules", "drafts of house rules"],
    async merge(incoming, importer) {
      for (const { id, text, value: draft } of incoming) {
        if (isBlank(draft) || findDraft(draft)) continue;
        if (await isAccepted(draft)) {
          importer.put(drafts.at(idFrom(id, contentOf(draft), Date.now())), text);
        } else importer.note("left out", { why: DAMAGED });
      }
    },
  },
});

/** Python shares only rules that it accepts, so sharing them checks them. */
async function isAccepted({ game, variant, rules }: Draft): Promise<boolean> {
  try {
    await callApi("share_rules", { game, variant, rules });
    return true;
  } catch (error) {
    if (isKind(error, "refused")) return false;
    throw error;
  }
}

export const isBlank = ({ rules }: Draft) => Object.keys(rules).length === 0;

/** Equal for drafts that say the same. */
export const contentOf = ({ game, variant, rules }: Draft) =>
  JSON.stringify([game, variant, rules]);

/** Newest first. The workshop shows a game's newest. */
export function listDrafts(): SavedDraft[] {
  return drafts
    .all()
    .map(([id, { at, game, variant, rules }]) => ({ id, at, game, variant, rules }))
    .sort((one, other) => other.at - one.at);
}

const findDraft = (draft: Draft) =>
  listDrafts().find((each) => contentOf(each) === contentOf(draft));

export function writeDraft({ id, at, game, variant, rules }: SavedDraft): void {
  drafts.at(id).write({ format: 1, at, game, variant, rules });
}

/** Stores a draft as the newest, even if another came from a device whose clock is ahead. */
export function saveDraft(id: string, draft: Draft): void {
  writeDraft({ ...draft, id, at: Math.max(Date.now(), (listDrafts()[0]?.at ?? 0) + 1) });
}

/** Turns to these rules, as a new draft unless one says just the same. Blank drafts are dropped. */
export function openDraft(draft: Draft): void {
  for (const each of listDrafts()) {
    if (each.game === draft.game && isBlank(each)) drafts.at(each.id).remove();
  }
  saveDraft(findDraft(draft)?.id ?? freshId(), draft);
}
