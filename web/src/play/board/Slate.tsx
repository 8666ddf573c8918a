import type { ComponentChildren } from "preact";
import { cellName } from "./cells";
import "./slate.css";

/** The flat board's stone frame, with its files and ranks. */
export function Slate({ size, children }: { size: number; children: ComponentChildren }) {
  const lines = Array.from({ length: size }, (_, index) => index);
  return (
    <div class="slate" style={{ "--size": size }}>
      <div class="slate-ranks" aria-hidden="true">
        {lines.map((index) => (
          <span key={index}>{size - index}</span>
        ))}
      </div>
      <div class="slate-files" aria-hidden="true">
        {lines.map((index) => (
          <span key={index}>{cellName(index, 0)[0]}</span>
        ))}
      </div>
      <div class="slate-field">{children}</div>
    </div>
  );
}
