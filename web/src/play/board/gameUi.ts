// The interface that each game implements for the screens: drawing and input, but no rules.

import type { ComponentType } from "preact";
import type { Listing } from "../../platform/api/catalogue.gen";
import type { Frame } from "../../platform/api/messages.gen";

export type Side = Frame["to_move"];
export type FrameOf<Scene> = Frame & { scene: Scene };
/** A change in the score. */
export type Points = Partial<Record<Side, number>>;

/** What the player is choosing now. The element with this `data-mode` takes keyboard focus. */
export type InputMode = "piece" | "cell" | "aim";

/** Turns taps and keys into a move. It uses no DOM, so the flat board and the 3D table share it. */
export interface InputStateMachine<Scene, Input, Action> {
  idle: Input;
  /** The action for Escape and for a right-click. */
  back: Action;
  /** Applies an action. Returns the next input state, and the move if the action completes one. */
  step(scene: Scene, input: Input, action: Action): { input: Input; move?: string };
  key(scene: Scene, input: Input, key: string): Action | undefined;
  /** The input state that previews a legal move without playing it. */
  show(scene: Scene, move: string): Input;
  /** Where the piece and the cell leave no choice: the input that has both, and what to do next. */
  forced?(scene: Scene): { input: Input; tip: string } | undefined;
  mode(input: Input): InputMode;
  /** A prompt for the next step, or a description of the move being previewed. */
  advice(scene: Scene, input: Input): string;
  /** The previewed move in a few words. It is shown in place of `advice`, which is still read out. */
  brief(scene: Scene, input: Input): string | undefined;
  /** How to finish the move, where that is not obvious. It shows until the player has done so. */
  tip?(input: Input): string | undefined;
}

export interface BoardProps<Scene, Input, Action> {
  frame: FrameOf<Scene>;
  input: Input;
  /** True for a spectator or a review, which need no move controls. Constant while mounted. */
  watching?: boolean;
  act(action: Action): void;
  /** Call this as a move's animation shows each point being won or lost. */
  onScore(points: Points): void;
  /** Call this when a frame has finished animating. The caption, reply and result wait for it. */
  onSettled(): void;
}

export interface PieceProps<Scene> {
  /** As a move spells it. */
  name: string;
  side: Side;
  /** What stands for it in plain text. */
  words: string;
  scene: Scene;
}

export interface GameUi<Scene, Input, Action> {
  inputMachine: InputStateMachine<Scene, Input, Action>;
  Flat: ComponentType<BoardProps<Scene, Input, Action>>;
  /** Loads the 3D table on demand, because it pulls in three.js. */
  loadTable?(): Promise<ComponentType<BoardProps<Scene, Input, Action>>>;
  /** Shows a piece that the coach names. Without it, the coach uses words alone. */
  Piece?: ComponentType<PieceProps<Scene>>;
  /** The cell that a move is played on, for a review to point at. */
  cellOf?(move: string): string;
  Emblem: ComponentType;
  Rules: ComponentType;
  /** The game's own settings, for the menu. */
  Settings?: ComponentType;
}

// biome-ignore lint/suspicious/noExplicitAny: the screens pass these along without looking inside.
export type AnyGameUi = GameUi<any, any, any>;

/** A game's entry in Python's catalogue, with its UI. */
export interface Game extends Listing {
  ui: AnyGameUi;
}

export function otherSide(side: Side): Side {
  return side === "jade" ? "garnet" : "jade";
}
