import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "../../platform/api/messages.gen";
import { preference } from "../../saves/preferences";
import { shortcutKey } from "../../ui/keyboard";
import type { InputStateMachine } from "../board/gameUi";
import { transition } from "../board/transition";
import type { GameController } from "../controller/controller";
import { useFocus } from "./useFocus";
import { useImpatience } from "./useImpatience";
import type { Playback } from "./usePlayback";

/** Milliseconds for which a choice made during the opponent's turn is carried into the player's. */
export const EARLY_CHOICE_LIFE = 5000;

const followedTip = (game: string) => preference(`followed-tip.${game}`, [false, true]);

/**
 * Runs a game's input state machine, sends its moves to the controller, and handles keys and focus.
 */
export function useInput<Scene, Input, Action>(
  inputMachine: InputStateMachine<Scene, Input, Action>,
  controller: GameController,
  playback: Playback,
  { watching = false, teaching = false },
) {
  /** A tap or a key, as the action that it means in a scene. */
  type Choice = (scene: Scene, input: Input) => Action | undefined;

  // A partly entered move is valid only for the frame in which it was begun.
  const held = useSignal<{ frame?: Frame; input: Input }>({ input: inputMachine.idle });
  const current = () =>
    held.value.frame === controller.frame.value ? held.value.input : inputMachine.idle;
  const suggestionsShown = useSignal(0);
  const early = useRef<{ choice: Choice; at: number }[]>([]);
  const locked = () => watching || Boolean(controller.pending?.value);

  // Keep it when a new frame has the same position, as when the opponent changes their name.
  useLayoutEffect(() => {
    let shown: Frame | undefined;
    return controller.frame.subscribe((frame) => {
      const unmoved = frame?.phase === "yours" && transition(shown, frame) === "same";
      if (unmoved && held.peek().frame === shown) held.value = { ...held.peek(), frame };
      // An exercise returns to the same frame, where a refuted move must not still be aimed.
      else if (frame !== shown && held.peek().frame === shown)
        held.value = { input: inputMachine.idle };
      if (frame?.phase === "yours" && transition(shown, frame) === "move") applyEarlyChoices(frame);
      early.current = [];
      shown = frame;
    });
  }, []);

  /** They can choose and preview, but never confirm, since the player had not seen this position. */
  function applyEarlyChoices(frame: Frame): void {
    const scene = frame.scene as Scene;
    let input = inputMachine.idle;
    for (const { choice, at } of early.current) {
      const action = performance.now() - at < EARLY_CHOICE_LIFE ? choice(scene, input) : undefined;
      if (action !== undefined) input = inputMachine.step(scene, input, action).input;
    }
    if (inputMachine.mode(input) !== "piece") held.value = { frame, input };
  }

  const frame = controller.frame.value;
  const input = current();
  const begun = inputMachine.mode(input) !== "piece";
  const playersTurn = frame?.phase === "yours";
  const waiting = !playback.settled || frame?.phase === "theirs";
  const mayConfirm = useImpatience({ waiting, playersTurn, begun, skip: playback.skip });
  // The player has moved on, so the last move has nothing left to show.
  useLayoutEffect(() => void (begun && playback.playing && playback.skip()), [begun, frame]);

  const mayBeForced = playersTurn && !playback.playing && !watching && !teaching;
  const forced = mayBeForced ? inputMachine.forced?.(frame.scene as Scene) : undefined;
  useLayoutEffect(() => {
    if (!forced) return;
    // A move that is already previewed, as by a hint, stays.
    const previewed = inputMachine.brief(frame?.scene as Scene, current()) !== undefined;
    if (!previewed) held.value = { frame, input: forced.input };
  }, [mayBeForced, frame]);

  /** Returns whether the choice meant anything now. */
  function choose(choice: Choice): boolean {
    const frame = controller.frame.value;
    if (locked() || !frame) return false;
    if (frame.phase === "theirs") {
      const at = performance.now();
      const recent = early.current.filter((each) => at - each.at < EARLY_CHOICE_LIFE);
      early.current = [...recent, { choice, at }];
    }
    const action = frame.phase === "yours" ? choice(frame.scene as Scene, current()) : undefined;
    if (action === undefined) return false;
    const { input, move: completed } = inputMachine.step(frame.scene as Scene, current(), action);
    const move = mayConfirm() ? completed : undefined;
    if (move && inputMachine.tip?.(current())) followedTip(frame.game).value = true;
    held.value = { frame, input };
    if (move) controller.play(move);
    return true;
  }
  const act = (action: Action) => void choose(() => action);

  useLayoutEffect(() => {
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    addEventListener(
      "keydown",
      (event) => {
        if (locked() || event.ctrlKey || event.metaKey || event.altKey) return;
        if (document.querySelector("dialog[open]")) return;
        if ((event.target as Element).matches("textarea, [type=text]")) return;
        const key = shortcutKey(event);
        if (key === "u") return controller.actions.value.undo?.();
        if (key === "h") return controller.actions.value.hint?.();
        const choice: Choice = (scene, input) =>
          key === "Escape" ? inputMachine.back : inputMachine.key(scene, input, key);
        if (choose(choice)) event.preventDefault();
      },
      options,
    );
    addEventListener(
      "contextmenu",
      (event) => {
        if (!(event.target as Element).closest(".surface")) return;
        event.preventDefault();
        // A long press also fires this event, and must not cancel the selection.
        if (event.button === 2) act(inputMachine.back);
      },
      options,
    );
    return () => listeners.abort();
  }, []);

  const suggestion = controller.suggestion?.value;
  useLayoutEffect(() => {
    const frame = suggestion?.frame;
    const shown = suggestion?.move && inputMachine.show(frame?.scene as Scene, suggestion.move);
    if (shown || held.value.frame) held.value = { frame, input: shown || inputMachine.idle };
    if (shown) suggestionsShown.value++;
  }, [suggestion]);

  const mode = !watching && playersTurn ? inputMachine.mode(input) : undefined;
  useFocus(mode, [frame, suggestionsShown.value], !watching);

  const tip = frame && !followedTip(frame.game).value ? inputMachine.tip?.(input) : undefined;
  const ready =
    forced !== undefined && inputMachine.brief(frame?.scene as Scene, input) !== undefined;
  return { input, act, begun, forced: ready, tip: ready ? forced.tip : tip };
}
