import type {
  EndgameGroup,
  ListedEndgame,
  EndgamePage as Listing,
} from "../../platform/api/messages.gen";
import { callApi } from "../../platform/api/transport";
import { useRequest } from "../../platform/api/useRequest";
import { useRestored } from "../../platform/router/restore";
import { redirect } from "../../platform/router/router";
import { type Destination, href } from "../../platform/router/routes";
import type { Game } from "../../play/board/gameUi";
import { useChanges } from "../../saves/changes";
import { endgameProgress } from "../../saves/endgames";
import { Button } from "../../ui/Button";
import { Failure } from "../../ui/Failure";
import { Page } from "../../ui/Page";
import "./endgames.css";

/** More that are unfinished than this are found under their levels. */
const MOST_UNFINISHED = 12;

const STATES: Record<ListedEndgame["state"], string> = {
  new: "not tried",
  begun: "half done",
  missed: "missed",
  solved: "solved",
  clean: "solved at the first try",
};

const pageOf = (game: Game, theme: string): Destination =>
  theme ? ["endgames", game.name, "theme", theme] : ["endgames", game.name, "all"];

export const pageHref = (game: Game, theme: string) => href(...pageOf(game, theme));

interface Props {
  game: Game;
  /** Lists only the endgames on this theme, unless it is empty. */
  theme: string;
}

/** A game's endgames by level, with what is solved and a way back to what is not. */
export function EndgamePage({ game, theme }: Props) {
  const list = (progress: string | null) =>
    callApi("endgame_page", { game: game.name, progress, theme: theme || undefined });
  const { data, error } = useRequest(
    () => endgameProgress.at(game.name).ask(list),
    [useChanges(endgameProgress), theme],
  );
  return (
    <Page title={`${game.title} endgames`}>
      <div class="stack endgame-page">
        <Failure error={error} />
        {error && theme && (
          <Button gold action="all" href={pageHref(game, "")}>
            All endgames
          </Button>
        )}
        {data && <Contents game={game} theme={theme} page={data} />}
      </div>
    </Page>
  );
}

function Contents({ game, theme, page }: Props & { page: Listing }) {
  const nearest = page.levels.find(({ level }) => level >= page.level) ?? page.levels.at(-1);
  const [open, setOpen] = useRestored("group", `Level ${nearest?.level}`);
  const begun = page.unfinished.find(({ state }) => state === "begun");
  const groups: [string, EndgameGroup][] = [
    ...page.levels.map((each): [string, EndgameGroup] => [`Level ${each.level}`, each]),
    ["From your games", page.own],
  ];
  return (
    <>
      <Button gold action="next" href={href("endgames", game.name, begun?.id ?? "next", theme)}>
        {begun ? `Finish endgame ${begun.id}` : "Next endgame"}
      </Button>
      <label class="endgame-theme">
        Theme
        <select
          value={theme}
          onChange={(event) => redirect(...pageOf(game, event.currentTarget.value))}
        >
          <option value="">Any</option>
          {page.themes.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
      </label>
      {page.unfinished.length > 0 && (
        <section class="card padded" data-group="unfinished">
          <h2>To come back to</h2>
          <Cells game={game} theme={theme} endgames={page.unfinished.slice(0, MOST_UNFINISHED)} />
        </section>
      )}
      <div class="card">
        {groups
          .filter(([, { endgames }]) => endgames.length > 0)
          .map(([title, { solved, endgames }]) => (
            <details
              key={title}
              data-group={title}
              open={open === title}
              onToggle={({ currentTarget }) => {
                if (currentTarget.open) setOpen(title);
                else if (open === title) setOpen("");
              }}
            >
              <summary>
                <b>{title}</b>
                <span class="endgame-bar" style={{ "--share": solved / endgames.length }} />
                <small>
                  {solved} of {endgames.length}
                </small>
              </summary>
              <Cells game={game} theme={theme} endgames={endgames} />
            </details>
          ))}
      </div>
    </>
  );
}

const SIGNS: Partial<typeof STATES> = { begun: "…", missed: "×", solved: "✓", clean: "✓" };

function Cells({ game, theme, endgames }: Props & { endgames: ListedEndgame[] }) {
  return (
    <ul class="endgame-cells">
      {endgames.map(({ id, state }, index) => {
        const number = /^\d+$/.test(id) ? id : index + 1;
        return (
          <li key={id}>
            <Button
              href={href("endgames", game.name, id, theme)}
              data-endgame={id}
              data-state={state}
              title={STATES[state]}
              aria-label={`Endgame ${number}, ${STATES[state]}`}
            >
              {number}
              <small>{SIGNS[state]}</small>
            </Button>
          </li>
        );
      })}
    </ul>
  );
}
