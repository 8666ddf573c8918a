import type { GameUi } from "../../play/board/gameUi";
import { Piece } from "./components/Piece";
import { Emblem, Rules } from "./components/Rules";
import { Flat } from "./flat/Flat";
import { type Action, type Input, inputMachine } from "./model/input";
import type { CoterieScene } from "./model/scene.gen";

export const coterie: GameUi<CoterieScene, Input, Action> = {
  inputMachine,
  Flat,
  loadTable: async () => (await import("./three/Table")).Table,
  Piece,
  cellOf: (move) => move.slice(-2),
  Emblem,
  Rules,
};
