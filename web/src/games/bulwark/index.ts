import type { GameUi } from "../../play/board/gameUi";
import { Piece } from "./components/Piece";
import { Emblem, Rules } from "./components/Rules";
import { Settings } from "./components/Settings";
import { Flat } from "./flat/Flat";
import type { Action, Input } from "./model/input";
import type { BulwarkScene } from "./model/scene.gen";
import { inputWithWarnings } from "./model/warnings";

export const bulwark: GameUi<BulwarkScene, Input, Action> = {
  inputMachine: inputWithWarnings,
  Flat,
  loadTable: async () => (await import("./three/Table")).Table,
  Piece,
  cellOf: (move) => move.split(/[@:]/)[1] ?? "",
  Emblem,
  Rules,
  Settings,
};
