// The sheets that an online game's menu opens.

import { Sheet } from "../../../ui/Sheet";
import { privateHref, watchHref } from "../client/addresses";
import type { OnlineController } from "../client/controller";
import { NameForm } from "./NameForm";
import { SharedLink } from "./SharedLink";

interface Props {
  controller: OnlineController;
  onClose(): void;
}

export function PrivateSheet({ controller, onClose }: Props) {
  return (
    <Sheet title="Move to another browser" onClose={onClose}>
      <p class="fine-print">
        Open this link there. <b>Keep it to yourself:</b> whoever has it plays as you.
      </p>
      <SharedLink
        controller={controller}
        label="Private link"
        fragment={privateHref(controller.hello)}
      />
    </Sheet>
  );
}

export function WatchSheet({ controller, onClose }: Props) {
  return (
    <Sheet title="Let others watch" onClose={onClose}>
      <p class="fine-print">Anyone with this link sees the board, but no hidden hand.</p>
      <SharedLink
        controller={controller}
        label="Link for watching"
        fragment={watchHref(controller.hello.room)}
      />
    </Sheet>
  );
}

export function NameSheet({ controller, onClose }: Props) {
  const rename = (name: string) => controller.sendOrThrow({ do: "rename", name }).then(onClose);
  return (
    <Sheet title="Change your name" onClose={onClose}>
      <NameForm action="Save" name={controller.update.value?.standing.names[0]} onSubmit={rename} />
    </Sheet>
  );
}

export function ResignSheet({ controller, onClose }: Props) {
  function resign() {
    controller.resign();
    onClose();
  }
  return (
    <Sheet title="Resign this game?" onClose={onClose}>
      <p class="fine-print">Your friend will win. This cannot be undone.</p>
      <div class="ending-actions">
        <button type="button" class="button" onClick={onClose}>
          Play on
        </button>
        <button type="button" class="button gold" onClick={resign}>
          Resign
        </button>
      </div>
    </Sheet>
  );
}
