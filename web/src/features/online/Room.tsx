import { useEffect, useState } from "preact/hooks";
import { findGame } from "../../games";
import type { Game } from "../../play/board/gameUi";
import { useLink } from "../../play/controller/useController";
import { Ending } from "../../play/screen/Ending";
import { Play } from "../../play/screen/Play";
import { watchLink } from "./client/addresses";
import { OnlineLink } from "./client/controller";
import type { Hello } from "./client/messages.gen";
import { seatAt } from "./client/seats";
import { Afterwards } from "./components/EndingActions";
import { Inviting } from "./components/Inviting";
import { Message, Pending } from "./components/Message";
import { Presence } from "./components/Presence";
import {
  EarlierSheet,
  NameSheet,
  PrivateSheet,
  ResignSheet,
  WatchSheet,
} from "./components/sheets";
import "./online.css";

/** The address of one's own table holds no token, so copying it gives no seat away. */
export function OwnTable({ room }: { room: string }) {
  const [seat] = useState(() => seatAt(room));
  if (seat) return <Table {...seat} />;
  return (
    <Message
      title="No seat here"
      text="This browser has no seat at that game. To play, open the invitation link, or the private link from your other browser."
    >
      <a class="button gold" href={watchLink(room)}>
        Watch the game
      </a>
    </Message>
  );
}

export function Table({ room, token }: Hello) {
  const link = useLink(() => new OnlineLink({ room, token }));
  const news = link.news.value;
  const trouble = link.trouble.value;
  const game = findGame(news?.standing.game);
  const status = news?.standing.status;

  useEffect(() => {
    const call = status === "yours" ? "Your move · " : "";
    if (game) document.title = `${call}${game.title} · Stonetable`;
  }, [game, status]);

  if (!news || !game || (status === "inviting" && link.dismissed.value)) {
    const error = trouble && { message: trouble.message, final: false };
    return <Pending error={error} retry={() => trouble?.retry()} />;
  }
  if (status !== "inviting") return <Playing game={game} link={link} />;
  if (token) return <Inviting link={link} seat={{ room, token }} news={news} />;
  const text = trouble?.message ?? "The game begins when the second player sits down.";
  return <Message title={game.title} text={text} />;
}

function Playing({ game, link }: { game: Game; link: OnlineLink }) {
  const [open, setOpen] = useState<string>();
  const frame = link.frame.value;
  const seated = link.hello.token !== null;
  const items = [
    { title: "Let others watch", Sheet: WatchSheet, offered: true },
    { title: "Move to another browser", Sheet: PrivateSheet, offered: seated },
    { title: "Change your name", Sheet: NameSheet, offered: seated },
    { title: "Earlier games", Sheet: EarlierSheet, offered: (frame?.deal ?? 1) > 1 },
    { title: "Resign", Sheet: ResignSheet, offered: seated && !frame?.ending },
  ].filter(({ offered }) => offered);
  const Open = items.find(({ title }) => title === open)?.Sheet;
  // A question about one game must not be left standing over the next.
  useEffect(() => setOpen(undefined), [frame?.deal]);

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
        link={link}
        badge={<Presence link={link} />}
        watching={!seated}
        menu={menu}
        panel={(settled) =>
          settled &&
          frame?.ending && (
            <Ending ending={frame.ending}>
              <Afterwards link={link} frame={frame} />
            </Ending>
          )
        }
      />
      {Open && <Open link={link} onClose={() => setOpen(undefined)} />}
    </>
  );
}
