// Merges a backup's workshop drafts. Two different drafts are always both kept.

import { isKind } from "../../platform/api/errors";
import { callApi } from "../../platform/api/transport";
import { idFrom } from "../history/store/ids";
import { contentOf, draftText, isBlank, listDrafts, parseDraft, slotOf } from "../workshop/drafts";
import type { Merge } from "./merging";
import { DAMAGED, type Noun } from "./report";

const DRAFT: Noun = ["draft of house rules", "drafts of house rules"];

export const mergeDrafts: Merge = async (saves, report) => {
  for (const [key, text] of Object.entries(saves)) {
    const draft = parseDraft(key, text);
    const isKnown = draft && listDrafts().some((each) => contentOf(each) === contentOf(draft));
    if (draft && (isKnown || isBlank(draft))) continue;
    // Python shares only rules that it accepts, so this checks them.
    const checked =
      draft &&
      (await callApi("share_rules", draft).catch((error) => {
        if (!isKind(error, "refused")) throw error;
      }));
    if (!draft || !checked) report.note("left out", DRAFT, { why: DAMAGED });
    else {
      const slot = slotOf(idFrom(key, contentOf(draft), Date.now()));
      report.noteWrite(slot.store(draftText(draft)), "added", DRAFT);
    }
  }
};
