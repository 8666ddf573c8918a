import { useState } from "preact/hooks";
import type { Upload } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { notify, report } from "../../platform/browser/notices";
import { go } from "../../platform/router/router";
import { Button } from "../../ui/Button";
import { FileButton } from "../../ui/FileButton";
import { Sheet } from "../../ui/Sheet";
import { receiveGame } from "./open";
import "./open-record.css";

/** Opens a record as a game of its own. For a file of many games, it asks which. */
export function OpenRecord() {
  const [many, setMany] = useState<{ file: Upload; count: number }>();

  async function open(file: Upload) {
    const response = await callApi("open", file);
    if (response.warning) notify(response.warning);
    if (response.count > 1) setMany({ file, count: response.count });
    else go(...receiveGame(response));
  }

  function choose(event: SubmitEvent, file: Upload) {
    event.preventDefault();
    const number = Number(new FormData(event.currentTarget as HTMLFormElement).get("number"));
    callApi("open", { ...file, number }).then((response) => go(...receiveGame(response)), report);
  }

  return (
    <>
      <FileButton class="button quiet" onFile={open}>
        Open a record
      </FileButton>
      {many && (
        <Sheet title="Which game?" onClose={() => setMany(undefined)}>
          <form class="stack" onSubmit={(event) => choose(event, many.file)}>
            <label class="which-game">
              This file holds {many.count} games. Open number
              <input
                type="number"
                name="number"
                min={1}
                max={many.count}
                defaultValue="1"
                required
              />
            </label>
            <Button gold type="submit">
              Open the game
            </Button>
          </form>
        </Sheet>
      )}
    </>
  );
}
