import { useState } from "preact/hooks";
import type { Seated, Upload } from "../../platform/api/messages.gen";
import { ask } from "../../platform/api/transport";
import { go } from "../../platform/router/router";
import { openWith, savedCaption } from "../../play/controller/savedGames";
import { FileButton } from "../../ui/FileButton";
import { Sheet } from "../../ui/Sheet";
import { review } from "../review/open";

function sitDown(seated: Seated) {
  openWith("game", seated.frame.game, async () => seated);
  go("play", seated.frame.game);
}

export function OpenRecord() {
  const [waiting, setWaiting] = useState<Seated>();
  async function open(file: Upload) {
    const seated = await ask("open", file);
    if (seated.frame.ending) review(seated.frame.game, seated.saved);
    else if (savedCaption(seated.frame.game)) setWaiting(seated);
    else sitDown(seated);
  }
  return (
    <>
      <FileButton class="button quiet" onFile={open}>
        Open a record
      </FileButton>
      {waiting && (
        <Sheet title="Replace your game?" onClose={() => setWaiting(undefined)}>
          <p>
            The record will take the place of your game in progress (
            {savedCaption(waiting.frame.game)?.toLowerCase()}).
          </p>
          <button type="button" class="button gold" onClick={() => sitDown(waiting)}>
            Open the record
          </button>
        </Sheet>
      )}
    </>
  );
}
