import type { Choice } from "../../platform/api/catalogue.gen";
import type { RuleChange } from "../../platform/api/messages.gen";
import { Button } from "../../ui/Button";
import { Sheet } from "../../ui/Sheet";
import { Changes } from "./Changes";

interface Props {
  changes: RuleChange[];
  /** The twist that these rules are, if they are one. */
  twist?: Choice;
  onClose(): void;
}

export function HouseRules({ changes, twist, onClose }: Props) {
  return (
    <Sheet title={twist ? twist.title : "House rules"} onClose={onClose}>
      <p>{twist ? twist.blurb : "These differ from the classic game. All else is as usual."}</p>
      <Changes changes={changes} isTwist={!!twist} />
      <Button gold action="accept-rules" onClick={onClose}>
        Got it
      </Button>
    </Sheet>
  );
}
