// The game controller for any exercise: a position, a goal and a judge, all of which are in Python.

import { computed } from "@preact/signals";
import type { ExerciseResponse, Frame } from "../../platform/api/messages.gen";
import { ApiController } from "../controller/apiController";
import type { GameActions } from "../controller/controller";

export interface Attempt {
  line: string[];
  move: string | null;
}

export interface ExerciseOptions {
  /** Sends an attempt to the handler that knows this exercise. */
  ask(attempt: Attempt): Promise<ExerciseResponse>;
  /** The `line` of an earlier response, to resume from. */
  line?: string[];
  /** Called with each response before it is shown, so that progress can be stored. */
  onResponse?(response: ExerciseResponse): void;
  /** Called when the player asks to be shown a move. */
  onHint?(): void;
}

export interface ExerciseState {
  /** On the board now. */
  frame: Frame;
  /** Still to be shown, in order. */
  queue: Frame[];
  answer: ExerciseResponse;
  /** The response that began the player's latest turn. A rejected move returns to it. */
  turn: ExerciseResponse;
}

export class ExerciseController extends ApiController<ExerciseState> {
  readonly actions = computed((): GameActions => {
    const state = this.response.value;
    if (!state || state.answer.status === "solved") return {};
    const start = state.turn.frames.at(-1);
    if (state.frame === start) return { hint: () => this.showHint(state) };
    if (state.answer.status !== "rejected" || !start) return {};
    return { undo: () => this.show({ ...state, frame: start, queue: [] }) };
  });

  constructor(private readonly options: ExerciseOptions) {
    super();
    this.sendForPlayer(() => this.attempt({ line: options.line ?? [], move: null }));
  }

  play(move: string): void {
    const state = this.response.value;
    if (!state || !this.actions.value.hint) return;
    this.sendMove(move, () => this.attempt({ line: state.turn.line, move }));
  }

  override proceed(): void {
    const state = this.response.value;
    const [frame, ...queue] = state?.queue ?? [];
    if (state && frame) this.show({ ...state, frame, queue });
  }

  protected override save({ answer }: ExerciseState): void {
    this.options.onResponse?.(answer);
  }

  private async attempt(attempt: Attempt): Promise<ExerciseState> {
    const before = this.response.value;
    const answer = await this.options.ask(attempt);
    // A move that is rejected without a refutation stays previewed, ready to be adjusted.
    const [frame = before?.frame, ...queue] = answer.frames;
    if (!frame) throw new Error("The exercise has no position to show.");
    return { frame, queue, answer, turn: answer.hint === null && before ? before.turn : answer };
  }

  private show(state: ExerciseState): void {
    this.response.value = state;
  }

  private showHint({ frame, turn }: ExerciseState): void {
    if (turn.hint === null) return;
    this.options.onHint?.();
    this.suggestion.value = { frame, move: turn.hint };
  }
}
