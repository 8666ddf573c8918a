import { signal } from "@preact/signals";
import type { RuleChange } from "../../platform/api/messages.gen";
import { Sheet } from "../../ui/Sheet";
import { Changes } from "./Changes";

/** The house rules that this tab has shown, so that a rematch or a review does not repeat them. */
const shown = signal<string[]>([]);

export function isUnseen(changes: RuleChange[] | undefined): changes is RuleChange[] {
  return !!changes && !shown.value.includes(JSON.stringify(changes));
}

export function markSeen(changes: RuleChange[] | undefined): void {
  if (isUnseen(changes)) shown.value = [...shown.value, JSON.stringify(changes)];
}

export function HouseRules({ changes, onClose }: { changes: RuleChange[]; onClose(): void }) {
  return (
    <Sheet title="House rules" onClose={onClose}>
      <p>These differ from the standard rules. All else is as usual.</p>
      <Changes changes={changes} />
      <button type="button" class="button gold" data-action="accept-rules" onClick={onClose}>
        Got it
      </button>
    </Sheet>
  );
}
