import { useEffect, useState } from "preact/hooks";
import { findGame } from "../../games";
import { isKind } from "../../platform/api/errors";
import type { RuleChange } from "../../platform/api/messages.gen";
import type { SendOptions } from "../../platform/api/requests";
import { useRequest } from "../../platform/api/useRequest";
import { useRestored } from "../../platform/router/restore";
import type { Game } from "../../play/board/gameUi";
import { Changes } from "../../play/rules/Changes";
import { markSeen } from "../../saves/houseRules";
import { claim, holdSeat, lastName, seatAt, updateProgress } from "../../saves/seats";
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { Sheet } from "../../ui/Sheet";
import { isNewTo } from "../lessons/progress";
import { enterRoom, roomHref, watchHref } from "./client/addresses";
import { callLobby } from "./client/lobby";
import type { Invitation, RoomState } from "./client/messages.gen";
import { type OpenRoom, rooms } from "./client/openRooms";
import { useRefresh } from "./client/useRefresh";
import { FindYourSeat, Gone, Message, Pending } from "./components/Message";
import { NameForm } from "./components/NameForm";
import "../../ui/styles/rules.css";
import "./online.css";

/**
 * The invitation screen. Joining takes a button press, so a link preview cannot use up the seat.
 */
export function Join({ room, invitation }: Invitation) {
  const [withdrawn, setWithdrawn] = useState(false);
  const [used, setUsed] = useState(false);
  const noteWithdrawal = (error: unknown): never => {
    // A link that was cut short names no room either, and the server's message says so.
    if (isKind(error, "missing") && invitation) setWithdrawn(true);
    throw error;
  };
  const peek = (options?: SendOptions) =>
    callLobby("peek", { room, invitation }, options).catch(noteWithdrawal);
  async function join(name: string, learning?: Game) {
    const address = location.hash;
    const request = { room, invitation, name, claim: claim() };
    const seat = await callLobby("join", request).catch(noteWithdrawal);
    if (learning) updateProgress(room, { lesson: { game: learning.name, number: 1 } });
    if (location.hash === address) enterRoom(seat);
    else holdSeat(seat);
  }
  useRefresh(() =>
    peek({ background: true }).then(
      ({ status }) => setUsed(status !== "inviting"),
      () => {},
    ),
  );
  const { data: summary, error } = useRequest(async () => {
    const found = await peek();
    if (found.status === "inviting") return found;
    const held = seatAt(room);
    // If this browser already joined but lost the response, joining with the same claim recovers
    // the seat.
    await (held ? enterRoom(held) : join(lastName()).catch(() => undefined));
    return seatAt(room) ? undefined : found;
  }, [used]);

  if (withdrawn) return <Gone title="Invitation withdrawn" />;
  if (!summary) return <Pending error={error} />;
  if (summary.status !== "inviting") {
    return (
      <Message title="Both seats are taken" text="This invitation has been used.">
        <FindYourSeat />
        <Button gold href={watchHref(room)}>
          Watch the game
        </Button>
      </Message>
    );
  }
  if (seatAt(room)) {
    return (
      <Message
        title="Your own invitation"
        text="This is the link for your friend. It works in any browser but this one."
      >
        <Button gold href={roomHref(room)}>
          Back to your table
        </Button>
      </Message>
    );
  }
  const game = findGame(summary.game);
  return (
    <Page title="An invitation">
      <section class="card online-card">
        <p class="greeting">
          <bdi>{summary.names[0] || "A friend"}</bdi> has kept you a seat.
        </p>
        {game && <GameSummary game={game} summary={summary} />}
        {summary.house && <Rules changes={summary.house} isTwist={!!summary.twist} />}
        {game && isNewcomer(game) ? (
          <NameForm
            action="Sit down and learn first"
            alternative="Take your seat"
            onSubmit={(name, skip) => join(name, skip ? undefined : game)}
          />
        ) : (
          <NameForm action="Take your seat" onSubmit={(name) => join(name)} />
        )}
        <p class="fine-print">
          Your seat stays in this browser. Inside a chat app? Open the link in your usual browser
          first.
        </p>
        {game && <HowToPlay game={game} />}
      </section>
    </Page>
  );
}

/** An online game in progress is not in the history yet, but its player knows the game. */
function isNewcomer(game: Game): boolean {
  const hasPlayed = ({ summary }: OpenRoom) => summary?.game === game.name && summary.ply > 1;
  return isNewTo(game) && !rooms.peek().some(hasPlayed);
}

function Rules({ changes, isTwist }: { changes: RuleChange[]; isTwist: boolean }) {
  useEffect(() => markSeen(changes), [changes]);
  return <Changes changes={changes} isTwist={isTwist} />;
}

function GameSummary({ game, summary }: { game: Game; summary: RoomState }) {
  const twist = game.twists.find(({ name }) => name === summary.twist);
  const { title, blurb } =
    twist ?? game.variants.find(({ name }) => name === summary.variant) ?? {};
  return (
    <div class="game-summary">
      <game.ui.Emblem />
      <div>
        <h2>{game.title}</h2>
        <p>{game.tagline}</p>
        <p>
          <b>{title}.</b> {summary.house && !twist ? "With these house rules:" : blurb}
        </p>
      </div>
    </div>
  );
}

/** Shows the rules in a sheet, because navigating away would lose the invitation's address. */
function HowToPlay({ game }: { game: Game }) {
  const [open, setOpen] = useRestored("rules", false);
  return (
    <>
      <Button quiet onClick={() => setOpen(true)}>
        How to play
      </Button>
      {open && (
        <Sheet title={`How to play ${game.title}`} onClose={() => setOpen(false)}>
          <div class="rules">
            <game.ui.Rules />
          </div>
        </Sheet>
      )}
    </>
  );
}
