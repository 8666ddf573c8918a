import { sitDown, tableLink } from "./client/addresses";
import { askLobby } from "./client/lobby";
import type { Seat } from "./client/messages.gen";
import { seatAt } from "./client/seats";
import { useAnswer } from "./client/useRequest";
import { Message, Pending } from "./components/Message";
import "./online.css";

/** Where a private link leads. */
export function TakeSeat({ room, token }: Seat) {
  const { answer: clashes, ...pending } = useAnswer(async () => {
    await askLobby("look", { room, token });
    if ((seatAt(room)?.token ?? token) !== token) return true;
    sitDown({ room, token });
    return false;
  });
  if (!clashes) return <Pending {...pending} />;
  return (
    <Message title="One seat each" text="This browser holds the other seat at that game.">
      <a class="button gold" href={tableLink(room)}>
        Go to your own seat
      </a>
    </Message>
  );
}
