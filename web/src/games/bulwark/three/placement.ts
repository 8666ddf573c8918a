// The timeline of one move: the plinth lands, the strike travels, and crystals crack or break.

import { play } from "../../../platform/sound/player";
import { arc, easeIn, easeOut, type Timeline } from "../../../play/stage/animation/timeline";
import { blows, impactSound, SHOT_SOUNDS } from "../model/describe";
import type { Tablet, Volley } from "../model/scene.gen";
import { heading } from "./layout/pose";
import type { Piece } from "./meshes/pieces";

/** Each kind of strike's travel time, which matches the moment of impact in its sound. */
const TRAVEL = { melee: 110, straight: 300, lob: 500 };
const WIND_UP = 220;
/** A move that the player did not aim falls from higher, and shows its aim before it strikes. */
const PACES = {
  aimed: { height: 0.05, fall: 130, pause: 60 },
  unseen: { height: 1.5, fall: 480, pause: 600 },
};
export const HOVER = PACES.aimed.height;

export interface Placement {
  volley: Volley;
  shot: Tablet["shot"];
  pace: keyof typeof PACES;
  /** The pieces after the move. The timeline rewinds them, and then animates them forward. */
  pieces: Map<string, Piece>;
  hurtBefore(cell: string): number;
  /** Progress values from 0 to 1. Each effect is drawn only while its value is in between. */
  progress: { landing: number; flight: number; impact: number };
  landed(): void;
  struck(): void;
  /** Called once the broken crystals have begun to fly apart. */
  broken(): void;
}

export function writePlacement(timeline: Timeline, placement: Placement): void {
  const { volley, shot, pieces, progress } = placement;
  const { height, fall, pause } = PACES[placement.pace];
  const striker = pieces.get(volley.cell) as Piece;
  const run = (part: keyof typeof progress, start: number, length: number) =>
    timeline.span(start, length, (t) => {
      progress[part] = t;
    });

  striker.lift = height;
  timeline.span(0, fall, (t) => {
    striker.lift = height * (1 - easeIn(t));
  });
  timeline.sound(fall, () => play("plinth")).at(fall, placement.landed);
  run("landing", fall, 380);
  if (volley.marks.length === 0) return void timeline.at(fall, placement.struck);

  const loosed = fall + pause + WIND_UP;
  const hit = loosed + TRAVEL[shot];
  const forward = (length: number) => heading(striker.turn ?? 0, length);
  const lunge = shot === "melee" ? 0.24 : 0.05;
  timeline.span(loosed - WIND_UP, WIND_UP, (t) => {
    Object.assign(striker, { slide: forward(-0.1 * easeOut(t)), flash: 0.3 * t });
  });
  timeline.span(loosed, TRAVEL.melee, (t) => {
    striker.slide = forward(-0.1 + (0.1 + lunge) * t);
  });
  timeline.span(loosed + TRAVEL.melee, 320, (t) => {
    Object.assign(striker, { slide: forward(lunge * (1 - easeOut(t))), flash: 0.3 * (1 - t) });
  });
  timeline.sound(loosed, () => play(SHOT_SOUNDS[shot])).at(hit, placement.struck);
  run("flight", loosed, TRAVEL[shot]);
  run("impact", hit, 360);

  const hits = blows(volley);
  if (hits.length) timeline.sound(hit, () => play(impactSound(hits)));
  if (hits.some(({ breaks }) => breaks)) timeline.at(hit + 150, placement.broken);
  for (const { cell, breaks } of hits) {
    const target = pieces.get(cell) as Piece;
    const [before, after] = [placement.hurtBefore(cell), target.hurt];
    const push = target.ground.clone().sub(striker.ground).setY(0).normalize();
    Object.assign(target, { hurt: before, burst: 0 });
    timeline.span(hit, breaks ? 70 : 420, (t) => {
      target.hurt = t < 1 ? before + (after - before) * easeOut(t) : after;
      target.flash = (1 - t) ** 2;
      target.slide = push.clone().multiplyScalar(0.09 * arc(t) * Math.cos(t * 14));
    });
    if (!breaks) continue;
    timeline.span(hit + 70, 850, (t) => {
      target.burst = Math.max(t, 0.001);
    });
  }
}
