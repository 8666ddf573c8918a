import { useLayoutEffect } from "preact/hooks";
import { Saves } from "../features/backup/Saves";
import { Daily } from "../features/daily/Daily";
import { Days } from "../features/daily/Days";
import { Rules } from "../features/lessons/HowToPlay";
import { Lesson } from "../features/lessons/Lesson";
import { onlineScreen } from "../features/online/screens";
import { Review } from "../features/review/Review";
import { Follow } from "../features/share/Follow";
import { Setup } from "../features/solo/Setup";
import { Solo } from "../features/solo/Solo";
import { findGame } from "../games";
import { route } from "../platform/router/router";
import { Glazes } from "../play/board/Glazes";
import { Notices } from "../ui/Notices";
import { openSheets } from "../ui/Sheet";
import { Home } from "./Home";

function screen([name, gameName, detail]: string[]) {
  const game = findGame(gameName);
  if (name === "rules") return <Rules />;
  if (name === "new" && game) return <Setup game={game} />;
  if (name === "play" && game) return <Solo game={game} shelf="game" />;
  if (name === "practice" && game) return <Solo game={game} shelf="practice" />;
  if (name === "daily" && game) return <Daily game={game} day={detail} />;
  if (name === "days" && game) return <Days game={game} />;
  if (name === "link") return <Follow code={gameName ?? ""} />;
  if (name === "saves") return <Saves />;
  if (name === "learn" && game) return <Lesson game={game} number={Number(detail) || 1} />;
  if (name === "review" && game) return <Review game={game} />;
  if (name === "watch" && game) return <Review game={game} autoplay />;
  return onlineScreen(route.value) ?? <Home />;
}

export function App() {
  const address = route.value.join("/");
  useLayoutEffect(() => {
    scrollTo(0, 0);
    // A screen reader starts each screen at its heading.
    const heading = document.querySelector<HTMLElement>("h1");
    heading?.focus({ preventScroll: true });
    const title = heading?.textContent;
    document.title = title && title !== "Stonetable" ? `${title} · Stonetable` : "Stonetable";
  }, [address]);
  return (
    <>
      <Glazes />
      <div key={address}>{screen(route.value)}</div>
      {openSheets.value === 0 && <Notices />}
    </>
  );
}
