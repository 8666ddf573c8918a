import { OfflineNote } from "../../features/backup/OfflineNote";
import { today, useToday } from "../../features/daily/today";
import { games } from "../../games";
import { href } from "../../platform/router/routes";
import { useChanges } from "../../saves/changes";
import { needsAdvice } from "../../saves/eviction";
import { Button } from "../../ui/Button";
import { FriendNews, useFriends } from "./friends";
import { GameCard } from "./GameCard";
import { HomeMenu } from "./HomeMenu";
import "./home.css";

export function Home() {
  useToday();
  const { open, news } = useFriends();
  const streak = today.value?.streak;
  useChanges();
  const suggestion = needsAdvice()
    ? "Keep your games"
    : today.value?.suggest_backup && "Back up your streak";
  return (
    <main class="home">
      <header>
        <h1 tabIndex={-1}>Stonetable</h1>
        {!!streak && (
          <a class="streak" data-streak={streak} href={href("days", games[0]?.name ?? "")}>
            {streak}-day streak
          </a>
        )}
        <HomeMenu />
      </header>
      {news.length > 0 ? (
        <FriendNews news={news} />
      ) : (
        <p class="home-motto">Two short games, and new puzzles every day.</p>
      )}
      <div class="home-games">
        {games.map((game) => (
          <GameCard
            key={game.name}
            game={game}
            friends={open.filter((each) => each.game === game.name)}
          />
        ))}
      </div>
      {suggestion && (
        <Button quiet action="backup" href={href("saves")}>
          {suggestion}
        </Button>
      )}
      <OfflineNote onlyNews />
    </main>
  );
}
