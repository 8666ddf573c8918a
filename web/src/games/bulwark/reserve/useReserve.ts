import { useState } from "preact/hooks";
import { type FrameOf, otherSide, type Side } from "../../../play/board/gameUi";
import type { Threat } from "../components/Marks";
import { nearSide } from "../model/describe";
import type { Input } from "../model/input";
import type { BulwarkScene } from "../model/scene.gen";
import { attackers, breakable } from "../model/threats";
import { warnings } from "../model/warnings";

export interface ReserveState {
  /** Whose units are listed. */
  side: Side;
  /** The place in that list of the unit that is pressed. */
  pressed?: number;
  /** The places of the units that the strike being aimed leaves with something to break. */
  dangerous: Set<number>;
  /** The marks for the board, by cell. */
  threats: Record<string, Threat>;
  press(place?: number): void;
  changeSide(): void;
}

/** What the Reserve shows, and the threat marks that go with it. */
export function useReserve(frame: FrameOf<BulwarkScene>, input: Input): ReserveState {
  const { scene } = frame;
  // Each turn starts with the other side's units, which are the ones to fear.
  const turn = `${frame.deal} ${frame.ply}`;
  const [switchedOn, setSwitchedOn] = useState<string>();
  const showsNear = switchedOn === turn;
  const side = showsNear ? nearSide(frame) : otherSide(nearSide(frame));

  // A press lasts until the position or the aim changes.
  const moment = JSON.stringify([turn, side, input]);
  const [press, setPress] = useState<{ moment: string; place?: number }>();
  if (press && press.moment !== moment) setPress(undefined);
  const pressed = press?.moment === moment ? press.place : undefined;

  const warned = warnings(scene, input);
  const marks: [string, Threat][] =
    pressed === undefined
      ? Object.entries(warned).map(([cell, places]) => [cell, places.length])
      : breakable(attackers(scene, input, side), pressed).map((cell) => [cell, "pressed"]);
  return {
    side,
    pressed,
    dangerous: new Set(showsNear ? [] : Object.values(warned).flat()),
    threats: Object.fromEntries(marks),
    press: (place) => setPress({ moment, place }),
    changeSide: () => setSwitchedOn(showsNear ? undefined : turn),
  };
}
