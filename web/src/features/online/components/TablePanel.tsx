// The strip under an online game in progress. It holds one thing at a time, and usually nothing.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useRestored } from "../../../platform/router/restore";
import type { Game } from "../../../play/board/gameUi";
import { seatAdviceSeen, seatAt } from "../../../saves/seats";
import { Button } from "../../../ui/Button";
import { ShareButton } from "../../../ui/ShareButton";
import { roomHref } from "../client/addresses";
import type { OnlineController } from "../client/controller";
import type { RoomState } from "../client/messages.gen";
import { NotifyButton } from "./Notifications";
import { useSharedLink } from "./SharedLink";
import { PrivateSheet } from "./sheets";

/** In milliseconds. A friend who only reloads their page does not bring up Remind. */
const AWAY_DELAY = 2_000;

interface Props {
  game: Game;
  controller: OnlineController;
  state: RoomState;
  onCallOff(): void;
}

export function TablePanel(props: Props) {
  const { controller, state } = props;
  const [advised, setAdvised] = useState(() => !!seatAdviceSeen.read());
  const waitingForAbsentFriend = useFriendAway(controller, state);
  const { room, token } = controller.hello;

  if (!token) return seatAt(room) ? <OwnGame room={room} /> : null;
  if (state.take_back === "asked") return <TakeBackQuestion {...props} />;
  if (state.take_back === "requested") return <TakeBackRequested {...props} />;
  if (!advised) return <SeatAdvice controller={controller} onDone={() => setAdvised(true)} />;
  return waitingForAbsentFriend ? <FriendAway {...props} /> : null;
}

/** Once true, it stays so for the friend's turn, so that the board does not jump as they come and go. */
function useFriendAway(controller: OnlineController, { status, ply }: RoomState): boolean {
  const [awayAt, setAwayAt] = useState<number>();
  const away = status === "theirs" && !controller.update.value?.present[1];
  useEffect(() => {
    const timer = away ? setTimeout(() => setAwayAt(ply), AWAY_DELAY) : undefined;
    return () => clearTimeout(timer);
  }, [away, ply]);
  return status === "theirs" && awayAt === ply;
}

function Panel(props: { name: string; text?: string; children: ComponentChildren }) {
  return (
    <section class="ending card table-panel" data-panel={props.name} aria-label="Your friend">
      {props.text && <p role="status">{props.text}</p>}
      <div class="ending-actions">{props.children}</div>
    </section>
  );
}

function OwnGame({ room }: { room: string }) {
  return (
    <Panel name="own-game" text="You are watching your own game.">
      <GoToSeat room={room} />
    </Panel>
  );
}

export function GoToSeat({ room }: { room: string }) {
  return (
    <Button gold action="own-seat" href={roomHref(room)}>
      Go to your seat
    </Button>
  );
}

function TakeBackQuestion({ controller, state }: Props) {
  const friend = state.names[1] || "Your friend";
  const text = [
    state.status === "yours"
      ? `${friend} asks to take their move back.`
      : `${friend} asks to take their move back, which undoes your reply too.`,
    state.hidden_hands && "They have already seen the unit that they draw next.",
  ];
  const sending = controller.isSending("answer_take_back");
  const answer = (allowed: boolean) => ({
    "aria-disabled": sending,
    onClick: () => sending || controller.answerTakeBack(allowed),
  });
  return (
    <Panel name="take-back-asked" text={text.filter(Boolean).join(" ")}>
      <Button action="decline" {...answer(false)}>
        Decline
      </Button>
      <Button gold action="allow" {...answer(true)}>
        Allow
      </Button>
    </Panel>
  );
}

function TakeBackRequested({ game, controller }: Props) {
  return (
    <Panel name="take-back-requested" text="You have asked to take your move back.">
      <Button action="withdraw" onClick={() => controller.askTakeBack(false)}>
        Withdraw
      </Button>
      <Remind controller={controller} sentence={`May I take back my move in ${game.title}?`} />
    </Panel>
  );
}

/** It stays until it is answered, so that nobody can lose a seat without having been told. */
function SeatAdvice({ controller, onDone }: { controller: OnlineController; onDone(): void }) {
  const [open, setOpen] = useRestored("private link", false);
  function done() {
    seatAdviceSeen.write(1);
    onDone();
  }
  return (
    <Panel
      name="seat-advice"
      text="Only this browser has your seat, and it may forget. Your private link brings it back."
    >
      <Button action="private-link" onClick={() => setOpen(true)}>
        Save my link
      </Button>
      <Button quiet action="dismiss" onClick={done}>
        Not now
      </Button>
      {open && <PrivateSheet controller={controller} onClose={done} />}
    </Panel>
  );
}

function FriendAway({ game, controller, state, onCallOff }: Props) {
  return (
    <Panel name="away">
      <Remind controller={controller} sentence={`It is your move in our game of ${game.title}.`} />
      <NotifyButton />
      {state.can_call_off && (
        <Button quiet action="call-off" onClick={onCallOff}>
          Call off
        </Button>
      )}
    </Panel>
  );
}

/** The link has no secret in it. It opens the friend's seat in the browser that holds it. */
function Remind({ controller, sentence }: { controller: OnlineController; sentence: string }) {
  const { link } = useSharedLink(controller, roomHref(controller.hello.room));
  return (
    <ShareButton title="Remind your friend" action="remind" sentence={sentence} link={link}>
      Remind
    </ShareButton>
  );
}
