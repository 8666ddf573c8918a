import { callApi } from "../../platform/api/transport";
import { now } from "../../platform/browser/clock";
import { saveFile } from "../../platform/browser/files";
import { report } from "../../platform/browser/notices";

/** The ways to pass on a game's record, given its saved session or a way to load that. */
export function recordActions(session: string | (() => Promise<string>)) {
  const load = async () => (typeof session === "string" ? session : session());
  let isDownloading = false;
  return {
    async download() {
      // Presses made while the connection is down would each save a file when it returns.
      if (isDownloading) return;
      isDownloading = true;
      await load()
        .then((saved) => callApi("download", { saved }))
        .then(saveFile, report);
      isDownloading = false;
    },
    links: () => load().then((saved) => callApi("links", { saved, now: now() })),
  };
}
