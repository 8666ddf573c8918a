import { useRef } from "preact/hooks";
import type { Vector3 } from "three";
import { type Action, facingOf, type Input } from "../model/input";

/**
 * In pixels: how far a press may move and still be a tap, and how much scrolling turns the unit
 * once.
 */
const [SLOP, NOTCH] = [14, 50];
/** The distance from the unit, in cells, within which a drag has no direction. */
const HUB = 0.22;

interface Props {
  input: Input;
  act(action: Action): void;
  /** Whether the chosen unit could stand on a cell. */
  isOpen(cell: string): boolean;
  /** From the middle of a cell to the point of the table under a pointer. */
  offset(cell: string, pointer: PointerEvent): Vector3;
}

/** Handlers that turn the unit by the wheel, or by a drag from it, its ring or any open cell. */
export function useTurning({ input, act, isOpen, offset }: Props) {
  const press = useRef<{ start: PointerEvent; cell: string; dragging: boolean }>(undefined);
  const scrolled = useRef(0);
  const release = () => {
    press.current = undefined;
  };

  return {
    onPointerDown(start: PointerEvent) {
      const target = start.target as Element;
      const pressed = target.closest<HTMLElement>("[data-cell]")?.dataset.cell;
      const onBoard = pressed || target.closest(".around");
      const cell = pressed && isOpen(pressed) ? pressed : onBoard && input.cell;
      press.current = cell && start.button === 0 ? { start, cell, dragging: false } : undefined;
    },

    onPointerMove(event: PointerEvent) {
      const drag = press.current;
      if (drag?.start.pointerId !== event.pointerId) return;
      if (event.buttons === 0) return release();
      const { start, cell } = drag;
      if (!drag.dragging) {
        if (Math.hypot(event.clientX - start.clientX, event.clientY - start.clientY) < SLOP) return;
        drag.dragging = true;
        // The click that ends the drag now goes to the overlay, and presses no cell.
        (event.currentTarget as Element).setPointerCapture(event.pointerId);
        act({ type: "cell", cell });
      }
      const { x, z } = offset(cell, event);
      if (Math.hypot(x, z) > HUB) act({ type: "face", facing: facingOf(x, -z) });
    },

    onPointerUp: release,
    onPointerCancel: release,

    onWheel(event: WheelEvent) {
      const inDialog = (event.target as Element).closest("dialog");
      if (input.cell === null || event.ctrlKey || inDialog) return;
      event.preventDefault();
      scrolled.current += event.deltaMode === 0 ? event.deltaY : Math.sign(event.deltaY) * NOTCH;
      if (Math.abs(scrolled.current) < NOTCH) return;
      act({ type: "turn", by: Math.sign(scrolled.current) });
      scrolled.current = 0;
    },
  };
}
