import type { Frame } from "../../../platform/api/messages.gen";
import type { OnlineController } from "../client/controller";
import { RecordActions } from "./RecordActions";

/**
 * The buttons under an online game's result. A rematch needs both players to agree. An offer may
 * arrive at any moment, so the line about it is reserved, and no button ever changes its place.
 */
export function EndingActions({
  controller,
  frame,
}: {
  controller: OnlineController;
  frame: Frame;
}) {
  const state = controller.hello.token ? controller.update.value?.standing : undefined;
  const records = <RecordActions controller={controller} round={frame.deal} />;
  if (!state) return <div class="ending-actions">{records}</div>;

  const { rematch, declined } = state;
  const rival = frame.players.garnet.name;
  const want = (wanted: boolean) => () =>
    controller.send({ do: "rematch", round: frame.deal, wanted });
  return (
    <>
      <div class="ending-actions rematch-actions">
        <button
          type="button"
          class="button gold"
          aria-disabled={rematch === "offered"}
          onClick={rematch === "offered" ? undefined : want(true)}
        >
          {{ none: "Rematch", offered: "Offered", asked: "Accept" }[rematch]}
        </button>
        {records}
      </div>
      <div class="rematch" data-rematch={declined ? "declined" : rematch}>
        <p class="rematch-status" role="status">
          {rematch === "asked" && `${rival} offers a rematch.`}
          {rematch === "offered" && `Waiting for ${rival}.`}
          {rematch === "none" &&
            (declined ? `${rival} has declined a rematch.` : "In a rematch, you swap sides.")}
        </p>
        {rematch !== "none" && (
          <button key={rematch} type="button" class="button quiet" onClick={want(false)}>
            {rematch === "asked" ? "Decline" : "Withdraw"}
          </button>
        )}
      </div>
    </>
  );
}
