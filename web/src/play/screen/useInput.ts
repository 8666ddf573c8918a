import { useSignal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import type { Frame } from "../../platform/api/messages.gen";
import { preference } from "../../saves/preferences";
import { shortcutKey } from "../../ui/keyboard";
import type { InputStateMachine } from "../board/gameUi";
import { transition } from "../board/transition";
import type { GameController } from "../controller/controller";
import { useFocus } from "./useFocus";

const followedTip = (game: string) => preference(`followed-tip.${game}`, [false, true]);

/**
 * Runs a game's input state machine, sends its moves to the controller, and handles keys and focus.
 */
export function useInput<Scene, Input, Action>(
  inputMachine: InputStateMachine<Scene, Input, Action>,
  controller: GameController,
  watching = false,
) {
  // A partly entered move is valid only for the frame in which it was begun.
  const held = useSignal<{ frame?: Frame; input: Input }>({ input: inputMachine.idle });
  const current = () =>
    held.value.frame === controller.frame.value ? held.value.input : inputMachine.idle;
  const suggestionsShown = useSignal(0);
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
      shown = frame;
    });
  }, []);

  function act(action: Action): void {
    const frame = controller.frame.value;
    if (locked() || frame?.phase !== "yours") return;
    const { input, move } = inputMachine.step(frame.scene as Scene, current(), action);
    if (move && inputMachine.tip?.(current())) followedTip(frame.game).value = true;
    held.value = { frame, input };
    if (move) controller.play(move);
  }

  useLayoutEffect(() => {
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    addEventListener(
      "keydown",
      (event) => {
        const frame = controller.frame.value;
        if (locked() || !frame || event.ctrlKey || event.metaKey || event.altKey) return;
        if (document.querySelector("dialog[open]")) return;
        if ((event.target as Element).matches("textarea, [type=text]")) return;
        const key = shortcutKey(event);
        if (key === "u") return controller.actions.value.undo?.();
        if (key === "h") return controller.actions.value.hint?.();
        const action =
          key === "Escape"
            ? inputMachine.back
            : inputMachine.key(frame.scene as Scene, current(), key);
        if (action === undefined) return;
        event.preventDefault();
        act(action);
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

  const input = current();
  const frame = controller.frame.value;
  const mode = !watching && frame?.phase === "yours" ? inputMachine.mode(input) : undefined;
  useFocus(mode, [frame, suggestionsShown.value], !watching);

  const tip = frame && !followedTip(frame.game).value ? inputMachine.tip?.(input) : undefined;
  return { input, act, tip };
}
