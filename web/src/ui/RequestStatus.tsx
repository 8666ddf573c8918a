import { retrying, waiting } from "../platform/api/requests";
import "./request-status.css";

/** Shows that the screen is waiting for a request, and why if it has had to be sent again. */
export function RequestStatus() {
  const cause = retrying.value;
  const state = cause ? "retrying" : waiting.value ? "pending" : "done";
  return (
    <div class="request-status" data-request={state}>
      <p aria-live="polite">{cause ? `${cause} Still trying…` : waiting.value && "One moment…"}</p>
    </div>
  );
}
