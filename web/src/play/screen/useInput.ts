import { useSignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Frame } from "../../platform/api/messages.gen";
import type { Machine } from "../board/gameUi";
import { arrival } from "../board/transition";
import type { Link } from "../controller/controller";

/** Runs a game's input machine against a link, with the keys and the focus that every game has. */
export function useInput<Scene, Input, Action>(
  machine: Machine<Scene, Input, Action>,
  link: Link,
  watching = false,
) {
  // A half-made move belongs to the frame that it was made in.
  const held = useSignal<{ frame?: Frame; input: Input }>({ input: machine.idle });
  const current = () => (held.value.frame === link.frame.value ? held.value.input : machine.idle);
  const byKeyboard = useRef(false);

  // It does outlast a frame that moves nothing, as when a friend takes a new name.
  useLayoutEffect(() => {
    let shown: Frame | undefined;
    return link.frame.subscribe((frame) => {
      const unmoved = frame?.phase === "yours" && arrival(shown, frame) === "same";
      if (unmoved && held.peek().frame === shown) held.value = { ...held.peek(), frame };
      shown = frame;
    });
  }, []);

  function act(action: Action): void {
    const frame = link.frame.value;
    if (watching || frame?.phase !== "yours") return;
    const { input, move } = machine.step(frame.scene as Scene, current(), action);
    held.value = { frame, input };
    if (move) link.play(move);
  }

  useLayoutEffect(() => {
    const listeners = new AbortController();
    const options = { signal: listeners.signal };
    addEventListener(
      "keydown",
      (event) => {
        byKeyboard.current = true;
        const frame = link.frame.value;
        if (watching || !frame || event.ctrlKey || event.metaKey || event.altKey) return;
        if (document.querySelector("dialog[open]")) return;
        if (event.key === "u") return link.offers.value.undo?.();
        if (event.key === "h") return link.offers.value.hint?.();
        const action =
          event.key === "Escape"
            ? machine.back
            : machine.key(frame.scene as Scene, current(), event.key);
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
      // Before the press can change the stage, or the focus would follow it as if for a key.
      { ...options, capture: true },
    );
    addEventListener(
      "contextmenu",
      (event) => {
        if (!(event.target as Element).closest(".surface")) return;
        event.preventDefault();
        // A long press raises this too, and must not drop what the finger holds.
        if (event.button === 2) act(machine.back);
      },
      options,
    );
    return () => listeners.abort();
  }, []);

  const suggestion = link.suggestion?.value;
  useLayoutEffect(() => {
    const frame = suggestion?.frame;
    const shown = suggestion && machine.show(frame?.scene as Scene, suggestion.move);
    if (shown || held.value.frame) held.value = { frame, input: shown ?? machine.idle };
  }, [suggestion]);

  const input = current();
  const frame = link.frame.value;
  const stage = !watching && frame?.phase === "yours" ? machine.stage(input) : undefined;
  useLayoutEffect(() => {
    if (!stage || !byKeyboard.current) return;
    const candidates = document.querySelectorAll<HTMLElement>(`.surface [data-stage="${stage}"]`);
    [...candidates].find((element) => element.offsetParent)?.focus();
  }, [stage, frame]);

  return { input, act };
}
