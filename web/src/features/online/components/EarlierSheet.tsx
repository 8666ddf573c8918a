import { useRequest } from "../../../platform/api/useRequest";
import { useRestored } from "../../../platform/router/restore";
import { Button } from "../../../ui/Button";
import { Failure } from "../../../ui/Failure";
import { Sheet } from "../../../ui/Sheet";
import type { OnlineController } from "../client/controller";
import { RecordActions } from "./RecordActions";

/** Each game's result is a request, so only this many are listed at a time. */
const PAGE = 10;

interface Props {
  controller: OnlineController;
}

export function EarlierSheet({ controller, onClose }: Props & { onClose(): void }) {
  const [count, setCount] = useRestored("earlier games", PAGE);
  const last = (controller.frame.value?.deal ?? 1) - 1;
  return (
    <Sheet title="Earlier games at this table" onClose={onClose}>
      {Array.from({ length: Math.min(last, count) }, (_, back) => last - back).map((round) => (
        <EarlierGame key={round} controller={controller} round={round} />
      ))}
      {count < last && (
        <Button quiet onClick={() => setCount(count + PAGE)}>
          Show more
        </Button>
      )}
    </Sheet>
  );
}

function EarlierGame({ controller, round }: Props & { round: number }) {
  const { data, error } = useRequest(() => controller.record(round));
  return (
    <div class="ending-actions earlier-game">
      <p>
        <b>Game {round}.</b> {data?.verdict ?? (error && !error.retry && error.message)}
      </p>
      {error?.retry && <Failure error={error} />}
      {!error && <RecordActions controller={controller} round={round} />}
    </div>
  );
}
