import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../../platform/api/messages.gen";

const LOGGED = 4;

/** The last move and what to do next, for the eye and for a screen reader. */
export function Commentary({ frame, advice }: { frame?: Frame; advice: string }) {
  // A log, so that the opponent's quick answer does not cut off the sentence before it.
  const [log, setLog] = useState<{ id: number; text: string }[]>([]);
  useEffect(() => {
    if (!frame?.told) return;
    const { jade, garnet } = frame.players;
    const text = `${frame.told} ${jade.name} ${jade.score}, ${garnet.name} ${garnet.score}.`;
    setLog((old) => [...old.slice(1 - LOGGED), { id: (old.at(-1)?.id ?? 0) + 1, text }]);
  }, [frame?.deal, frame?.ply]);

  return (
    <div class="commentary">
      <p class="told" aria-hidden="true">
        {frame?.told}
      </p>
      <p class="advice" role="status">
        {advice}
      </p>
      <div class="unseen" role="log">
        {log.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </div>
  );
}
