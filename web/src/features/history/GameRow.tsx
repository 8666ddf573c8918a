// One game in "Your games", and the sheet of what can be done with it.

import { useLayoutEffect, useRef } from "preact/hooks";
import { useRestored } from "../../platform/router/restore";
import { href } from "../../platform/router/routes";
import { recordActions } from "../../play/controller/records";
import { SendLink } from "../../play/menu/SendLink";
import type { SavedGame } from "../../saves/games";
import { Button } from "../../ui/Button";
import { IconButton } from "../../ui/Icon";
import { Medal } from "../../ui/Medal";
import { Sheet } from "../../ui/Sheet";
import { sessionOf } from "./open";
import type { Row } from "./rows";
import { Thumbnail } from "./Thumbnail";

function dateOf({ at, untimed }: Row): string {
  const [date, today] = [new Date(at), new Date()];
  if (date.toDateString() === today.toDateString()) {
    if (untimed) return "Today";
    return `Today, ${date.toLocaleTimeString("en-GB", { timeStyle: "short" })}`;
  }
  const year = date.getFullYear() === today.getFullYear() ? undefined : "numeric";
  return date.toLocaleDateString("en-GB", { day: "numeric", month: "short", year });
}

const canReview = ({ summary, stored }: Row) =>
  !summary.sealed && stored?.session.record.moves.length !== 0;

function Description({ row }: { row: Row }) {
  const { title, details, at, summary, standing } = row;
  const { outcome, medal, helped, try_number } = summary.account ?? {};
  return (
    <>
      <Thumbnail board={summary.board} />
      <span class="game-words" data-outcome={outcome} data-try={try_number} data-helped={helped}>
        <b>{title}</b>{" "}
        <span data-mood={outcome} data-waiting={standing?.waiting}>
          {standing?.label ?? summary.status}
          {medal && <Medal medal={medal} firstTry={try_number === 1} helped={helped} />}
        </span>{" "}
        <small>{[...(at ? [dateOf(row)] : []), ...details].join(" · ")}</small>
      </span>
    </>
  );
}

/** A tap resumes an unfinished game, and reviews a finished one. */
export function GameRow({ row, onMore }: { row: Row; onMore(): void }) {
  const address =
    row.over && !row.standing && canReview(row) ? href("review", row.game, row.id) : row.resume;
  return (
    <li data-game={row.game} data-id={row.id}>
      <a class="game-line" href={address}>
        <Description row={row} />
      </a>
      <IconButton icon="more" label={`More: ${row.title}`} onPress={onMore} />
    </li>
  );
}

export function RemovedRow({ row, onUndo }: { row: Row; onUndo(): void }) {
  const undo = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => undo.current?.focus(), []);
  return (
    <li data-removed={row.id}>
      <p class="game-line" role="status">
        Removed: {row.title}
      </p>
      <button ref={undo} type="button" class="button" onClick={onUndo}>
        Undo
      </button>
    </li>
  );
}

interface SheetProps {
  row: Row;
  onRemove(game: SavedGame): void;
  onClose(): void;
}

export function GameSheet({ row, onRemove, onClose }: SheetProps) {
  const [sending, setSending] = useRestored("sending", false);
  const { game, id, stored, over, summary } = row;
  const { download, links } = recordActions(async () => (await sessionOf(game, id)?.()) ?? "");

  if (sending) {
    return (
      <Sheet key="send" title="Send as a link" onClose={onClose}>
        <SendLink make={links} />
      </Sheet>
    );
  }
  return (
    <Sheet title={over ? "A finished game" : "A game in progress"} onClose={onClose}>
      <div class="game-line">
        <Description row={row} />
      </div>
      <Button gold={!over} href={row.resume} action="resume">
        {over ? "See the ending" : "Resume"}
      </Button>
      {canReview(row) && (
        <Button href={href("review", game, id)} action="review">
          Review
        </Button>
      )}
      {!summary.sealed && (
        <>
          <Button action="send" onClick={() => setSending(true)}>
            Send as a link
          </Button>
          <Button action="download" data-once onClick={download}>
            Download the record
          </Button>
        </>
      )}
      {stored && (
        <Button quiet action="remove" onClick={() => onRemove(stored)}>
          Remove
        </Button>
      )}
    </Sheet>
  );
}
