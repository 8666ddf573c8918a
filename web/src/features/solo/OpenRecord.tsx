import { useState } from "preact/hooks";
import type { SessionResponse, Upload } from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { go } from "../../platform/router/router";
import { savedCaption, setFirstRequest } from "../../play/controller/savedGames";
import { FileButton } from "../../ui/FileButton";
import { Sheet } from "../../ui/Sheet";
import { review } from "../review/open";

function openSession(session: SessionResponse) {
  setFirstRequest("game", session.frame.game, async () => session);
  go("play", session.frame.game);
}

export function OpenRecord() {
  const [waiting, setWaiting] = useState<SessionResponse>();
  async function open(file: Upload) {
    const session = await callApi("open", file);
    if (session.frame.ending) review(session.frame.game, session.saved);
    else if (savedCaption(session.frame.game)) setWaiting(session);
    else openSession(session);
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
          <button type="button" class="button gold" onClick={() => openSession(waiting)}>
            Open the record
          </button>
        </Sheet>
      )}
    </>
  );
}
