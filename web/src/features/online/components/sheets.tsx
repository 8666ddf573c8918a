// What the menu of an online game opens.

import { Sheet } from "../../../ui/Sheet";
import { privateLink, watchLink } from "../client/addresses";
import type { OnlineLink } from "../client/controller";
import { NameForm } from "./NameForm";
import { RecordActions } from "./RecordActions";
import { SharedLink } from "./SharedLink";

interface Props {
  link: OnlineLink;
  onClose(): void;
}

export function PrivateSheet({ link, onClose }: Props) {
  return (
    <Sheet title="Move to another browser" onClose={onClose}>
      <p class="fine-print">
        Open this link there. <b>Keep it to yourself:</b> whoever has it plays as you.
      </p>
      <SharedLink link={link} label="Private link" fragment={privateLink(link.hello)} />
    </Sheet>
  );
}

export function WatchSheet({ link, onClose }: Props) {
  return (
    <Sheet title="Let others watch" onClose={onClose}>
      <p class="fine-print">Anyone with this link sees the board, but no hidden hand.</p>
      <SharedLink link={link} label="Link for watching" fragment={watchLink(link.hello.room)} />
    </Sheet>
  );
}

export function NameSheet({ link, onClose }: Props) {
  const rename = (name: string) => link.demand({ do: "rename", name }).then(onClose);
  return (
    <Sheet title="Change your name" onClose={onClose}>
      <NameForm action="Save" name={link.news.value?.standing.names[0]} onSubmit={rename} />
    </Sheet>
  );
}

export function ResignSheet({ link, onClose }: Props) {
  function resign() {
    link.ask({ do: "resign", round: link.frame.value?.deal ?? 0 });
    onClose();
  }
  return (
    <Sheet title="Resign this game?" onClose={onClose}>
      <p class="fine-print">It ends at once, and your friend wins.</p>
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

export function EarlierSheet({ link, onClose }: Props) {
  const last = (link.frame.value?.deal ?? 1) - 1;
  return (
    <Sheet title="Earlier games at this table" onClose={onClose}>
      {Array.from({ length: last }, (_, back) => last - back).map((round) => (
        <div key={round} class="ending-actions earlier-game">
          <b>Game {round}</b>
          <RecordActions link={link} round={round} />
        </div>
      ))}
    </Sheet>
  );
}
