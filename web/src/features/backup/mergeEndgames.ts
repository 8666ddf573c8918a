import { callApi } from "../../platform/api/transport";
import { Slot } from "../../platform/storage/storage";
import type { Merge } from "./merging";
import { DAMAGED, type Noun } from "./report";

const PROGRESS: Noun = ["set of endgame results", "sets of endgame results"];

/** Python joins the two records, so nothing that was solved in either browser is lost. */
export const mergeEndgames: Merge = async (saves, report) => {
  for (const [key, theirs] of Object.entries(saves)) {
    const slot = new Slot(key);
    const ours = slot.read() ?? null;
    if (ours === theirs) continue;
    const { progress } = await callApi("merge_endgames", { ours, theirs });
    if (progress === null) report.note("left out", PROGRESS, { why: DAMAGED });
    else if ((slot.read() ?? null) !== ours) {
      report.note("left out", PROGRESS, { why: "it is in use in another tab" });
    } else if (progress !== ours) report.noteWrite(slot.store(progress), "added", PROGRESS);
  }
};
