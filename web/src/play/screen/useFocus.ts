import { useLayoutEffect, useRef } from "preact/hooks";
import { usingKeyboard } from "../../ui/keyboard";
import type { InputMode } from "../board/gameUi";

function focusOn(mode: InputMode): void {
  const candidates = document.querySelectorAll<HTMLElement>(`.surface [data-mode="${mode}"]`);
  [...candidates].find((element) => element.offsetParent)?.focus();
}

/** Whether the focus is nowhere that a player can see. */
function focusIsLost(): boolean {
  const focused = document.activeElement;
  return !focused?.getClientRects().length || focused.matches("body, .unseen, :disabled");
}

/**
 * For a player at the keyboard, moves the focus to the control for `mode` whenever the mode or one
 * of `causes` changes. If the focus is lost, it returns there, or to the board between turns.
 */
export function useFocus(mode: InputMode | undefined, causes: unknown[], enabled: boolean): void {
  const latest = useRef(mode);
  latest.current = mode;

  useLayoutEffect(() => {
    if (enabled && mode && usingKeyboard()) focusOn(mode);
  }, [mode, ...causes]);

  useLayoutEffect(() => {
    const surface = document.querySelector(".surface");
    if (!enabled || !surface) return undefined;
    const recover = () => usingKeyboard() && focusIsLost() && focusOn(latest.current ?? "cell");
    const changes = new MutationObserver(recover);
    changes.observe(surface, { childList: true, subtree: true, attributeFilter: ["disabled"] });
    addEventListener("keyup", recover);
    return () => {
      changes.disconnect();
      removeEventListener("keyup", recover);
    };
  }, [enabled]);
}
