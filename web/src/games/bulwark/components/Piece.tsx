import type { PieceProps } from "../../../play/board/gameUi";
import type { BulwarkScene } from "../model/scene.gen";
import { Glyph } from "./Crystal";

/** A unit in a sentence. */
export function Piece({ name, side, words }: PieceProps<BulwarkScene>) {
  return (
    <>
      <Glyph unit={name} side={side} />
      {words}
    </>
  );
}
