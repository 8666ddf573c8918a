import { useEffect } from "preact/hooks";
import { dismiss, dismissOldFailures, notices } from "../platform/browser/notices";
import { route } from "../platform/router/router";
import { IconButton } from "./Icon";
import "./notices.css";

export function Notices() {
  useEffect(dismissOldFailures, [route.value]);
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
