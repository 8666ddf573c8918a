import type { ComponentChildren } from "preact";
import "./slate.css";

interface Props {
  /** Rows of cells, from the top. */
  rows: ComponentChildren[][];
  label: string;
}

/** A static diagram of a few cells, for the rules. */
export function Figure({ rows, label }: Props) {
  return (
    <div class="figure cells" role="img" aria-label={label} style={{ "--size": rows[0]?.length }}>
      {rows.flat().map((content, index) => (
        <div class="cell" key={index}>
          {content}
        </div>
      ))}
    </div>
  );
}
