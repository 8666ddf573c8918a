import type { Frame } from "../../../platform/api/messages.gen";
import type { OnlineController } from "../client/controller";
import { RecordActions } from "./RecordActions";

/** The buttons under an online game's result. A rematch needs both players to agree. */
export function EndingActions({
  controller,
  frame,
}: {
  controller: OnlineController;
  frame: Frame;
}) {
  const rematch = controller.hello.token ? controller.update.value?.standing.rematch : undefined;
  const rival = frame.players.garnet.name;
  const want = (wanted: boolean) => () =>
    controller.send({ do: "rematch", round: frame.deal, wanted });
  return (
    <>
      <p class="rematch-status" role="status">
        {rematch === "asked" && `${rival} offers a rematch.`}
        {rematch === "offered" && `You have offered ${rival} a rematch.`}
      </p>
      <div class={rematch === "asked" ? "ending-actions paired" : "ending-actions"}>
        {rematch && rematch !== "offered" && (
          <button type="button" class="button gold stacked" onClick={want(true)}>
            {rematch === "asked" ? "Accept" : "Rematch"} <small>seats swapped</small>
          </button>
        )}
        {rematch && rematch !== "none" && (
          <button type="button" class="button" onClick={want(false)}>
            {rematch === "asked" ? "Decline" : "Withdraw"}
          </button>
        )}
        <RecordActions controller={controller} round={frame.deal} />
      </div>
    </>
  );
}
