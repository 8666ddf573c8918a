import { findGame } from "../../../games";
import { report } from "../../../platform/browser/notices";
import { useRestored } from "../../../platform/router/restore";
import { go } from "../../../platform/router/router";
import { forgetSeat } from "../../../saves/seats";
import { Button } from "../../../ui/Button";
import { Page } from "../../../ui/Page";
import { invitationHref } from "../client/addresses";
import type { OnlineController } from "../client/controller";
import { callLobby } from "../client/lobby";
import type { Seat, StateUpdate } from "../client/messages.gen";
import { NotifyButton } from "./Notifications";
import { SharedLink } from "./SharedLink";
import { PrivateSheet } from "./sheets";

interface Props {
  controller: OnlineController;
  seat: Seat;
  update: StateUpdate;
}

/** The host's screen while waiting for the friend to join. */
export function Inviting({ controller, seat, update }: Props) {
  const [moving, setMoving] = useRestored("private link", false);
  const title = findGame(update.standing.game)?.title;
  const withdraw = () =>
    callLobby("withdraw", seat).then(() => {
      forgetSeat(seat.room);
      go("home");
    }, report);

  return (
    <Page title={`Invite a friend to ${title}`}>
      <section class="card online-card">
        <p class="greeting">Send this link to one friend.</p>
        <SharedLink
          controller={controller}
          label="Invitation link"
          sentence={`Play ${title} with me? I have kept you a seat.`}
          fragment={invitationHref(seat.room, update.invitation ?? "")}
        />
        <p class="awaiting" role="status">
          {controller.error.value?.message ?? "The game begins when they sit down."}
        </p>
        <NotifyButton />
        {update.standing.house && <p>They will see the rules before they sit down.</p>}
        <p class="fine-print">You can leave. It will wait in Your games, in this browser only.</p>
      </section>
      <div class="secondary-actions">
        <Button quiet onClick={() => setMoving(true)}>
          Move to another browser
        </Button>
        <Button quiet onClick={withdraw}>
          Withdraw
        </Button>
      </div>
      {moving && <PrivateSheet controller={controller} onClose={() => setMoving(false)} />}
    </Page>
  );
}
