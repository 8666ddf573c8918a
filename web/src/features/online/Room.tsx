import { useEffect, useState } from "preact/hooks";
import { findGame } from "../../games";
import { useRequest } from "../../platform/api/useRequest";
import { useRestored } from "../../platform/router/restore";
import type { Game } from "../../play/board/gameUi";
import { useController } from "../../play/controller/useController";
import { Ending } from "../../play/screen/Ending";
import { Play } from "../../play/screen/Play";
import { adviseOnSeat } from "../../saves/eviction";
import { seatAt } from "../../saves/seats";
import { watchHref } from "./client/addresses";
import { OnlineController } from "./client/controller";
import { callLobby } from "./client/lobby";
import type { Hello } from "./client/messages.gen";
import { EarlierSheet } from "./components/EarlierSheet";
import { EndingActions } from "./components/EndingActions";
import { Inviting } from "./components/Inviting";
import { Gone, Message, Pending } from "./components/Message";
import { Presence } from "./components/Presence";
import { NameSheet, PrivateSheet, ResignSheet, WatchSheet } from "./components/sheets";
import "./online.css";

/**
 * The player's own room. The token comes from storage, so copying the address gives no seat away.
 */
export function OwnRoom({ room }: { room: string }) {
  const [seat] = useState(() => seatAt(room));
  return seat ? <Room {...seat} /> : <NoSeat room={room} />;
}

/** Offers to watch only once the server has said that there is a game to watch. */
function NoSeat({ room }: { room: string }) {
  const { data, error } = useRequest(() => callLobby("versions", { rooms: [room] }));
  if (!data) return <Pending error={error} />;
  if (data[0] === null) return <Gone />;
  return (
    <Message
      title="No seat here"
      text="You have not joined that game in this browser. To play, open the invitation link, or the private link from your other browser."
    >
      <a class="button gold" href={watchHref(room)}>
        Watch the game
      </a>
    </Message>
  );
}

export function Room({ room, token }: Hello) {
  const controller = useController(() => new OnlineController({ room, token }));
  const update = controller.update.value;
  const error = controller.error.value;
  const game = findGame(update?.standing.game);
  const status = update?.standing.status;

  useEffect(() => {
    const call = status === "yours" ? "Your move · " : "";
    if (game) document.title = `${call}${game.title} · Stonetable`;
  }, [game, status]);

  if (controller.gone.value) return <Gone />;
  if (!update || !game || (status === "inviting" && controller.rejected.value)) {
    return <Pending error={error} />;
  }
  if (status !== "inviting") return <Playing game={game} controller={controller} />;
  if (token) return <Inviting controller={controller} seat={{ room, token }} update={update} />;
  const text = error?.message ?? "The game begins when the second player sits down.";
  return <Message title={game.title} text={text} />;
}

function Playing({ game, controller }: { game: Game; controller: OnlineController }) {
  const [open, setOpen] = useRestored<string>("room sheet");
  const frame = controller.frame.value;
  const seated = controller.hello.token !== null;
  const items = [
    { title: "Let others watch", Sheet: WatchSheet, offered: true },
    { title: "Move to another browser", Sheet: PrivateSheet, offered: seated },
    { title: "Change your name", Sheet: NameSheet, offered: seated },
    { title: "Earlier games", Sheet: EarlierSheet, offered: (frame?.deal ?? 1) > 1 },
    {
      title: "Resign",
      Sheet: ResignSheet,
      offered: seated && !frame?.ending && !controller.pending.value,
    },
  ].filter(({ offered }) => offered);
  const Open = items.find(({ title }) => title === open)?.Sheet;
  // A resignation must not be offered again when the next game starts.
  useEffect(() => void (open && !Open && setOpen(undefined)), [open, Open]);
  // While the player waits for their friend, a notice is in nobody's way.
  const waiting = seated && controller.update.value?.standing.status === "theirs";
  useEffect(() => void (waiting && adviseOnSeat()), [waiting]);

  const menu = items.map(({ title }) => (
    <button
      key={title}
      type="button"
      class="button"
      onClick={(event) => {
        event.currentTarget.closest("dialog")?.close();
        setOpen(title);
      }}
    >
      {title}
    </button>
  ));

  return (
    <>
      <Play
        game={game}
        controller={controller}
        badge={<Presence controller={controller} />}
        watching={!seated}
        menu={menu}
        panel={(settled) =>
          settled &&
          frame?.ending && (
            <Ending ending={frame.ending}>
              <EndingActions controller={controller} frame={frame} />
            </Ending>
          )
        }
      />
      {Open && <Open controller={controller} onClose={() => setOpen(undefined)} />}
    </>
  );
}
