import type { Kit } from "../../play/board/gameUi";
import { Emblem, Rules } from "./components/Rules";
import { Flat } from "./flat/Flat";
import { type Action, type Input, machine } from "./model/input";
import type { CoterieScene } from "./model/scene.gen";

export const coterie: Kit<CoterieScene, Input, Action> = {
  machine,
  Flat,
  loadTable: async () => (await import("./three/Table")).Table,
  Emblem,
  Rules,
};
