import { useRef } from "preact/hooks";
import { notices } from "../platform/browser/notices";

/** A loading message. It gains a retry button once an error notice has appeared. */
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
