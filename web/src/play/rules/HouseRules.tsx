import type { RuleChange } from "../../platform/api/messages.gen";
import { Sheet } from "../../ui/Sheet";
import { Changes } from "./Changes";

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
