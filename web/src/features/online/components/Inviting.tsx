import { useState } from "preact/hooks";
import { findGame } from "../../../games";
import { report } from "../../../platform/browser/notices";
import { go } from "../../../platform/router/router";
import { Page } from "../../../ui/Page";
import { invitationLink } from "../client/addresses";
import type { OnlineLink } from "../client/controller";
import { askLobby } from "../client/lobby";
import type { News, Seat } from "../client/messages.gen";
import { forgetSeat } from "../client/seats";
import { SharedLink } from "./SharedLink";
import { PrivateSheet } from "./sheets";

interface Props {
  link: OnlineLink;
  seat: Seat;
  news: News;
}

/** The host's screen until the friend sits down. */
export function Inviting({ link, seat, news }: Props) {
  const [moving, setMoving] = useState(false);
  const withdraw = () =>
    askLobby("withdraw", seat).then(() => {
      forgetSeat(seat.room);
      go("home");
    }, report);

  return (
    <Page title={`Invite a friend to ${findGame(news.standing.game)?.title}`}>
      <section class="card online-card">
        <p class="greeting">Send this link to one friend.</p>
        <SharedLink
          link={link}
          label="Invitation link"
          fragment={invitationLink(seat.room, news.invitation ?? "")}
        />
        <p class="awaiting" role="status">
          {link.trouble.value?.message ?? "The game begins when they sit down."}
        </p>
        <p class="fine-print">You can leave. The home screen will list it.</p>
      </section>
      <div class="afterthoughts">
        <button type="button" class="button quiet" onClick={() => setMoving(true)}>
          Move to another browser
        </button>
        <button type="button" class="button quiet" onClick={withdraw}>
          Withdraw
        </button>
      </div>
      {moving && <PrivateSheet link={link} onClose={() => setMoving(false)} />}
    </Page>
  );
}
