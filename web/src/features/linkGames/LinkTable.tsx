import { useState } from "preact/hooks";
import type { LinkGame } from "../../platform/api/messages.gen";
import { siteAddress } from "../../platform/browser/hosting";
import { useRestored } from "../../platform/router/restore";
import { href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { useController } from "../../play/controller/useController";
import { Ending } from "../../play/screen/Ending";
import { Play } from "../../play/screen/Play";
import { useChanges } from "../../saves/changes";
import { readGame } from "../../saves/games";
import { lessons, markSent, standingOf, unsent } from "../../saves/linkGames";
import { Button } from "../../ui/Button";
import { ShareButton } from "../../ui/ShareButton";
import { Sheet } from "../../ui/Sheet";
import { SeatLesson } from "../online/components/SeatLesson";
import { OpenLink } from "../share/OpenLink";
import { LinkGameController } from "./controller";
import "./link-games.css";

interface Props {
  game: Game;
  id: string;
}

/** A game by link, from this player's seat. A newcomer's lessons come first, at its address. */
export function LinkTable({ game, id }: Props) {
  const [lesson, setLesson] = useState(() => lessons.at(id).read());
  if (!lesson) return <Table game={game} id={id} />;
  function leave(next?: number) {
    if (next) lessons.at(id).write(next);
    else lessons.at(id).remove();
    setLesson(next);
  }
  return <SeatLesson key={lesson} game={game} lesson={lesson} onLeave={leave} />;
}

function Table({ game, id }: Props) {
  const controller = useController(() => new LinkGameController(id));
  const [resigning, setResigning] = useRestored("resigning", false);
  useChanges(unsent);
  const [response, frame] = [controller.response.value, controller.frame.value];
  const saved = readGame(id);
  const standing = saved && standingOf(saved);
  const isUnsent = standing?.state === "unsent";
  const isWaiting = frame?.phase === "theirs" && !controller.before.value;
  const { rematch, review } = controller.actions.value;
  const send = response && (
    <Send id={id} game={response} label={isUnsent ? standing.label : undefined} />
  );

  function panel() {
    if (frame?.ending) {
      return (
        <Ending ending={frame.ending}>
          <div class="ending-actions">
            {isUnsent && send}
            <Button gold={!isUnsent} action="rematch" onClick={rematch}>
              Rematch
            </Button>
            {review && (
              <Button action="review" onClick={review}>
                Review
              </Button>
            )}
          </div>
        </Ending>
      );
    }
    return (
      isWaiting && (
        <div class="link-turn" data-link-state={standing?.state}>
          {send}
          {!isUnsent && <OpenLink class="button">Paste their link</OpenLink>}
        </div>
      )
    );
  }

  const menu = frame?.ending
    ? send
    : frame?.phase === "yours" &&
      frame.ply > 0 && (
        <Button
          action="resign"
          onClick={(event) => {
            event.currentTarget.closest("dialog")?.close();
            setResigning(true);
          }}
        >
          Resign
        </Button>
      );

  return (
    <>
      <Play
        game={game}
        controller={controller}
        badge={response?.note}
        advice={isWaiting && standing ? `${standing.sentence}.` : undefined}
        menu={menu}
        panel={(settled) => settled && panel()}
      />
      {resigning && (
        <Sheet title="Resign this game?" onClose={() => setResigning(false)}>
          <p>Your friend wins. You then send them one last link.</p>
          <Button
            gold
            action="confirm"
            onClick={() => {
              setResigning(false);
              controller.resign();
            }}
          >
            Resign
          </Button>
        </Sheet>
      )}
    </>
  );
}

/** `label` says what is still to be sent. Without one, the link has been sent before. */
function Send({ id, game, label }: { id: string; game: LinkGame; label: string | undefined }) {
  const title = label ?? "Send it again";
  return (
    <ShareButton
      title={title}
      class={label ? "button gold" : "button"}
      action="send"
      sentence={game.sentence}
      link={siteAddress() + href("move", game.code)}
      onShared={() => markSent(id)}
    >
      {title}
    </ShareButton>
  );
}
