import { type OfflineStatus, offlineStatus } from "../../platform/offline/updates";

const READY = "Ready to play offline.";
const SENTENCES: Record<OfflineStatus, string> = {
  unavailable: "The games need a connection in this browser.",
  downloading: "The games are downloading, so that you can play offline.",
  installed: READY,
  ready: READY,
};

/** Says whether the site works offline. With `onlyNews`, only if it has just begun to. */
export function OfflineNote({ onlyNews = false }: { onlyNews?: boolean }) {
  const status = offlineStatus.value;
  if (onlyNews && status !== "installed") return null;
  return (
    <p class="note" style={{ textAlign: "center" }} data-offline={status}>
      {SENTENCES[status]}
    </p>
  );
}
