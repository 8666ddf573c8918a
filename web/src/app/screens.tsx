// The screen for each route. A route without an entry here is a type error.

import type { VNode } from "preact";
import { Daily } from "../features/daily/Daily";
import { replayOf, winBackOf } from "../features/daily/replay/start";
import { isNewTo, keepSharedDay } from "../features/lessons/progress";
import { Follow } from "../features/share/Follow";
import { receiveScore } from "../features/share/ScoreToBeat";
import { Solo } from "../features/solo/Solo";
import { findGame } from "../games";
import { hasServer } from "../platform/browser/hosting";
import { Redirect } from "../platform/router/Redirect";
import type { Destination, Params, Route, RouteName } from "../platform/router/routes";
import type { Game } from "../play/board/gameUi";
import { readGame } from "../saves/games";
import { Home } from "./home/Home";
import { lazy } from "./lazy";

const Workshop = lazy(() => import("../features/workshop/Workshop"), "Workshop");
const Saves = lazy(() => import("../features/backup/Saves"), "Saves");
const Line = lazy(() => import("../features/daily/replay/Line"), "Line");
const Days = lazy(() => import("../features/daily/statistics/Days"), "Days");
const History = lazy(() => import("../features/history/History"), "History");
const Ladder = lazy(() => import("../features/ladder/Ladder"), "Ladder");
const HowToPlay = lazy(() => import("../features/lessons/HowToPlay"), "HowToPlay");
const Learn = lazy(() => import("../features/lessons/Learn"), "Learn");
const Invite = lazy(() => import("../features/online/Invite"), "Invite");
const NewLinkGame = lazy(() => import("../features/linkGames/NewLinkGame"), "NewLinkGame");
const LinkTable = lazy(() => import("../features/linkGames/LinkTable"), "LinkTable");
const FollowMove = lazy(() => import("../features/linkGames/FollowMove"), "FollowMove");
const Join = lazy(() => import("../features/online/Join"), "Join");
const OwnRoom = lazy(() => import("../features/online/Room"), "OwnRoom");
const Room = lazy(() => import("../features/online/Room"), "Room");
const TakeSeat = lazy(() => import("../features/online/TakeSeat"), "TakeSeat");
const YourGames = lazy(() => import("../features/online/YourGames"), "YourGames");
const Endgames = lazy(() => import("../features/endgames/Endgames"), "Endgames");
const DailyEndgame = lazy(() => import("../features/endgames/DailyEndgame"), "DailyEndgame");
const Review = lazy(() => import("../features/review/Review"), "Review");

/** Undefined means that the address leads nowhere, and the home screen is shown. */
type Screen = VNode | undefined;

function withGame(name: string, screen: (game: Game) => VNode): Screen {
  const game = findGame(name);
  return game && screen(game);
}

const wholeNumber = (text: string) => (/^\d{1,9}$/.test(text) ? Number(text) : 0);

function followDay(game: Game, day: string, score: string): Destination {
  receiveScore({ game: game.name, day: wholeNumber(day) }, score);
  if (!isNewTo(game)) return ["daily", game.name, day];
  if (day) keepSharedDay(game, day);
  return ["learn", game.name];
}

/** Online play needs a server, which an exported site does not have. */
const online = (screen: VNode): Screen => (hasServer ? screen : undefined);

const SCREENS: { [Name in RouteName]: (params: Params<Name>) => Screen } = {
  home: () => <Home />,
  rules: () => <HowToPlay />,
  saves: () => <Saves />,
  ladder: ({ game }) => withGame(game, (game) => <Ladder game={game} />),
  new: (params) => SCREENS.ladder(params),
  games: () => <History online={(game) => <YourGames game={game} />} />,
  play: ({ game, id }) =>
    withGame(game, (game) => {
      const { kind, record } = readGame(id)?.session ?? {};
      if (kind === "by_link" && record?.game === game.name)
        return <LinkTable game={game} id={id} />;
      return <Solo game={game} id={id} kind="game" />;
    }),
  practice: ({ game }) => withGame(game, (game) => <Solo game={game} id="" kind="practice" />),
  daily: ({ game, ...which }) => withGame(game, (game) => <Daily game={game} {...which} />),
  days: ({ game }) => withGame(game, (game) => <Days game={game} />),
  day: ({ game, day, score }) =>
    withGame(game, (game) => <Redirect to={() => followDay(game, day, score)} />),
  replay: ({ game, day }) =>
    withGame(game, (game) => <Redirect to={() => replayOf(game.name, wholeNumber(day))} />),
  winback: ({ game, day, line }) =>
    withGame(game, (game) => <Redirect to={() => winBackOf(game.name, wholeNumber(day), line)} />),
  line: ({ game, day, line, ply }) =>
    withGame(game, (game) => (
      <Line game={game} day={wholeNumber(day)} line={line} ply={wholeNumber(ply)} />
    )),
  learn: ({ game, lesson }) => withGame(game, (game) => <Learn game={game} which={lesson} />),
  review: ({ game, ...at }) => withGame(game, (game) => <Review game={game} {...at} />),
  watch: ({ gameOrRoom, ...at }) =>
    withGame(gameOrRoom, (game) => <Review game={game} {...at} autoplay />) ??
    online(<Room room={gameOrRoom} token={null} />),
  workshop: ({ game, code }) => <Workshop name={game} code={code} />,
  endgames: ({ game, ...which }) => withGame(game, (game) => <Endgames game={game} {...which} />),
  endgame: ({ game, day }) => withGame(game, (game) => <DailyEndgame game={game} day={day} />),
  link: (params) => <Follow {...params} />,
  move: ({ code }) => <FollowMove code={code} />,
  invite: ({ game }) =>
    hasServer ? <Invite first={findGame(game)} /> : <NewLinkGame first={findGame(game)} />,
  join: (params) => online(<Join {...params} />),
  seat: (params) => online(<TakeSeat {...params} />),
  table: ({ room }) => online(<OwnRoom room={room} />),
};

export function screenFor<Name extends RouteName>({ name, params }: Route<Name>): VNode {
  return SCREENS[name](params) ?? <Home />;
}
