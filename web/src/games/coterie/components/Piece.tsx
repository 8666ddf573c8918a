import type { PieceProps } from "../../../play/board/gameUi";
import type { CoterieScene } from "../model/scene.gen";
import { Tile } from "./Tile";

/** A tile in a sentence, with the sigil that it has in the hand. */
export function Piece({ name, side, scene }: PieceProps<CoterieScene>) {
  const inHand = scene.hands[side].find((tile) => tile?.notches.join("") === name);
  return <Tile face={inHand ?? { side, notches: [...name].map(Number), sigil: [] }} />;
}
