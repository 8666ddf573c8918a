import { createContext } from "preact";
import { useContext } from "preact/hooks";
import "./cell-mark.css";

export interface MarkedCell {
  cell: string;
  tone: "mistake" | "good";
  label: string;
}

/** Lets a screen point at one cell of any board, flat or 3D. */
export const Marked = createContext<MarkedCell | undefined>(undefined);

export function CellMark({ cell }: { cell: string }) {
  const marked = useContext(Marked);
  return marked?.cell === cell ? (
    <span class="cell-mark" data-tone={marked.tone}>
      <span class={marked.tone === "good" ? "unseen" : undefined}>{marked.label}</span>
    </span>
  ) : null;
}
