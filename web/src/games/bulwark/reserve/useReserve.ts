import { useLayoutEffect, useState } from "preact/hooks";
import { type FrameOf, otherSide, type Side } from "../../../play/board/gameUi";
import { nearSide } from "../model/describe";
import { chosenUnit, type Input } from "../model/input";
import type { BulwarkScene } from "../model/scene.gen";
import { breakable, type Threat, threatsBy, unitsByOrigin } from "../model/threats";
import { showsThreats, warnings } from "../model/warnings";

/** What could break the crystal that was pressed. */
export interface Attack {
  target: string;
  victim: { side: Side; unit: string };
  /** Every unit that could. */
  threats: Threat[];
  /** One of them, if the player has singled it out. */
  only?: Threat;
  /** By cell: the unit to draw there. */
  units: Record<string, string>;
}

/** A press on a unit of the Reserve, on a crystal, or on one and then the other. */
interface Question {
  /** The side whose units are asked about. */
  side: Side;
  place?: number;
  target?: string;
}

export interface ReserveState {
  /** Whose units are listed. */
  side: Side;
  /** Whether a press is being answered, which takes the move's own marks off the board. */
  asking: boolean;
  /** The place in the list of the unit that is pressed. */
  pressed?: number;
  attack?: Attack;
  /** The cells that have the threat mark. */
  threatened: string[];
  /** Presses a unit. Without one, it shows all that threaten the pressed crystal. */
  pressUnit(place?: number): void;
  /** Returns whether the press was about a threat, and so is no part of the move. */
  pressCell(cell: string): boolean;
  close(): void;
  changeSide(): void;
}

/** What the Reserve shows, and the threats that the board shows with it. */
export function useReserve(frame: FrameOf<BulwarkScene>, input: Input): ReserveState {
  const { scene } = frame;
  const near = nearSide(frame);
  // Each turn starts with the other side's units, which are the ones to fear.
  const turn = `${frame.deal} ${frame.ply}`;
  const [switchedOn, setSwitchedOn] = useState<string>();
  const listed = switchedOn === turn ? near : otherSide(near);

  // A question lasts until the position or the aim changes.
  const moment = JSON.stringify([turn, listed, input]);
  const [asked, setAsked] = useState<Question & { moment: string }>();
  if (asked && asked.moment !== moment) setAsked(undefined);
  const question = asked?.moment === moment ? asked : undefined;
  const close = () => setAsked(undefined);
  useEscape(question && close);

  const { side = listed, place, target } = question ?? {};
  const map = question ? threatsBy(scene, input, side) : warnings(scene, input);
  const victimOn = (cell: string) =>
    scene.board[cell] ?? { side: near, unit: chosenUnit(scene, input) ?? "" };

  function attackOn(target: string): Attack {
    const threats = map[target] ?? [];
    const only = threats.find((threat) => threat.place === place);
    const units = unitsByOrigin(only ? [only] : threats);
    return { target, victim: victimOn(target), threats, only, units };
  }

  function pressCell(cell: string): boolean {
    const striker = otherSide(victimOn(cell).side);
    // While a unit is being aimed, a press on an enemy turns the unit towards it.
    const turns = input.cell !== null && striker === near;
    const threatened = !turns && showsThreats.value && cell in threatsBy(scene, input, striker);
    const kept = !target && striker === side ? place : undefined;
    const asks = threatened && cell !== target;
    setAsked(asks ? { moment, side: striker, place: kept, target: cell } : undefined);
    return threatened;
  }

  return {
    side,
    asking: question !== undefined,
    pressed: place,
    attack: target ? attackOn(target) : undefined,
    threatened: target ? [target] : place === undefined ? Object.keys(map) : breakable(map, place),
    pressUnit: (place) => setAsked({ moment, side, place, target }),
    pressCell,
    close,
    changeSide: () => setSwitchedOn(listed === near ? undefined : turn),
  };
}

/** While there is something to close, Escape closes it and does not take back a step of the move. */
function useEscape(close: (() => void) | undefined): void {
  useLayoutEffect(() => {
    if (!close) return undefined;
    function onKeyDown(event: KeyboardEvent) {
      if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
      event.stopPropagation();
      close?.();
    }
    addEventListener("keydown", onKeyDown, true);
    return () => removeEventListener("keydown", onKeyDown, true);
  }, [close !== undefined]);
}
