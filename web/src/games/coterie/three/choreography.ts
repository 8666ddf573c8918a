// Coterie's animations. Times are in milliseconds.

import { Vector3 } from "three";
import { bell, play } from "../../../platform/sound/player";
import { otherSide, type Points } from "../../../play/board/gameUi";
import { arc, easeIn, easeInOut, easeOut, Timeline } from "../../../play/stage/animation/timeline";
import { flipPoints, STAGGER, waveBrightness, waveLength } from "../model/cascade";
import type { Capture, Cascade } from "../model/scene.gen";
import { facing, type Piece, type Pose } from "./piece";

const CARRY = 420;
const DROP = 130;
const SETTLE = 200;
const CHALLENGE = 340;
const FLIP = 560;
const WEAR = 620;
/** How far into the `flip` sound its tile lands. */
const FLIP_SOUND = 115;
/** How high a tile is held over its cell. */
export const HOVER = 0.26;

/** A position that is recomputed on each frame, because the hands move if the device is rotated. */
type Place = () => Pose;

const above = (pose: Pose, height: number): Pose => ({
  ...pose,
  at: pose.at.clone().setY(pose.at.y + height),
});

/** Moves a piece from its current position, in an arc of this `height`. */
export function carry(
  timeline: Timeline,
  piece: Piece,
  to: Place,
  { start = 0, length = 300, height = 0.45, ease = easeInOut } = {},
): void {
  const from = piece.pose();
  piece.flying = true;
  timeline.span(start, length, (progress) => {
    piece.blend(from, to(), ease(progress));
    piece.at.y += height * arc(progress);
    piece.lean.multiplyScalar(1 - progress);
    piece.flying = progress < 1;
  });
}

/** Each tile slides in from beyond its hand. */
export function deal(timeline: Timeline, pieces: Piece[], placeOf: (piece: Piece) => Pose): void {
  timeline.sound(0, () => play("deal"));
  for (const piece of pieces) {
    const { at, scale } = placeOf(piece);
    const away =
      Math.abs(at.x) > Math.abs(at.z) ? new Vector3(at.x, 0, 0) : new Vector3(0, 0, at.z);
    piece.blend(piece, { at: away.setLength(6).add(at), scale, spin: piece.id % 2 ? 1.2 : -1.2 });
    const timing = { start: (piece.id % 8) * 55, length: 480, height: 0.2, ease: easeOut };
    carry(timeline, piece, () => placeOf(piece), timing);
  }
}

/** A landing: the piece bounces a little, rocks, and stops. */
function thud(timeline: Timeline, piece: Piece, start: number, way: Vector3): void {
  timeline.span(start, SETTLE, (progress) => {
    piece.nudge.y = 0.035 * arc(Math.min(1, progress * 2));
    piece.lean.copy(way).setLength(0.09 * Math.sin(progress * 3 * Math.PI) * (1 - progress));
  });
}

/** Moves a piece over its cell and drops it. Returns the time at which it comes to rest. */
function land(timeline: Timeline, piece: Piece, cell: Pose): number {
  const over = above(cell, HOVER);
  const distance = piece.at.distanceTo(over.at);
  const length = Math.min(CARRY, distance * 260);
  carry(timeline, piece, () => over, { length, height: Math.min(0.6, distance * 0.2) });
  timeline.span(length, DROP, (progress) => {
    piece.blend(over, cell, easeIn(progress));
    piece.flying = progress < 1;
  });
  const impact = length + DROP;
  timeline.sound(impact, () => play("knock"));
  thud(timeline, piece, impact, new Vector3(0.6, 0, 1));
  timeline.span(impact, 2 * SETTLE, (progress) => {
    piece.dust = progress;
  });
  return impact + SETTLE;
}

/** When a tile is challenged, when it leaves the board, and when it lands on its other face. */
interface Times {
  challenged: number;
  turning: number;
  turned: number;
}

/** The two notches that are compared light up, and the challenger strikes. */
function challenge(timeline: Timeline, times: Times, by: Piece, taken: Piece, way: Vector3): void {
  const notch = facing(new Vector3(), way);
  const length = times.turned - times.challenged;
  timeline.span(times.challenged, length, (progress) => {
    const time = progress * length;
    by.lit[notch] = Math.min(1, time / 120, (1 - progress) * 4);
    taken.lit[(notch + 2) % 4] = Math.max(0, Math.min(1, time / 120, (0.6 - progress) * 5));
  });
  timeline.span(times.turning - 90, 180, (progress) => {
    const reach = 0.12 * easeIn(1 - Math.abs(2 * progress - 1));
    if (way.x) by.nudge.x = way.x * reach;
    else by.nudge.z = way.z * reach;
  });
}

function flip(
  timeline: Timeline,
  { turning, turned }: Times,
  piece: Piece,
  away: Vector3,
  height: number,
) {
  const side = otherSide(piece.side);
  timeline.span(turning, turned - turning, (progress) => {
    piece.nudge.y = height * arc(progress);
    piece.flip = progress < 1 ? { progress: easeInOut(progress), away } : undefined;
    if (progress === 1) piece.side = side;
  });
  thud(timeline, piece, turned, away);
  timeline.sound(turned - FLIP_SOUND, () => play("flip"));
}

/** A coterie's ring shows from its challenge until it has fired, and then it loses its studs. */
function wear(timeline: Timeline, times: Times, fired: number, piece: Piece, { worn }: Capture) {
  const start = times.challenged;
  const length = fired + WEAR - start;
  timeline.span(start, length, (progress) => {
    piece.ring = Math.min(
      easeOut(Math.min(1, (progress * length) / CHALLENGE)),
      (1 - progress) * 5,
    );
  });
  timeline.sound(fired + WEAR / 3, () => play("wear"));
  timeline.span(fired, WEAR, (progress) => {
    piece.wear = progress < 1 ? { progress, notches: worn } : undefined;
    if (progress === 1) piece.notches = worn;
  });
}

interface Table {
  pieceOn(cell: string): Piece;
  centre(cell: string): Vector3;
  onScore(points: Points): void;
}

/**
 * Animates a whole move, wave by wave, each quicker and brighter than the last. The pieces arrive
 * in their final state, and are rewound first.
 */
export function move(timeline: Timeline, { cell, side, waves }: Cascade, table: Table): void {
  const { pieceOn, centre, onScore } = table;
  let start = land(timeline, pieceOn(cell), { at: centre(cell), scale: 1, spin: 0 });
  timeline.at(start - SETTLE, () => onScore({ [side]: 1 }));
  /** Coteries that have yet to wear. */
  let ringed: [Capture, Times][] = [];
  for (const [wave, captures] of waves.entries()) {
    const [pace, brightness] = [waveLength(wave), waveBrightness(wave)];
    const timed = captures.map((capture, index): [Capture, Times] => {
      const challenged = start + index * STAGGER;
      const turning = challenged + CHALLENGE * pace;
      return [capture, { challenged, turning, turned: turning + FLIP * pace }];
    });
    const coteries = timed.filter(([{ coterie }]) => coterie);
    const rings = wave > 0 || coteries.length > 0;
    if (rings) timeline.sound(start + CHALLENGE * pace, () => bell(wave + 1));
    for (const [{ cell: taken, by, notches, coterie }, times] of timed) {
      const piece = pieceOn(taken);
      piece.dress({ side: otherSide(side), notches, sigil: piece.sigil });
      const away = (from = cell) => centre(taken).sub(centre(from)).normalize();
      for (const from of by) challenge(timeline, times, pieceOn(from), piece, away(from));
      flip(timeline, times, piece, away(by[0]), (coterie ? 0.85 : 0.6) + 0.2 * (brightness - 1));
      timeline.at(times.turned, () => onScore(flipPoints(side)));
      if (coterie || wave > 0) flare(timeline, times.turning, 2 * FLIP * pace, piece, brightness);
    }
    // The previous wave's coteries have now fired. They wear as the next wave begins.
    const landed = Math.max(...timed.map(([, { turned }]) => turned)) + SETTLE / 2;
    for (const [each, times] of ringed) wear(timeline, times, landed, pieceOn(each.cell), each);
    const beat = ringed.length > 0 ? 0.4 * WEAR * pace : 0;
    ringed = coteries;
    start = landed + beat;
  }
  for (const [each, times] of ringed) wear(timeline, times, start, pieceOn(each.cell), each);
}

/** Sparks rise round a piece, and it lights the board. */
function flare(
  timeline: Timeline,
  start: number,
  length: number,
  piece: Piece,
  brightness: number,
) {
  timeline.span(start, length, (progress) => {
    piece.sparks = progress;
    piece.brightness = progress < 1 ? brightness : 1;
  });
}

/** The winner's tiles leap one after another, in a wave across the board. */
export function celebrate(pieces: Piece[]): Timeline {
  const timeline = new Timeline();
  for (const piece of pieces) {
    const start = 500 + 110 * (piece.at.x + piece.at.z);
    timeline.span(start, 520, (progress) => {
      piece.nudge.y = 0.4 * arc(progress);
      piece.lit.fill(0.6 * arc(progress));
    });
    timeline.span(start, 1100, (progress) => {
      piece.sparks = progress;
    });
  }
  return timeline;
}
