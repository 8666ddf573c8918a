import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../../platform/api/messages.gen";
import { useFittedText } from "../../ui/useFittedText";

const LOGGED = 4;

interface Props {
  frame?: Frame;
  /** The last move in a few words, once the board has shown it. */
  caption?: string;
  advice: ComponentChildren;
  /** Shown in place of `advice`, which screen readers still hear. */
  brief?: string;
  tip?: string;
}

/** Shows the last move and the next prompt, and announces both in full to screen readers. */
export function Commentary({ frame, caption, advice, brief, tip }: Props) {
  // Announce moves through a log, so that a quick reply does not interrupt the previous
  // announcement.
  const [log, setLog] = useState<Frame[]>([]);
  useEffect(() => {
    if (!frame) return;
    // The moves of an earlier game, and those that were undone, leave the log.
    const isEarlier = ({ deal, ply }: Frame) => deal === frame.deal && ply < frame.ply;
    setLog((old) => [...old.filter(isEarlier), frame].slice(-LOGGED));
  }, [frame?.deal, frame?.ply]);

  const box = useFittedText<HTMLDivElement>([caption, advice, brief, tip]);

  return (
    <div ref={box} class="commentary">
      <p key={caption} class="caption" aria-hidden="true">
        {caption}
      </p>
      <p class={brief ? "advice unseen" : "advice"} role="status">
        {advice}
      </p>
      {brief && (
        <p class="brief" aria-hidden="true">
          {brief}
        </p>
      )}
      {tip && <p class="tip">{tip}</p>}
      <div class="unseen" role="log">
        {log
          .filter(({ told }) => told)
          .map(({ deal, ply, told, players: { jade, garnet } }) => (
            <p
              key={`${deal} ${ply}`}
            >{`${told} ${jade.name} ${jade.score}, ${garnet.name} ${garnet.score}.`}</p>
          ))}
      </div>
    </div>
  );
}
