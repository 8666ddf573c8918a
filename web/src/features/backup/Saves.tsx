import { useEffect, useState } from "preact/hooks";
import type { Upload } from "../../platform/api/messages.gen";
import { saveFile, upload } from "../../platform/browser/files";
import { report } from "../../platform/browser/notices";
import { watch } from "../../platform/storage/storage";
import { Copyable } from "../../ui/Copyable";
import { FileButton } from "../../ui/FileButton";
import { Page } from "../../ui/Page";
import { backupCode, backupFile, noteBackup, restore } from "./backup";
import { HomeScreenAdvice } from "./HomeScreenAdvice";
import { ImportReport } from "./ImportReport";
import { Report } from "./report";

export function Saves() {
  const [packed, setPacked] = useState<string>();
  const [showCode, setShowCode] = useState(false);
  const [code, setCode] = useState("");
  const [status, setStatus] = useState<{ report: Report; failure?: string } | "importing">();
  const repack = () => void backupCode().then(setPacked, report);
  useEffect(() => (showCode ? watch(repack) : undefined), [showCode]);

  async function merge(backup: Upload) {
    if (status === "importing") return;
    const done = new Report();
    setStatus("importing");
    try {
      await restore(backup, done);
      setStatus({ report: done });
      setCode("");
    } catch (error) {
      setStatus({ report: done, failure: (error as Error).message });
    }
    if (showCode) repack();
  }

  function download() {
    saveFile(backupFile());
    noteBackup();
  }

  return (
    <Page title="Your saved data">
      <div class="stack">
        <HomeScreenAdvice />
        <section class="card padded stack">
          <h2>Keep a backup</h2>
          <p>
            Your games, medals and streaks live only in this browser, and a phone may clear them.
          </p>
          <button type="button" class="button gold" onClick={download}>
            Download a backup
          </button>
          {showCode && packed ? (
            <Copyable label="Backup code" text={packed} rows={3} copyOnly onCopied={noteBackup} />
          ) : (
            <button
              type="button"
              class="button"
              onClick={() => {
                setShowCode(true);
                repack();
              }}
            >
              Show it as a code
            </button>
          )}
          <p class="note">
            A backup also moves them from <b data-host>{location.host}</b> to another browser,
            address or port, or to the installed app. It holds your seats in online games, so keep
            it to yourself.
          </p>
        </section>
        <section class="card padded stack">
          <h2>Bring a backup here</h2>
          <p>
            A backup's games are added to the ones here. If both have a result for the same day, the
            earlier one counts.
          </p>
          <FileButton class="button" onFile={merge}>
            Choose a backup file
          </FileButton>
          <textarea
            rows={2}
            aria-label="Or paste a code"
            placeholder="Or paste a code"
            value={code}
            onInput={(event) => setCode(event.currentTarget.value)}
          />
          {code && (
            <button
              type="button"
              class="button gold"
              onClick={() =>
                upload(new Blob([code]))
                  .then(merge)
                  .catch(report)
              }
            >
              Import the code
            </button>
          )}
          <div role="status">
            {status === "importing" ? "Importing…" : status && <ImportReport {...status} />}
          </div>
        </section>
      </div>
    </Page>
  );
}
