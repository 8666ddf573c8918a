import { useState } from "preact/hooks";
import type { Draft, Upload } from "../../platform/api/messages.gen";
import { drafts, isBlank, openDraft, type SavedDraft, writeDraft } from "../../saves/drafts";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Sheet } from "../../ui/Sheet";

interface Props {
  earlier: SavedDraft[];
  describe(draft: Draft): string;
  onFile(file: Upload): Promise<void>;
  onClose(): void;
}

/** Turns to another draft: one from a file, or an earlier one. */
export function DraftsSheet({ earlier, describe, onFile, onClose }: Props) {
  // The list stays as it was opened, so that a removed draft can be put back.
  const [listed] = useState(earlier.filter((each) => !isBlank(each)));
  const open = (next: Draft) => {
    openDraft(next);
    onClose();
  };
  return (
    <Sheet title="Your drafts" onClose={onClose}>
      <p>Every change is saved in this browser. Opening another draft keeps this one.</p>
      <FileButton class="button" onFile={onFile}>
        Open a rules file
      </FileButton>
      <ul class="drafts">
        {listed.map((each) => {
          const isSaved = earlier.some(({ id }) => id === each.id);
          const date = new Date(each.at);
          return (
            <li key={each.id} data-draft={each.id}>
              <Button stacked action="open-draft" disabled={!isSaved} onClick={() => open(each)}>
                {describe(each)}
                <small>
                  {date.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" })}
                </small>
              </Button>
              <Button
                quiet
                action="remove-draft"
                onClick={() => (isSaved ? drafts.at(each.id).remove() : writeDraft(each))}
              >
                {isSaved ? "Remove" : "Undo"}
              </Button>
            </li>
          );
        })}
      </ul>
    </Sheet>
  );
}
