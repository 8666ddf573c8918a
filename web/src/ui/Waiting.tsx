import { useRef } from "preact/hooks";
import { notices } from "../platform/browser/notices";

/** Stands in for a page's answer. If the asking has ended in a notice, it can be asked again. */
export function Waiting({ message, retry }: { message: string; retry(): void }) {
  const failed = useRef(false);
  failed.current ||= notices.value.length > 0;
  return (
    <div class="stack">
      <p role="status">{message}</p>
      {failed.current && (
        <button type="button" class="button" onClick={retry}>
          Try again
        </button>
      )}
    </div>
  );
}
