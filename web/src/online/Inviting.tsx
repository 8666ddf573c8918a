import { useState } from "preact/hooks";
import { findGame } from "../games";
import { report } from "../link/notices";
import { Page } from "../screens/Page";
import { go } from "../screens/route";
import { invitationLink } from "./addresses";
import type { OnlineLink } from "./link";
import { askLobby } from "./lobby";
import type { News, Seat } from "./messages.gen";
import { SharedLink } from "./SharedLink";
import { forgetSeat } from "./seats";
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
      go();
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
