import type { ComponentChildren } from "preact";
import type { Frame } from "../../platform/api/messages.gen";
import { reducedMotion } from "../../platform/browser/motion";
import { href } from "../../platform/router/routes";
import { isUnseen, markSeen } from "../../saves/houseRules";
import { Failure } from "../../ui/Failure";
import { Icon, IconButton } from "../../ui/Icon";
import type { Game } from "../board/gameUi";
import { Speed } from "../board/speed";
import type { GameController } from "../controller/controller";
import { useSending } from "../controller/useSending";
import { Menu } from "../menu/Menu";
import { HouseRules } from "../rules/HouseRules";
import { Commentary } from "./Commentary";
import { Curtain } from "./Curtain";
import { DefaultActions, Ending } from "./Ending";
import { hintAdvice } from "./hintAdvice";
import { Scoreboard } from "./Scoreboard";
import { Surface } from "./Surface";
import { useInput } from "./useInput";
import { usePlayback } from "./usePlayback";
import "./play.css";
import "./short-screens.css";

interface Props {
  game: Game;
  controller: GameController;
  /** A short label above the score that says what kind of game this is. */
  badge?: ComponentChildren;
  /** Shows the Undo and Hint buttons. */
  assists?: boolean;
  /** Read-only: no move can be made. */
  watching?: boolean;
  /** The player is to make every step of the move, so a forced one does not come ready. */
  teaching?: boolean;
  /** Replaces the default prompt. */
  advice?: ComponentChildren;
  /** More items for the menu. */
  menu?: ComponentChildren;
  /** Replaces the default result panel. `settled` is true once the board has finished animating. */
  panel?(settled: boolean): ComponentChildren;
}

/** With reduced motion a reply follows at once, so the player's own caption stays beside it. */
function caption(frame?: Frame, before?: Frame): string | undefined {
  const immediate = reducedMotion.value && before?.phase === "theirs" && before.caption;
  return immediate ? `${before.caption}. ${frame?.caption}.` : frame?.caption;
}

/** The play screen, for every kind of game. */
export function Play(props: Props) {
  const { game, controller, badge, assists, watching, advice, menu, panel } = props;
  const { inputMachine } = game.ui;
  const frame = controller.frame.value;
  const sending = useSending(inputMachine, controller);
  const actions = sending.actions;
  const house = frame?.house;
  const twist = game.twists.find(({ name }) => name === frame?.twist);
  const rulesTitle = twist?.title ?? (house && "House rules");
  // The opponent waits until the player has read the house rules.
  const introducing = isUnseen(house);
  const playback = usePlayback(controller, introducing);
  const { before, playing, settled, scored, onScore, onSettled } = playback;
  const { input, act, begun, forced, tip } = useInput(inputMachine, controller, playback, props);

  const yours = frame?.phase === "yours" ? frame : undefined;
  const words = advice ?? hintAdvice(game.ui, controller, input);
  const prompt = words ?? (yours ? inputMachine.advice(yours.scene, input) : frame?.prompt);
  // A prompt can give the result away, so it waits too, unless the player has begun a move.
  const waiting = playing && !begun;
  // A pending move does not say which of two identical pieces was held, but the input does.
  const shownInput = begun ? input : (sending.preview ?? input);
  const previewing = yours && words === undefined && !sending.message;
  const defaultPanel = settled && frame?.ending && (
    <Ending ending={frame.ending}>
      <DefaultActions game={game} actions={actions} />
    </Ending>
  );

  return (
    <main
      class={watching ? "play watching" : "play"}
      data-ply={frame?.ply}
      data-phase={frame?.phase}
      data-mode={inputMachine.mode(input)}
      data-settled={settled}
      data-forced={forced}
      data-pending={controller.pending?.value?.what}
    >
      <h1 class="unseen" tabIndex={-1}>
        {game.title}
      </h1>
      <p class="badge">
        {rulesTitle}
        {rulesTitle ? <span class="after-rules">{badge}</span> : badge}
      </p>
      <header>
        <div class="header-side">
          <a class="button round" href={href("home")} aria-label="Home">
            <Icon name="back" />
          </a>
        </div>
        {scored ? <Scoreboard frame={scored} counting={before} /> : <div class="scoreboard" />}
        <div class="header-side">
          {assists && (
            <IconButton icon="hint" label="Hint" action="hint" once onPress={actions.hint} />
          )}
          {assists && (
            <IconButton icon="undo" label="Undo" action="undo" once onPress={actions.undo} />
          )}
          <Menu
            game={game}
            assists={assists}
            watching={watching}
            actions={actions}
            house={house}
            twist={twist}
            moves={frame?.log ?? []}
          >
            {menu}
          </Menu>
        </div>
      </header>
      {sending.error ? (
        <Failure error={sending.error} class="commentary error" />
      ) : (
        <Commentary
          tip={tip}
          frame={frame}
          caption={playing ? undefined : caption(frame, watching ? undefined : before)}
          advice={sending.message ?? (waiting ? "" : (prompt ?? "Setting the table…"))}
          brief={previewing ? inputMachine.brief(yours.scene, input) : undefined}
        />
      )}
      <div class="surface">
        {frame && (
          <Speed.Provider value={playback.speed}>
            <Surface
              ui={game.ui}
              frame={frame}
              input={shownInput}
              watching={watching}
              act={(action) => sending.locked || act(action)}
              onScore={onScore}
              onSettled={onSettled}
            />
          </Speed.Provider>
        )}
        {frame && settled && actions.reveal && <Curtain frame={frame} onReveal={actions.reveal} />}
      </div>
      {panel ? panel(settled) : defaultPanel}
      {introducing && <HouseRules changes={house} twist={twist} onClose={() => markSeen(house)} />}
    </main>
  );
}
