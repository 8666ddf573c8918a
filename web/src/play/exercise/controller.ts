// The game controller for any exercise: a position, a goal and a judge, all of which are in Python.

import { computed } from "@preact/signals";
import { isKind } from "../../platform/api/errors";
import type { ExerciseResponse, Frame, Retried } from "../../platform/api/messages.gen";
import { report } from "../../platform/browser/notices";
import { ApiController } from "../controller/apiController";
import type { GameActions } from "../controller/controller";
import { nextStep } from "../controller/hints";

export interface Attempt {
  line: string[];
  move: string | null;
}

/** The coach's exercises add pictures to their answers, and give a hint in two steps. */
type AnyAnswer = ExerciseResponse & Partial<Pick<Retried, "parts" | "advice">>;

export interface ExerciseOptions<Answer> {
  /** Sends an attempt to the handler that knows this exercise. */
  ask(attempt: Attempt): Promise<Answer>;
  /** The `line` of an earlier response, to resume from. */
  line?: string[];
  /** Called with each response before it is shown, so that progress can be stored. */
  onResponse?(response: Answer): void;
  /** Stores the help before a hint names the move. If it fails, the move is not shown. */
  onHint?(line: string[]): Promise<unknown>;
}

export interface ExerciseState<Answer = AnyAnswer> {
  /** On the board now. */
  frame: Frame;
  /** Still to be shown, in order. */
  queue: Frame[];
  answer: Answer;
  /** The response that began the player's latest turn. A rejected move returns to it. */
  turn: Answer;
}

export class ExerciseController<Answer extends AnyAnswer = AnyAnswer> extends ApiController<
  ExerciseState<Answer>
> {
  readonly actions = computed((): GameActions => {
    const state = this.response.value;
    if (!state || state.answer.status === "solved") return {};
    const start = state.turn.frames.at(-1);
    if (state.frame === start) return { hint: () => this.showHint(state).catch(report) };
    if (state.answer.status !== "rejected" || !start) return {};
    // The verdict is about a move that is leaving the board.
    const answer: Answer = { ...state.answer, status: "open", says: "", parts: [] };
    return { undo: () => this.show({ ...state, answer, frame: start, queue: [] }) };
  });

  constructor(private readonly options: ExerciseOptions<Answer>) {
    super();
    this.sendForPlayer(() => this.resume(options.line ?? []));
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

  protected override save({ answer }: ExerciseState<Answer>): void {
    this.options.onResponse?.(answer);
  }

  private async resume(line: string[]): Promise<ExerciseState<Answer>> {
    try {
      return await this.attempt({ line, move: null });
    } catch (error) {
      // The saved moves may be corrupt, or from another release's exercise.
      if (line.length === 0 || !isKind(error, "refused")) throw error;
      return this.resume([]);
    }
  }

  private async attempt(attempt: Attempt): Promise<ExerciseState<Answer>> {
    const before = this.response.value;
    const answer = await this.options.ask(attempt);
    // A move that is rejected without a refutation stays previewed, ready to be adjusted.
    const [frame = before?.frame, ...queue] = answer.frames;
    if (!frame) throw new Error("The exercise has no position to show.");
    return { frame, queue, answer, turn: answer.hint === null && before ? before.turn : answer };
  }

  private show(state: ExerciseState<Answer>): void {
    this.response.value = state;
  }

  private async showHint({ frame, turn }: ExerciseState): Promise<void> {
    if (turn.hint === null) return;
    const step = turn.advice
      ? nextStep(turn.advice, frame, this.suggestion.value)
      : { frame, move: turn.hint };
    if (step.move && this.options.onHint) await this.options.onHint(turn.line);
    if (this.frame.value === frame) this.suggestion.value = step;
  }
}
