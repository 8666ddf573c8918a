import type { Kit } from "../board/kit";
import { Flat } from "./Flat";
import { type Action, type Input, machine } from "./input";
import { Emblem, Rules } from "./Rules";
import type { BulwarkScene } from "./scene.gen";

export const bulwark: Kit<BulwarkScene, Input, Action> = {
  machine,
  Flat,
  loadTable: async () => (await import("./table/Table")).Table,
  Emblem,
  Rules,
};
