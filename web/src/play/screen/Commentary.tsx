import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../../platform/api/messages.gen";
import { useFittedText } from "../../ui/useFittedText";

const LOGGED = 4;

interface Props {
  frame?: Frame;
  advice: string;
  tip?: string;
}

/** Shows the last move and the next prompt, and announces both to screen readers. */
export function Commentary({ frame, advice, tip }: Props) {
  // Announce moves through a log, so that a quick reply does not interrupt the previous
  // announcement.
  const [log, setLog] = useState<{ id: number; text: string }[]>([]);
  useEffect(() => {
    if (!frame?.told) return;
    const { jade, garnet } = frame.players;
    const text = `${frame.told} ${jade.name} ${jade.score}, ${garnet.name} ${garnet.score}.`;
    setLog((old) => [...old.slice(1 - LOGGED), { id: (old.at(-1)?.id ?? 0) + 1, text }]);
  }, [frame?.deal, frame?.ply]);

  const box = useFittedText<HTMLDivElement>([frame, advice, tip]);

  return (
    <div ref={box} class="commentary">
      <p class="told" aria-hidden="true">
        {frame?.told}
      </p>
      <p class="advice" role="status">
        {advice}
      </p>
      {tip && <p class="tip">{tip}</p>}
      <div class="unseen" role="log">
        {log.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </div>
  );
}
