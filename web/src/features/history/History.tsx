import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { href } from "../../platform/router/routes";
import { useChanges } from "../../saves/changes";
import { daySummaries, days } from "../../saves/days";
import {
  games,
  listGames,
  MAX_FINISHED,
  removeGame,
  type SavedGame,
  SUMMARIES_A_REQUEST,
  writeGame,
} from "../../saves/games";
import { Page } from "../../ui/Page";
import { GameRow, GameSheet, RemovedRow } from "./GameRow";
import { completeRows, type Row, rowsOf } from "./rows";
import "./history.css";

const UNFINISHED_AT_FIRST = 5;
const PAGE = 20;

/** Has Python read the saves of the rows on the screen, once for each state of each. */
function useSummaries(rows: Row[]): void {
  const asked = useRef(new Set<string>());
  useEffect(() => {
    const lacking = rows.filter(({ key, unread }) => unread && !asked.current.has(key + unread));
    const some = lacking.slice(0, SUMMARIES_A_REQUEST);
    for (const { key, unread } of some) asked.current.add(key + unread);
    // A row is usable without its picture, so a failure is not worth a message.
    if (some.length > 0) completeRows(some).catch(() => {});
  });
}

/** Every game at this browser. `children` go above the list. */
export function History({ children }: { children?: ComponentChildren }) {
  const changes = useChanges(games, days, daySummaries);
  // A removed game keeps its place, with an Undo, until the player leaves this screen.
  const [removed, setRemoved] = useState<SavedGame[]>([]);
  const [chosen, setChosen] = useState<string>();
  const [limits, setLimits] = useState({ unfinished: UNFINISHED_AT_FIRST, finished: PAGE });

  const { rows, gone } = useMemo(() => {
    const stored = listGames();
    const gone = removed.filter(({ id }) => !stored.some((game) => game.id === id));
    return { rows: rowsOf([...stored, ...gone]), gone };
  }, [changes, removed]);
  const groups = [
    { name: "unfinished", title: "In progress", all: rows.filter(({ over }) => !over) },
    { name: "finished", title: "Finished", all: rows.filter(({ over }) => over) },
  ] as const;
  useSummaries(groups.flatMap(({ name, all }) => all.slice(0, limits[name])));
  const open = rows.find(({ key }) => key === chosen);

  function remove(game: SavedGame) {
    removeGame(game);
    setRemoved([...removed.filter(({ id }) => id !== game.id), game]);
    setChosen(undefined);
  }

  function show(row: Row) {
    const { stored } = row;
    return stored && gone.includes(stored) ? (
      <RemovedRow key={`removed ${row.key}`} row={row} onUndo={() => writeGame(stored)} />
    ) : (
      <GameRow key={row.key} row={row} onMore={() => setChosen(row.key)} />
    );
  }

  return (
    <Page title="Your games">
      <div class="stack history">
        {children}
        {groups.map(
          ({ name, title, all }) =>
            all.length > 0 && (
              <section key={name} class="card" data-games={name} aria-label={title}>
                <h2>{title}</h2>
                <ul>{all.slice(0, limits[name]).map(show)}</ul>
                {all.length > limits[name] && (
                  <button
                    type="button"
                    class="button quiet"
                    onClick={() => setLimits({ ...limits, [name]: limits[name] + PAGE })}
                  >
                    Show more
                  </button>
                )}
              </section>
            ),
        )}
        {rows.length === 0 && (
          <div class="card stack history-note">
            <p>Every game that you play will be here, to finish, review or send to a friend.</p>
            <a class="button gold" href={href("home")}>
              Play a game
            </a>
          </div>
        )}
        <p class="history-small">
          Every daily and every unfinished game is kept, with your last {MAX_FINISHED} other games.
          They live in this browser, at <b data-host>{location.host}</b>. To bring games from
          another browser, address or port, <a href={href("saves")}>import a backup</a>.
        </p>
      </div>
      {open && <GameSheet row={open} onRemove={remove} onClose={() => setChosen(undefined)} />}
    </Page>
  );
}
