import { Button } from "../../ui/Button";
import type { AnyGameUi } from "../board/gameUi";
import { Sentence } from "../board/Sentence";
import type { GameController } from "../controller/controller";
import "./hint.css";

/** A hint's words, for as long as the board shows what they describe. */
export function hintAdvice(ui: AnyGameUi, controller: GameController, input: unknown) {
  const { frame, move, says } = controller.suggestion?.value ?? {};
  if (!says || !frame || frame !== controller.frame.value) return undefined;
  const described = move ? ui.inputMachine.show(frame.scene, move) : ui.inputMachine.idle;
  if (JSON.stringify(input) !== JSON.stringify(described)) return undefined;
  return (
    <span class="hint-advice" data-hint={move ? "move" : "nudge"}>
      <span>
        <Sentence ui={ui} parts={says} frame={frame} />
      </span>
      {!move && (
        <Button stacked onClick={controller.actions.value.hint}>
          Show the move <small>counts as help</small>
        </Button>
      )}
    </span>
  );
}
