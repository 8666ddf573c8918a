import type { ComponentChildren } from "preact";
import { Button } from "../../../ui/Button";
import type { OnlineController } from "../client/controller";

interface Props {
  controller: OnlineController;
  /** The buttons beside Rematch. */
  children?: ComponentChildren;
}

/**
 * The buttons under an online game's ending. A rematch needs both players to agree. An offer may
 * arrive at any moment, so the line about it is reserved, and no button ever changes its place.
 */
export function EndingActions({ controller, children }: Props) {
  const state = controller.hello.token ? controller.update.value?.standing : undefined;
  if (!state) return <div class="ending-actions">{children}</div>;

  const { rematch, declined } = state;
  const friend = state.names[1] || "Your friend";
  const sending = controller.isSending("rematch");
  const disabled = sending || rematch === "offered";
  const status = {
    asked: `${friend} offers a rematch.`,
    offered: `${friend} has not answered yet.`,
    none: declined ? `${friend} has declined a rematch.` : "In a rematch, you swap sides.",
  }[rematch];
  return (
    <>
      <div class="ending-actions rematch-actions">
        <Button
          gold
          action="rematch"
          aria-disabled={disabled}
          onClick={() => disabled || controller.rematch(true)}
        >
          {{ none: "Rematch", offered: "Offered", asked: "Accept" }[rematch]}
        </Button>
        {children}
      </div>
      <div class="rematch" data-rematch={sending ? "sending" : declined ? "declined" : rematch}>
        <p class="rematch-status" role="status">
          {sending && controller.error.value ? "That is saved, and will be sent." : status}
        </p>
        {rematch !== "none" && !sending && (
          <Button key={rematch} quiet onClick={() => controller.rematch(false)}>
            {rematch === "asked" ? "Decline" : "Withdraw"}
          </Button>
        )}
      </div>
    </>
  );
}
