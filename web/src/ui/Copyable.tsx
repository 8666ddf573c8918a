import { useRef, useState } from "preact/hooks";
import { Button } from "./Button";
import "./copyable.css";

interface Props {
  label: string;
  text: string;
  /** For a link: says what it is, and goes before it in whatever is shared or copied. */
  sentence?: string;
  /** Copy leaves the sentence out, for a link that will be pasted into an address bar. */
  copyBare?: boolean;
  rows: number;
  /** Hides Share, for text that is too long for a share sheet. */
  copyOnly?: boolean;
  /** Called once the text has been shared or copied, by a button or by hand. */
  onCopied?(): void;
}

export const hasShareSheet = () => typeof navigator.share === "function";

/** The link comes last, on a line of its own, so that no punctuation is taken for a part of it. */
export const withSentence = (sentence: string | undefined, link: string) =>
  sentence ? `${sentence}\n${link}` : link;

/** Selectable text, with Share and Copy buttons where the browser supports them. */
export function Copyable({ label, text, sentence, copyBare, rows, copyOnly, onCopied }: Props) {
  const [status, setStatus] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);
  const message = withSentence(sentence, text);
  const canShare = !copyOnly && hasShareSheet();
  const canCopy = typeof navigator.clipboard?.writeText === "function";

  function copied() {
    setStatus("Copied.");
    onCopied?.();
  }

  function failed(error: Error) {
    // The player closed the share sheet, which is not an error.
    if (error.name === "AbortError") return;
    box.current?.select();
    setStatus("That did not work. Copy the selected text by hand.");
  }

  return (
    <div class="copyable">
      {sentence && <q data-sentence>{sentence}</q>}
      <textarea
        ref={box}
        readOnly
        rows={rows}
        aria-label={label}
        value={text}
        onCopy={onCopied}
        onClick={(event) => event.currentTarget.select()}
      />
      <div class="copyable-actions">
        {canShare && (
          <Button gold onClick={() => navigator.share({ text: message }).then(onCopied, failed)}>
            Share
          </Button>
        )}
        {canCopy && (
          <Button
            gold={!canShare}
            onClick={() =>
              navigator.clipboard.writeText(copyBare ? text : message).then(copied, failed)
            }
          >
            Copy
          </Button>
        )}
      </div>
      <p aria-live="polite">
        {status || (canCopy || canShare ? "" : "Select the text, and copy it.")}
      </p>
    </div>
  );
}
