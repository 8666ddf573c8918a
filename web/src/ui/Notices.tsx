import { dismiss, notices } from "../platform/browser/notices";
import { IconButton } from "./Icon";
import "./notices.css";

export function Notices() {
  return (
    <div class="notices" role="alert">
      {notices.value.map((message) => (
        <div class="notice" key={message}>
          <p>{message}</p>
          <IconButton icon="close" label="Dismiss" onPress={() => dismiss(message)} />
        </div>
      ))}
    </div>
  );
}
