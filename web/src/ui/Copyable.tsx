import { useRef, useState } from "preact/hooks";
import "./copyable.css";

interface Props {
  label: string;
  text: string;
  rows: number;
  /** Hides Share, for text that is too long for a share sheet. */
  copyOnly?: boolean;
  onCopied?(): void;
}

/** Selectable text, with Share and Copy buttons where the browser supports them. */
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
    // The player closed the share sheet, which is not an error.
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
