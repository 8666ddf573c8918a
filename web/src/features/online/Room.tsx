import { useEffect, useState } from "preact/hooks";
import { findGame } from "../../games";
import { useRequest } from "../../platform/api/useRequest";
import { useRestored } from "../../platform/router/restore";
import type { Game } from "../../play/board/gameUi";
import { useController } from "../../play/controller/useController";
import { Ending } from "../../play/screen/Ending";
import { Play } from "../../play/screen/Play";
import { progressOf, seatAt, updateProgress } from "../../saves/seats";
import { Button } from "../../ui/Button";
import { watchHref } from "./client/addresses";
import { OnlineController } from "./client/controller";
import { callLobby } from "./client/lobby";
import type { Hello, RoomState } from "./client/messages.gen";
import { EarlierSheet } from "./components/EarlierSheet";
import { EndingActions } from "./components/EndingActions";
import { Inviting } from "./components/Inviting";
import { FindYourSeat, Gone, Message, Pending } from "./components/Message";
import { NotificationsSheet } from "./components/Notifications";
import { Presence } from "./components/Presence";
import { RecordActions } from "./components/RecordActions";
import { SeatLesson } from "./components/SeatLesson";
import {
  CallOffSheet,
  NameSheet,
  PrivateSheet,
  ResignSheet,
  TakeBackSheet,
  WatchSheet,
} from "./components/sheets";
import { GoToSeat, TablePanel } from "./components/TablePanel";
import "./online.css";

/**
 * The player's own room. The token comes from storage, so copying the address gives no seat away.
 */
export function OwnRoom({ room }: { room: string }) {
  const [seat] = useState(() => seatAt(room));
  const [lesson, setLesson] = useState(() => progressOf(room)?.lesson);
  const game = findGame(lesson?.game);
  if (!seat) return <NoSeat room={room} />;
  if (!lesson || !game) return <Room {...seat} />;

  const leave = (number?: number) => {
    const next = number ? { ...lesson, number } : undefined;
    updateProgress(room, { lesson: next });
    setLesson(next);
  };
  return <SeatLesson key={lesson.number} game={game} lesson={lesson.number} onLeave={leave} />;
}

/** Offers to watch only once the server has said that there is a game to watch. */
function NoSeat({ room }: { room: string }) {
  const { data, error } = useRequest(() => callLobby("versions", { rooms: [room] }));
  if (!data) return <Pending error={error} />;
  if (data[0] === null) return <Gone />;
  return (
    <Message title="No seat here" text="This browser has no seat at that game.">
      <FindYourSeat />
      <Button gold href={watchHref(room)}>
        Watch the game
      </Button>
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
  const state = update.standing;
  if (status === "called_off") return <CalledOff controller={controller} state={state} />;
  if (status !== "inviting") return <Playing game={game} controller={controller} state={state} />;
  if (token) return <Inviting controller={controller} seat={{ room, token }} update={update} />;
  const text = error?.message ?? "The game begins when the second player sits down.";
  return (
    <Message title={game.title} text={text}>
      {seatAt(room) && <GoToSeat room={room} />}
    </Message>
  );
}

function CalledOff({ controller, state }: { controller: OnlineController; state: RoomState }) {
  const { room, token } = controller.hello;
  const who = state.names[state.called_off_by ?? 0] || (token ? "Your friend" : "A player");
  const byPlayer = token && state.called_off_by === 0;
  const text = byPlayer ? "You called this game off." : `${who} called this game off.`;
  return (
    <Message title="Called off" text={`${text} Nobody wins or loses.`}>
      {token ? <EndingActions controller={controller} /> : seatAt(room) && <GoToSeat room={room} />}
    </Message>
  );
}

const CALL_OFF = "Call the game off";

function menuItems(controller: OnlineController, state: RoomState) {
  const seated = controller.hello.token !== null;
  const idle = !controller.pending.value && !controller.isSending("call_off", "ask_take_back");
  const playing = idle && (state.status === "yours" || state.status === "theirs");
  return [
    {
      title: "Take a move back",
      Sheet: TakeBackSheet,
      offered: idle && state.take_back === "possible",
    },
    { title: "Notifications", Sheet: NotificationsSheet, offered: seated },
    { title: "Let others watch", Sheet: WatchSheet, offered: true },
    { title: "Move to another browser", Sheet: PrivateSheet, offered: seated },
    { title: "Change your name", Sheet: NameSheet, offered: seated },
    { title: "Earlier games", Sheet: EarlierSheet, offered: state.round > 1 },
    { title: CALL_OFF, Sheet: CallOffSheet, offered: idle && state.can_call_off },
    { title: "Resign", Sheet: ResignSheet, offered: playing },
  ].filter(({ offered }) => offered);
}

interface PlayingProps {
  game: Game;
  controller: OnlineController;
  state: RoomState;
}

function Playing({ game, controller, state }: PlayingProps) {
  // A sheet belongs to one round, so that Resign cannot stay open into the next game.
  const [open, setOpen] = useRestored<{ title: string; round: number }>("room sheet");
  const show = (title: string) => setOpen({ title, round: state.round });
  const frame = controller.frame.value;
  const { room, token } = controller.hello;
  const items = menuItems(controller, state);
  const Open = items.find(
    ({ title }) => title === open?.title && state.round === open.round,
  )?.Sheet;
  // A sheet that is no longer offered must not come back when it is offered again.
  useEffect(() => void (open && !Open && setOpen(undefined)), [open, Open]);

  const menu = items.map(({ title }) => (
    <Button
      key={title}
      onClick={(event) => {
        event.currentTarget.closest("dialog")?.close();
        show(title);
      }}
    >
      {title}
    </Button>
  ));

  function panel(settled: boolean) {
    if (!frame?.ending) {
      const onCallOff = () => show(CALL_OFF);
      return <TablePanel game={game} controller={controller} state={state} onCallOff={onCallOff} />;
    }
    return (
      settled && (
        <Ending ending={frame.ending}>
          <EndingActions controller={controller}>
            {!token && seatAt(room) && <GoToSeat room={room} />}
            <RecordActions controller={controller} round={frame.deal} />
          </EndingActions>
        </Ending>
      )
    );
  }

  return (
    <>
      <Play
        game={game}
        controller={controller}
        badge={<Presence controller={controller} />}
        watching={!token}
        menu={menu}
        panel={panel}
      />
      {Open && <Open controller={controller} onClose={() => setOpen(undefined)} />}
    </>
  );
}
