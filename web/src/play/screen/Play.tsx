import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Frame } from "../../platform/api/messages.gen";
import { href } from "../../platform/router/routes";
import { calm } from "../../platform/storage/preferences";
import { Icon, IconButton } from "../../ui/Icon";
import type { Game } from "../board/gameUi";
import type { Link } from "../controller/controller";
import { Menu } from "../menu/Menu";
import { Commentary } from "./Commentary";
import { Curtain } from "./Curtain";
import { Ending, UsualActions } from "./Ending";
import { Scoreboard } from "./Scoreboard";
import { Surface } from "./Surface";
import { useInput } from "./useInput";
import "./play.css";

/** A breath before the opponent answers, in milliseconds. */
const PAUSE = 350;

interface Props {
  game: Game;
  link: Link;
  /** A few words, above the score, on what kind of game this is. */
  badge?: ComponentChildren;
  /** This kind of game has undo and hints. */
  assists?: boolean;
  /** The game is only looked at, and no move can be made. */
  watching?: boolean;
  /** Stands in for the usual advice on what to do next. */
  advice?: string;
  /** More items for the menu. */
  menu?: ComponentChildren;
  /** Stands beside the board, in place of the usual ending. Given whether the table is at rest. */
  panel?(settled: boolean): ComponentChildren;
}

/** The play screen, for every kind of game. */
export function Play({ game, link, badge, assists, watching, advice, menu, panel }: Props) {
  const { machine } = game.kit;
  const frame = link.frame.value;
  const offers = link.offers.value;
  const trouble = link.trouble.value;
  const { input, act } = useInput(machine, link, watching);

  const [shown, setShown] = useState<Frame>();
  const settled = frame !== undefined && shown === frame;
  useEffect(() => {
    if (!settled) return;
    const timer = setTimeout(() => link.proceed(), calm.value ? 0 : PAUSE);
    return () => clearTimeout(timer);
  }, [settled, frame]);

  const usualAdvice = frame?.phase === "yours" ? machine.advice(frame.scene, input) : frame?.prompt;
  const usualPanel = settled && frame.ending && (
    <Ending ending={frame.ending}>
      <UsualActions game={game} offers={offers} />
    </Ending>
  );

  return (
    <main
      class={watching ? "play watching" : "play"}
      data-ply={frame?.ply}
      data-phase={frame?.phase}
      data-stage={machine.stage(input)}
      data-settled={settled}
    >
      <h1 class="unseen" tabIndex={-1}>
        {game.title}
      </h1>
      <p class="badge">{badge}</p>
      <header>
        <div class="header-side">
          <a class="button round" href={href("home")} aria-label="Home">
            <Icon name="back" />
          </a>
        </div>
        {frame ? <Scoreboard frame={frame} /> : <div class="scoreboard" />}
        <div class="header-side">
          {assists && <IconButton icon="hint" label="Hint" onPress={offers.hint} />}
          {assists && <IconButton icon="undo" label="Undo" onPress={offers.undo} />}
          <Menu game={game} offers={offers}>
            {menu}
          </Menu>
        </div>
      </header>
      {trouble ? (
        <div class="commentary trouble" role="alert">
          <p>{trouble.message}</p>
          <button type="button" class="button" onClick={trouble.retry}>
            Try again
          </button>
        </div>
      ) : (
        <Commentary frame={frame} advice={advice ?? usualAdvice ?? "Setting the table…"} />
      )}
      <div class="surface">
        {frame && (
          <Surface
            kit={game.kit}
            frame={frame}
            input={input}
            watching={watching}
            act={act}
            onSettled={() => setShown(frame)}
          />
        )}
        {settled && offers.reveal && <Curtain frame={frame} onReveal={offers.reveal} />}
      </div>
      {panel ? panel(settled) : usualPanel}
    </main>
  );
}
