import { dismiss, notices } from "../link/notices";
import { Icon } from "./Icon";
import "./notices.css";

export function Notices() {
  return (
    <div class="notices" role="alert">
      {notices.value.map((message) => (
        <div class="notice" key={message}>
          <p>{message}</p>
          <button
            type="button"
            class="button round"
            aria-label="Dismiss"
            onClick={() => dismiss(message)}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
    </div>
  );
}
