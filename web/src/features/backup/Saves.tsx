import { useEffect, useState } from "preact/hooks";
import type { Upload } from "../../platform/api/messages.gen";
import { saveFile, upload } from "../../platform/browser/files";
import { report } from "../../platform/browser/notices";
import { useRestored } from "../../platform/router/restore";
import { backupCode, backupFile, restore } from "../../saves/backup";
import { useChanges } from "../../saves/changes";
import { backedUp } from "../../saves/days";
import { Report } from "../../saves/report";
import { Button } from "../../ui/Button";
import { Copyable } from "../../ui/Copyable";
import { FileButton } from "../../ui/FileButton";
import { Page } from "../../ui/Page";
import { refreshToday, today } from "../daily/today";
import { HomeScreenAdvice } from "./HomeScreenAdvice";
import { ImportReport } from "./ImportReport";
import { OfflineNote } from "./OfflineNote";

async function noteBackup(): Promise<void> {
  await refreshToday();
  const day = today.value?.cards[0]?.day;
  if (day) backedUp.write(day);
}

export function Saves() {
  const [packed, setPacked] = useState<string>();
  const [showCode, setShowCode] = useRestored("code shown", false);
  const [code, setCode] = useRestored("pasted code", "");
  const [status, setStatus] = useState<{ report: Report; failure?: string } | "importing">();
  const changes = useChanges();
  const isIdle = status !== "importing";
  useEffect(() => {
    if (showCode && isIdle) backupCode().then(setPacked, report);
  }, [showCode, isIdle, changes]);

  async function merge(backup: Upload) {
    if (status === "importing") return;
    const done = new Report();
    setStatus("importing");
    try {
      // Refreshing sets aside the days that Python cannot read, so the backup's can replace them.
      await refreshToday();
      await restore(backup, done);
      await refreshToday();
      setStatus({ report: done });
      setCode("");
    } catch (error) {
      setStatus({ report: done, failure: (error as Error).message });
    }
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
          <Button gold={!showCode} data-once onClick={download}>
            Download a backup
          </Button>
          {showCode && packed ? (
            <Copyable label="Backup code" text={packed} rows={3} copyOnly onCopied={noteBackup} />
          ) : (
            <Button onClick={() => setShowCode(true)}>Show it as a code</Button>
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
            A backup's games are added to the ones here. If both have a result for the same daily,
            the earlier one counts.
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
            <Button
              gold
              onClick={() =>
                upload(new Blob([code]))
                  .then(merge)
                  .catch(report)
              }
            >
              Import the code
            </Button>
          )}
          <div role="status">
            {status === "importing" ? "Importing…" : status && <ImportReport {...status} />}
          </div>
        </section>
        <OfflineNote />
      </div>
    </Page>
  );
}
