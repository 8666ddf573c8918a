import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { useRestored } from "../../platform/router/restore";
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
import { Button } from "../../ui/Button";
import { Page } from "../../ui/Page";
import { OpenLink } from "../share/OpenLink";
import { type Filter, FilterBar, passes } from "./Filter";
import { GameRow, GameSheet, RemovedRow } from "./GameRow";
import { OpenRecord } from "./OpenRecord";
import { completeRows, type Row, rowsOf } from "./rows";
import "./history.css";

const PAGE = 20;
const FIRST_LIMITS = { unfinished: 5, finished: PAGE };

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

interface Props {
  /** The online games that are not over, of one game or, with an empty name, of all. */
  online(game: string): ComponentChildren;
}

/** Every game at this browser. */
export function History({ online }: Props) {
  const changes = useChanges(games, days, daySummaries);
  // A removed game keeps its place, with an Undo, until the player leaves this screen.
  const [removed, setRemoved] = useRestored<SavedGame[]>("removed", []);
  const [chosen, setChosen] = useRestored<string>("chosen");
  const [limits, setLimits] = useRestored("limits", FIRST_LIMITS);
  const [filter, setFilter] = useRestored<Filter>("filter", { game: "", kind: "" });

  const { rows, gone } = useMemo(() => {
    const stored = listGames();
    const gone = removed.filter(({ id }) => !stored.some((game) => game.id === id));
    return { rows: rowsOf([...stored, ...gone]), gone };
  }, [changes, removed]);
  const listed = rows.filter((row) => passes(row, filter));
  const groups = [
    { name: "unfinished", title: "In progress", all: listed.filter(({ over }) => !over) },
    { name: "finished", title: "Finished", all: listed.filter(({ over }) => over) },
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
        <div class="history-bar">
          <OpenLink class="button quiet">Open a link</OpenLink>
          <OpenRecord />
        </div>
        {rows.length > 1 && <FilterBar value={filter} onChange={setFilter} />}
        {(filter.kind === "" || filter.kind === "friend") && online(filter.game)}
        {groups.map(
          ({ name, title, all }) =>
            all.length > 0 && (
              <section key={name} class="card" data-games={name} aria-label={title}>
                <h2>{title}</h2>
                <ul>{all.slice(0, limits[name]).map(show)}</ul>
                {all.length > limits[name] && (
                  <Button
                    quiet
                    onClick={() => setLimits({ ...limits, [name]: limits[name] + PAGE })}
                  >
                    Show more
                  </Button>
                )}
              </section>
            ),
        )}
        {rows.length > 0 && listed.length === 0 && (
          <p class="card history-note" role="status" data-none>
            You have no games of that kind.
          </p>
        )}
        {rows.length === 0 && (
          <div class="card stack history-note">
            <p>Every game that you play will be here, to finish, review or send to a friend.</p>
            <Button gold href={href("home")}>
              Play a game
            </Button>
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
