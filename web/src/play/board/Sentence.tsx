import type { Frame, Part } from "../../platform/api/messages.gen";
import type { AnyGameUi } from "./gameUi";
import "./sentence.css";

interface Props {
  ui: AnyGameUi;
  parts: Part[];
  /** A position in which the pieces are still in hand. */
  frame: Frame;
}

/** One of the coach's sentences, with a picture of each piece that it names. */
export function Sentence({ ui: { Piece }, parts, frame }: Props) {
  return (
    <>
      {parts.map(({ text, piece }, index) =>
        piece && Piece ? (
          <span key={index} class="named-piece" role="img" aria-label={piece.label}>
            <Piece name={piece.name} side={piece.side} words={text} scene={frame.scene} />
          </span>
        ) : (
          text
        ),
      )}
    </>
  );
}
