import { Button } from "../../../ui/Button";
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
      <Button onClick={() => controller.review(round)}>Review</Button>
      <Button data-once onClick={() => controller.download(round)}>
        Download
      </Button>
    </>
  );
}
