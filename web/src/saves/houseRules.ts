// The house rules that the player has been shown, so that a reload or a rematch does not repeat them.

import { signal } from "@preact/signals";
import * as v from "valibot";
import type { RuleChange } from "../platform/api/messages.gen";
import { declare } from "../platform/storage/documents";
import { idFrom } from "./ids";

const MAX_REMEMBERED = 50;

const stored = declare({
  key: "cache.seen-rules",
  schema: v.array(v.string()),
  backup: false,
}).at();
const seen = signal(stored.read() ?? []);

export function isUnseen(changes: RuleChange[] | undefined): changes is RuleChange[] {
  return !!changes && !seen.value.includes(idFrom(changes));
}

export function markSeen(changes: RuleChange[] | undefined): void {
  if (!isUnseen(changes)) return;
  seen.value = [...seen.value, idFrom(changes)].slice(-MAX_REMEMBERED);
  stored.tryWrite(seen.value);
}
