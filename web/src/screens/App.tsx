import { useEffect } from "preact/hooks";
import { Glazes } from "../board/Glazes";
import { findGame } from "../games";
import { Home } from "./Home";
import { Notices } from "./Notices";
import { Rules } from "./Rules";
import { route } from "./route";
import { Setup } from "./Setup";
import { Solo } from "./Solo";

function screen([name, gameName]: string[]) {
  const game = findGame(gameName);
  if (name === "rules") return <Rules />;
  if (name === "new" && game) return <Setup game={game} />;
  if (name === "play" && game) return <Solo game={game} />;
  return <Home />;
}

export function App() {
  const address = route.value.join("/");
  useEffect(() => {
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
      <Notices />
    </>
  );
}
