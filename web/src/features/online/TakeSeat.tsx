import { useRequest } from "../../platform/api/useRequest";
import { seatAdviceSeen, seatAt } from "../../saves/seats";
import { Button } from "../../ui/Button";
import { enterRoom, roomHref } from "./client/addresses";
import { callLobby } from "./client/lobby";
import type { Seat } from "./client/messages.gen";
import { Message, Pending } from "./components/Message";
import "./online.css";

/** Opens a private link, which brings a player's seat to this browser. */
export function TakeSeat({ room, token }: Seat) {
  const { data: clashes, error } = useRequest(async () => {
    await callLobby("look", { room, token });
    if ((seatAt(room)?.token ?? token) !== token) return true;
    // Whoever opens a private link has one.
    seatAdviceSeen.write(1);
    enterRoom({ room, token });
    return false;
  });
  if (!clashes) return <Pending error={error} />;
  return (
    <Message title="One seat each" text="You are already the other player in that game.">
      <Button gold href={roomHref(room)}>
        Go to your own seat
      </Button>
    </Message>
  );
}
