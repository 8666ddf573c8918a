import { OfflineNote } from "../../features/backup/OfflineNote";
import { today, useToday } from "../../features/daily/today";
import { useOpenRooms } from "../../features/online/client/openRooms";
import { games } from "../../games";
import { href } from "../../platform/router/routes";
import { useChanges } from "../../saves/changes";
import { needsAdvice } from "../../saves/eviction";
import { GameCard } from "./GameCard";
import { HomeMenu } from "./HomeMenu";
import "./home.css";

export function Home() {
  useToday();
  const rooms = useOpenRooms();
  useChanges();
  const suggestion = needsAdvice()
    ? "Keep your games"
    : today.value?.suggest_backup && "Back up your streak";
  return (
    <main class="home">
      <header>
        <h1 tabIndex={-1}>Stonetable</h1>
        {suggestion && (
          <a class="button quiet" data-action="backup" href={href("saves")}>
            {suggestion}
          </a>
        )}
        <HomeMenu />
      </header>
      <p class="home-motto">Two short games, and a new puzzle in each every day.</p>
      <div class="home-games">
        {games.map((game) => (
          <GameCard
            key={game.name}
            game={game}
            rooms={rooms.filter((room) => room.game === game.name)}
          />
        ))}
      </div>
      <OfflineNote onlyNews />
    </main>
  );
}
