import { useState } from "preact/hooks";
import { isIos } from "../../../platform/browser/device";
import { report } from "../../../platform/browser/notices";
import { Button } from "../../../ui/Button";
import { Sheet } from "../../../ui/Sheet";
import { type NotificationState, notifications, turnOff, turnOn } from "../client/notifications";

/** Offered until it has been pressed once. After that, only the menu changes the setting. */
export function NotifyButton() {
  const [pressed, setPressed] = useState(false);
  const state = notifications.value;
  if (pressed && (state === "starting" || state === "on")) {
    return (
      <p class="notify-status" role="status" data-notifications={state}>
        {state === "on" ? "You will be notified." : "Turning on…"}
      </p>
    );
  }
  if (state !== "new") return null;
  function press() {
    setPressed(true);
    turnOn().catch(report);
  }
  return (
    <Button action="notify" onClick={press}>
      Notify me
    </Button>
  );
}

const WHEN = "when a friend sits down, moves while you are away, offers a rematch or ends a game.";

function explanation(state: NotificationState): string {
  if (state === "on") return `This browser notifies you ${WHEN}`;
  if (state === "starting") return "Turning on… This needs a connection, and can take a minute.";
  if (state === "blocked") return "Notifications are blocked in this browser's site settings.";
  if (state !== "unsupported") return `This browser can notify you ${WHEN}`;
  if (!isSecureContext) return "Notifications need an https address, and this server has none.";
  return isIos()
    ? "On an iPhone or iPad, only the installed app can notify you. Choose Share, then Add to Home Screen, and open your private link there."
    : "This browser cannot show notifications. Your friend can press Remind instead.";
}

export function NotificationsSheet({ onClose }: { onClose(): void }) {
  const [error, setError] = useState<string>();
  const state = notifications.value;
  const on = state === "on" || state === "starting";
  function toggle() {
    setError(undefined);
    (on ? turnOff() : turnOn()).catch(({ message }: Error) => setError(message));
  }
  return (
    <Sheet title="Notifications" onClose={onClose}>
      <p class="fine-print" role="status" data-notifications={state}>
        {error ?? explanation(state)}
      </p>
      {state !== "blocked" && state !== "unsupported" && (
        <Button gold={!on} onClick={toggle}>
          {on ? "Turn off" : "Notify me"}
        </Button>
      )}
    </Sheet>
  );
}
