// The player's record at each game's endgames. Python reads and rewrites it.

import * as v from "valibot";
import { callApi } from "../platform/api/transport";
import { declare, retryIfChanged } from "../platform/storage/documents";
import { DAMAGED } from "./merging";

/** By game. */
export const endgameProgress = declare({
  key: "endgames.",
  schema: v.object({ format: v.literal(1), solved: v.number() }),
  backup: {
    noun: ["set of endgame results", "sets of endgame results"],
    async merge(incoming, importer) {
      for (const { here, text: theirs } of incoming) {
        const { progress } = await retryIfChanged([here], ([ours]) =>
          callApi("merge_endgames", { ours: (here.read() && ours) ?? null, theirs }),
        );
        if (progress === null) importer.note("left out", { why: DAMAGED });
        else if (progress !== here.text()) importer.put(here, progress);
      }
    },
  },
});

/** How many the player has solved. It needs no request. */
export const endgamesSolved = (game: string) => endgameProgress.at(game).read()?.solved ?? 0;

/** Sends a request with the stored progress, and stores the progress in its response. */
export function updateProgress<Response extends { progress: string | null }>(
  game: string,
  request: (progress: string | null) => Promise<Response>,
): Promise<Response> {
  return endgameProgress.at(game).update(request, ({ progress }) => progress);
}
