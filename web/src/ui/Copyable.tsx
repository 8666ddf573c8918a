import { useRef, useState } from "preact/hooks";
import "./copyable.css";

interface Props {
  label: string;
  text: string;
  rows: number;
  /** Too long to be of use in a share sheet. */
  copyOnly?: boolean;
  onCopied?(): void;
}

/** Text to pass on. It can always be selected, and Share and Copy show only where they work. */
export function Copyable({ label, text, rows, copyOnly, onCopied }: Props) {
  const [status, setStatus] = useState("");
  const box = useRef<HTMLTextAreaElement>(null);
  const canShare = !copyOnly && typeof navigator.share === "function";
  const canCopy = typeof navigator.clipboard?.writeText === "function";

  function copied() {
    setStatus("Copied.");
    onCopied?.();
  }

  function failed(error: Error) {
    // Closing the share sheet is a choice, not a fault.
    if (error.name === "AbortError") return;
    box.current?.select();
    setStatus("That did not work. Copy the selected text by hand.");
  }

  return (
    <div class="copyable">
      <textarea
        ref={box}
        readOnly
        rows={rows}
        aria-label={label}
        value={text}
        onClick={(event) => event.currentTarget.select()}
      />
      <div class="copyable-actions">
        {canShare && (
          <button
            type="button"
            class="button gold"
            onClick={() => navigator.share({ text }).catch(failed)}
          >
            Share
          </button>
        )}
        {canCopy && (
          <button
            type="button"
            class={canShare ? "button" : "button gold"}
            onClick={() => navigator.clipboard.writeText(text).then(copied, failed)}
          >
            Copy
          </button>
        )}
      </div>
      <p aria-live="polite">
        {status || (canCopy || canShare ? "" : "Select the text, and copy it.")}
      </p>
    </div>
  );
}
