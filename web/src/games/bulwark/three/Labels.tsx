import type { ComponentChildren, CSSProperties } from "preact";
import { cellNames } from "../../../play/board/cells";
import { SIZE } from "../model/input";
import type { BulwarkScene } from "../model/scene.gen";
import "./labels.css";

interface Props {
  board: BulwarkScene["board"];
  place(cell: string): CSSProperties;
  marks(cell: string): ComponentChildren;
  /** The cell of the unit that is being aimed. */
  aimed: string | null;
  /** The cell whose crystal is to be named. */
  pointed: string | null;
}

/** Lays each cell's marks over the canvas, as elements, so that they stay sharp. */
export function Labels({ board, place, marks, aimed, pointed }: Props) {
  return (
    <div class="labels" aria-hidden="true">
      {cellNames(SIZE).map((cell) => {
        const crystal = board[cell];
        return (
          <div
            key={cell}
            data-over={cell}
            class={cell === aimed ? "aimed" : undefined}
            style={place(cell)}
          >
            {marks(cell)}
            {crystal && cell === pointed && (
              <span class="name">
                {crystal.health ? `${crystal.unit} ${crystal.health}/${crystal.full}` : "rubble"}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
