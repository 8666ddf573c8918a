// What a game gives the screens. A kit knows geometry and input, and no rule.

import type { ComponentType } from "preact";
import type { Listing } from "../../platform/api/catalogue.gen";
import type { Frame } from "../../platform/api/messages.gen";

export type Side = Frame["to_move"];
export type FrameOf<Scene> = Frame & { scene: Scene };

/** What is being chosen. The element with this `data-mode` takes the keyboard's focus. */
export type InputMode = "piece" | "cell" | "aim";

/** The stages of making a move. It touches no DOM, and drives the flat board and the table alike. */
export interface InputStateMachine<Scene, Input, Action> {
  idle: Input;
  /** What Escape and a right-click do. */
  back: Action;
  /** The next input, and the move if this action commits one. */
  step(scene: Scene, input: Input, action: Action): { input: Input; move?: string };
  key(scene: Scene, input: Input, key: string): Action | undefined;
  /** The input that shows a legal move, all but made. */
  show(scene: Scene, move: string): Input;
  mode(input: Input): InputMode;
  /** What to do next, or what the move being aimed would do. */
  advice(scene: Scene, input: Input): string;
}

export interface BoardProps<Scene, Input, Action> {
  frame: FrameOf<Scene>;
  input: Input;
  /** The game is only looked at, so the board needs no room for controls. It never changes. */
  watching?: boolean;
  act(action: Action): void;
  /** To be called once a frame has been shown in full. The opponent and the ending wait for it. */
  onSettled(): void;
}

export interface GameUi<Scene, Input, Action> {
  inputMachine: InputStateMachine<Scene, Input, Action>;
  Flat: ComponentType<BoardProps<Scene, Input, Action>>;
  /** The 3D table, fetched when it is first wanted because it brings three.js with it. */
  loadTable?(): Promise<ComponentType<BoardProps<Scene, Input, Action>>>;
  Emblem: ComponentType;
  Rules: ComponentType;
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
