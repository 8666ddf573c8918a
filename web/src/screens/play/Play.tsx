import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../games";
import type { Link } from "../../link/link";
import type { Frame } from "../../link/messages.gen";
import { calm } from "../../link/preferences";
import { Icon } from "../Icon";
import { href } from "../route";
import { Commentary } from "./Commentary";
import { Curtain } from "./Curtain";
import { Ending, UsualActions } from "./Ending";
import { Menu } from "./Menu";
import { Scoreboard } from "./Scoreboard";
import { Surface } from "./Surface";
import { useInput } from "./useInput";
import "./play.css";

/** A breath before the opponent answers, in milliseconds. */
const PAUSE = 350;

interface Props {
  game: Game;
  link: Link;
  /** A word or two on what kind of game this is. It stands where Undo would. */
  badge?: ComponentChildren;
  /** More items for the menu. */
  menu?: ComponentChildren;
  /** Stands beside the board, in place of the usual ending. Given whether the table is at rest. */
  panel?(settled: boolean): ComponentChildren;
}

/** The play screen, for every kind of game. */
export function Play({ game, link, badge, menu, panel }: Props) {
  const frame = link.frame.value;
  const offers = link.offers.value;
  const trouble = link.trouble.value;
  const { input, act } = useInput(game.kit.machine, link);

  const [shown, setShown] = useState<Frame>();
  const settled = frame !== undefined && shown === frame;
  useEffect(() => {
    if (!settled) return;
    const timer = setTimeout(() => link.proceed(), calm.value ? 0 : PAUSE);
    return () => clearTimeout(timer);
  }, [settled, frame]);

  return (
    <main
      class="play"
      data-ply={frame?.ply}
      data-phase={frame?.phase}
      data-stage={game.kit.machine.stage(input)}
      data-settled={settled}
    >
      <h1 class="unseen" tabIndex={-1}>
        {game.title}
      </h1>
      <header>
        <a class="button round" href={href()} aria-label="Home">
          <Icon name="back" />
        </a>
        {frame ? <Scoreboard frame={frame} /> : <div class="scoreboard" />}
        {badge && !offers.undo ? (
          <span class="badge">{badge}</span>
        ) : (
          <button
            type="button"
            class="button round"
            aria-label="Undo"
            title="Undo"
            aria-disabled={!offers.undo}
            onClick={offers.undo}
          >
            <Icon name="undo" />
          </button>
        )}
        <Menu game={game} offers={offers}>
          {menu}
        </Menu>
      </header>
      {trouble ? (
        <div class="commentary trouble" role="alert">
          <p>{trouble.message}</p>
          <button type="button" class="button" onClick={trouble.retry}>
            Try again
          </button>
        </div>
      ) : (
        <Commentary frame={frame} advice={frame && game.kit.machine.advice(frame.scene, input)} />
      )}
      <div class="surface">
        {frame && (
          <Surface
            kit={game.kit}
            frame={frame}
            input={input}
            act={act}
            onSettled={() => setShown(frame)}
          />
        )}
        {settled && offers.reveal && <Curtain frame={frame} onReveal={offers.reveal} />}
      </div>
      {panel
        ? panel(settled)
        : settled &&
          frame.ending && (
            <Ending ending={frame.ending}>
              <UsualActions game={game} offers={offers} />
            </Ending>
          )}
    </main>
  );
}
