// Holds the state of Bulwark's 3D scene, and redraws all of it on each animation frame.

import { signal } from "@preact/signals";
import { Color, Group, Vector3 } from "three";
import { play } from "../../../platform/sound/player";
import type { FrameOf, Points } from "../../../play/board/gameUi";
import type { Transition } from "../../../play/board/transition";
import { easeOut, type Timeline } from "../../../play/stage/animation/timeline";
import { square } from "../../../play/stage/board";
import { Batch } from "../../../play/stage/render/batch";
import type { Shot, Size } from "../../../play/stage/render/camera";
import type { Stage } from "../../../play/stage/stage";
import type { Director } from "../../../play/stage/useTable";
import { blows, hasFacing, lastPoints, nearSide } from "../model/describe";
import { aims, chosenUnit, currentAim, type Input, inputMachine, SIZE } from "../model/input";
import type { BulwarkScene, Mark, SceneCrystal } from "../model/scene.gen";
import type { Shown } from "../overlay/CellMarks";
import { Hands } from "./layout/hands";
import { type Layout, layOut, PITCH } from "./layout/layout";
import { EIGHTH, eased } from "./layout/pose";
import { Crystals } from "./meshes/crystals";
import { Flights, type Path } from "./meshes/flights";
import { Ground } from "./meshes/ground";
import { Markings } from "./meshes/markings";
import { type Piece, Pieces } from "./meshes/pieces";
import { Tabletop } from "./meshes/tabletop";
import { Tablets } from "./meshes/tablets";
import { HOVER, writePlacement } from "./placement";

type Frame = FrameOf<BulwarkScene>;

const hurtOf = (crystal?: { health: number; full: number }) =>
  crystal ? 1 - crystal.health / crystal.full : 0;
const underWay = (progress: number) => progress > 0 && progress < 1;

export class BulwarkDirector implements Director<BulwarkScene, Input> {
  readonly labels = signal<Shown>({ board: {}, marks: [], past: true });
  readonly ground: Ground;
  readonly tabletop = new Tabletop();
  layout!: Layout;

  private readonly things = new Group();
  private readonly markings = new Markings();
  private readonly pieces: Pieces;
  private readonly tablets: Tablets;
  private readonly flights: Flights;
  private readonly hands = new Hands();
  private readonly progress = { landing: 0, flight: 0, impact: 0 };
  private onBoard = new Map<string, Piece>();
  private scene: BulwarkScene | undefined;
  private input = inputMachine.idle;
  /** The unit that is being aimed. */
  private held: Piece | undefined;
  private pointed: string | null = null;
  /** Whether a threat is being shown, in place of the move's own marks. */
  private asking = false;
  /** Whether the final move has been shown, after which the board may fill the surface. */
  private ended = false;

  constructor(
    private readonly stage: Stage,
    private readonly watched: boolean,
  ) {
    const crystals = new Crystals(stage.camera.position);
    this.ground = new Ground(stage);
    this.pieces = new Pieces(stage, crystals);
    this.tablets = new Tablets(stage, crystals);
    this.flights = new Flights(crystals);
    this.things.add(crystals, this.pieces, this.tablets, this.flights, this.markings);
    stage.scene.add(this.ground, this.things);
    stage.beforeDraw.push(() => this.draw());
  }

  shot(room: Size, frame: Frame): Shot {
    this.layout = layOut(room, {
      ended: this.ended && frame.phase === "over",
      watched: this.watched,
      hasReserve: !frame.scene.hides?.includes("reserve"),
    });
    const { board, pitch } = this.layout;
    const right = room.width - board.left - board.width;
    const bottom = room.height - board.top - board.height;
    const insets = { left: board.left, top: board.top, right, bottom };
    const slanted = pitch === PITCH.slanted;
    // Seen from almost straight above, crystals overlap the border and need no extra space.
    const whole = this.ground.board.bounds(slanted ? 0.95 : 0);
    const points = this.layout.cramped ? square(new Vector3(), SIZE + 0.04) : whole;
    const shot = { points, pitch, distance: slanted ? 17 : 30, insets };
    this.tabletop.seeThrough(shot, room);
    this.stage.motion.move(this.ease);
    return shot;
  }

  show(frame: Frame, how: Transition, timeline: Timeline, onScore: (points: Points) => void): void {
    const { scene, phase } = frame;
    const before = this.scene?.board ?? {};
    const { board, last } = scene;
    const aimed = this.held && this.input.cell === last?.cell;
    [this.scene, this.input, this.held, this.ended] = [scene, inputMachine.idle, undefined, false];
    this.ground.raise(scene.high_ground);
    this.onBoard = new Map(
      Object.entries(board).map(([cell, crystal]) => [cell, this.piece(scene, cell, crystal)]),
    );
    if (how === "deal") this.hands.held = [];
    this.hands.take(scene, nearSide(frame), how === "move");

    const struck = () => {
      this.labels.value = { board, marks: blows(last), past: true };
    };
    if (how === "move" && last) {
      this.labels.value = { board: before, marks: aimed ? last.marks : [], past: false };
      const placed = { ...before, [last.cell]: board[last.cell] as SceneCrystal };
      writePlacement(timeline, {
        volley: last,
        shot: scene.tablets[last.unit]?.shot ?? "melee",
        pace: aimed ? "aimed" : "unseen",
        pieces: this.onBoard,
        hurtBefore: (cell) => hurtOf(before[cell]),
        progress: this.progress,
        landed: () => {
          this.labels.value = { board: placed, marks: last.marks, past: false };
        },
        struck,
        broken: () => onScore(lastPoints(scene)),
      });
    } else {
      struck();
      // The tablets slide in by themselves. The timeline only waits for them.
      if (how === "deal") timeline.sound(0, () => play("deal")).at(500, struck);
      else this.ease(Infinity);
    }
    timeline.at(timeline.length, () => {
      this.ended = phase === "over";
    });
  }

  aim({ scene }: Frame, input: Input): void {
    this.input = input;
    const unit = chosenUnit(scene, input);
    if (unit && input.cell && scene.holder) {
      const crystal = { side: scene.holder, unit, health: 1, full: 1, facing: input.facing };
      const piece = this.piece(scene, input.cell, crystal);
      const turn = piece.turn === null ? null : (this.held?.turn ?? piece.turn);
      this.held = { ...piece, turn, lift: HOVER };
    } else {
      this.held = undefined;
    }
    this.stage.motion.move(this.ease);
  }

  /** Lights the cell under the mouse, if the chosen unit could stand there. */
  point(cell: string | null): void {
    this.pointed = cell;
    if (this.input.slot !== null) this.stage.motion.redraw();
  }

  setAsking(asking: boolean): void {
    if (asking === this.asking) return;
    this.asking = asking;
    this.stage.motion.redraw();
  }

  private piece(
    scene: BulwarkScene,
    cell: string,
    crystal: Omit<SceneCrystal, "label" | "point">,
  ): Piece {
    const { side, unit, facing, health } = crystal;
    const turn = hasFacing(scene, unit) ? facing * EIGHTH : null;
    const burst = Number(health === 0);
    return { side, unit, turn, ground: this.ground.at(cell), hurt: hurtOf(crystal), burst };
  }

  private readonly ease = (milliseconds: number): boolean => {
    const { held, input } = this;
    const sliding = this.hands.slide(milliseconds, this.layout, input);
    if (!held || held.turn === null) return sliding;
    const goal = input.facing * EIGHTH;
    const laps = Math.round((held.turn - goal) / (2 * Math.PI));
    held.turn = eased(held.turn - laps * 2 * Math.PI, goal, 1.5 * milliseconds, 0.01);
    return sliding || held.turn !== goal;
  };

  private draw(): void {
    this.things.traverse((thing) => thing instanceof Batch && thing.empty());
    if (!this.scene) return;
    for (const piece of this.onBoard.values()) this.pieces.put(piece);
    if (this.held) this.pieces.put(this.held);
    for (const { side, face, slot, now } of this.hands.held) {
      if (now) this.tablets.put({ side, face, slot, lift: now.lift, ...this.tabletop.place(now) });
    }
    this.drawMarks(this.scene);
    this.drawVolley(this.scene);
  }

  private drawMarks(scene: BulwarkScene): void {
    const { ground, markings, input, held } = this;
    if (held) markings.ring(held.ground);
    if (this.asking) return;
    const last = this.labels.peek();
    const choosing = input.slot !== null;
    const marks = currentAim(scene, input)?.marks ?? (choosing || last.past ? [] : last.marks);
    for (const { cell, hits, blocked_by } of marks) {
      markings.frame(ground.at(cell), hits);
      if (blocked_by) markings.frame(ground.at(blocked_by), "wall", 0.7);
    }
    if (scene.last && !choosing) markings.frame(ground.at(scene.last.cell), "last");
    const { pointed } = this;
    if (pointed && pointed !== input.cell && aims(scene, { ...input, cell: pointed }).length) {
      markings.frame(ground.at(pointed), "pointed");
    }
    if (!held || !input.cell) return;
    const landing = marks.filter(({ hits, blocked_by }) => hits !== "nothing" || blocked_by);
    for (const path of this.paths(scene, held.unit, input.cell, landing)) {
      this.flights.drawPreview(path);
    }
  }

  private drawVolley(scene: BulwarkScene): void {
    const { last } = scene;
    if (!last) return;
    const { landing, flight, impact } = this.progress;
    if (underWay(landing)) {
      const dust = new Color(0.7, 0.62, 0.5).multiplyScalar(1 - landing);
      this.markings.circle(this.ground.at(last.cell), 0.45 + 0.35 * easeOut(landing), dust);
    }
    for (const path of this.paths(scene, last.unit, last.cell, last.marks)) {
      if (underWay(flight)) this.flights.fly(path, last.side, flight);
      if (underWay(impact)) this.flights.strike(path, last.side, impact);
    }
  }

  private paths(scene: BulwarkScene, unit: string, cell: string, marks: Mark[]): Path[] {
    return marks.map((mark) => ({
      shot: scene.tablets[unit]?.shot ?? "melee",
      from: this.ground.at(cell),
      to: this.ground.at(mark.blocked_by ?? mark.cell),
      blocked: mark.blocked_by !== null,
    }));
  }
}
