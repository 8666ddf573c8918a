import type { OnlineController } from "../client/controller";

/** The Review and Download buttons for a finished online game. */
export function RecordActions({
  controller,
  round,
}: {
  controller: OnlineController;
  round: number;
}) {
  return (
    <>
      <button type="button" class="button" onClick={() => controller.review(round)}>
        Review
      </button>
      <button type="button" class="button" onClick={() => controller.download(round)}>
        Download
      </button>
    </>
  );
}
