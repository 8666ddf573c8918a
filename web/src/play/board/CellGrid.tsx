import type { ComponentChildren, CSSProperties } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { CellMark } from "./CellMark";
import { cellByKey, cellNames } from "./cells";

export interface CellLook {
  /** Describes the cell's contents to a screen reader. */
  label: string;
  class?: string;
  style?: CSSProperties;
  /** Visual content only. Mark any text in it `aria-hidden`. */
  content?: ComponentChildren;
}

interface Props {
  size: number;
  class?: string;
  /** The cell of the move being previewed. The keyboard's cursor follows it. */
  previewed?: string | null;
  look(cell: string): CellLook;
  /** `byTouch` is true for a touch or a pen, which cannot preview by hovering. */
  onPress(cell: string, byTouch: boolean): void;
  /**
   * Called when the mouse or keyboard focus enters a cell, and with null when it leaves the board.
   */
  onPoint?(cell: string | null): void;
}

/** The board's cells as buttons. The grid is one tab stop, and arrow keys move within it. */
export function CellGrid({ size, class: className, previewed, look, onPress, onPoint }: Props) {
  const names = cellNames(size);
  const [visited, setVisited] = useState(names[size + 1]);
  const cursor = previewed ?? visited;
  const grid = useRef<HTMLFieldSetElement>(null);
  const touched = useRef(false);

  const focusCell = (cell: string) =>
    grid.current?.querySelector<HTMLElement>(`[data-cell="${cell}"]`)?.focus();

  // Enter plays the cell that has the focus, which must be the one that the preview shows.
  useLayoutEffect(() => {
    if (previewed && grid.current?.contains(document.activeElement)) focusCell(previewed);
  }, [previewed]);

  function moveFocus(event: KeyboardEvent, from: string) {
    touched.current = false;
    const next = cellByKey(from, event.key, size);
    if (!next) return;
    event.preventDefault();
    event.stopPropagation();
    focusCell(next);
  }

  return (
    <fieldset
      ref={grid}
      class={className}
      style={{ "--size": size }}
      aria-label="Board. The arrow keys move between cells."
      onPointerLeave={(event) => event.pointerType === "mouse" && onPoint?.(null)}
    >
      {names.map((cell) => {
        const { label, content, ...attributes } = look(cell);
        return (
          <button
            {...attributes}
            key={cell}
            type="button"
            data-cell={cell}
            data-mode={cell === cursor ? "cell" : undefined}
            tabIndex={cell === cursor ? 0 : -1}
            onPointerDown={(event) => {
              touched.current = event.pointerType !== "mouse";
            }}
            onPointerEnter={(event) => event.pointerType === "mouse" && onPoint?.(cell)}
            onFocus={(event) => {
              setVisited(cell);
              if (event.currentTarget.matches(":focus-visible")) onPoint?.(cell);
            }}
            onKeyDown={(event) => moveFocus(event, cell)}
            onClick={() => onPress(cell, touched.current)}
          >
            <span class="unseen">{`${cell}: ${label}`}</span>
            {content}
            <CellMark cell={cell} />
          </button>
        );
      })}
    </fieldset>
  );
}
