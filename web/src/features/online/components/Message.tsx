import type { ComponentChildren } from "preact";
import { type RetryableError, retryLabel } from "../../../platform/api/errors";
import { href } from "../../../platform/router/routes";
import { Button } from "../../../ui/Button";
import { Page } from "../../../ui/Page";

interface Props {
  title: string;
  text: string;
  children?: ComponentChildren;
}

/** A screen with one message and the buttons to go on from it. */
export function Message({ title, text, children }: Props) {
  return (
    <Page title={title}>
      <section class="card online-card">
        <p role="status">{text}</p>
        {children}
        <Button href={href("home")}>Back to the games</Button>
      </section>
    </Page>
  );
}

/** Shown while a screen's first request is pending, or after it has failed. */
export function Pending({ error }: { error?: RetryableError }) {
  return (
    <Message title="Play a friend" text={error?.message ?? "Finding the table…"}>
      {error?.retry && (
        <Button gold onClick={error.retry}>
          {retryLabel(error)}
        </Button>
      )}
    </Message>
  );
}

/** The server has no such room. It removes one only if it is withdrawn, or unused for 90 days. */
export function Gone({ title = "No game here" }: { title?: string }) {
  return (
    <Message
      title={title}
      text="It was withdrawn, or removed by whoever runs this site, or nobody moved for 90 days. If you did not expect that, check that the link is whole, or ask for a new one."
    />
  );
}

/** For a player who has come to their own game in another browser. */
export function FindYourSeat() {
  return (
    <p class="fine-print">
      If you play in it, your seat is in the browser where you took it, which may be the one inside
      your chat app. Open the game there and choose “Move to another browser” from its menu, or open
      the private link that you saved.
    </p>
  );
}
