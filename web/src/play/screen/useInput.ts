import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "../../platform/api/messages.gen";
import type { InputStateMachine } from "../board/gameUi";
import { transition } from "../board/transition";
import type { GameController } from "../controller/controller";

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
  const byKeyboard = useRef(false);

  // Keep it when a new frame has the same position, as when the opponent changes their name.
  useLayoutEffect(() => {
    let shown: Frame | undefined;
    return controller.frame.subscribe((frame) => {
      const unmoved = frame?.phase === "yours" && transition(shown, frame) === "same";
      if (unmoved && held.peek().frame === shown) held.value = { ...held.peek(), frame };
      shown = frame;
    });
  }, []);

  function act(action: Action): void {
    const frame = controller.frame.value;
    if (watching || frame?.phase !== "yours") return;
    const { input, move } = inputMachine.step(frame.scene as Scene, current(), action);
    held.value = { frame, input };
    if (move) controller.play(move);
  }

  useLayoutEffect(() => {
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    addEventListener(
      "keydown",
      (event) => {
        byKeyboard.current = true;
        const frame = controller.frame.value;
        if (watching || !frame || event.ctrlKey || event.metaKey || event.altKey) return;
        if (document.querySelector("dialog[open]")) return;
        if (event.key === "u") return controller.actions.value.undo?.();
        if (event.key === "h") return controller.actions.value.hint?.();
        const action =
          event.key === "Escape"
            ? inputMachine.back
            : inputMachine.key(frame.scene as Scene, current(), event.key);
        if (action === undefined) return;
        event.preventDefault();
        act(action);
      },
      options,
    );
    addEventListener(
      "pointerdown",
      () => {
        byKeyboard.current = false;
      },
      // Capture it before the press changes the input mode, or focus would move as it does for a
      // key.
      { ...options, capture: true },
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
    const shown = suggestion && inputMachine.show(frame?.scene as Scene, suggestion.move);
    if (shown || held.value.frame) held.value = { frame, input: shown ?? inputMachine.idle };
  }, [suggestion]);

  const input = current();
  const frame = controller.frame.value;
  const mode = !watching && frame?.phase === "yours" ? inputMachine.mode(input) : undefined;
  useLayoutEffect(() => {
    if (!mode || !byKeyboard.current) return;
    const candidates = document.querySelectorAll<HTMLElement>(`.surface [data-mode="${mode}"]`);
    [...candidates].find((element) => element.offsetParent)?.focus();
  }, [mode, frame]);

  return { input, act };
}
