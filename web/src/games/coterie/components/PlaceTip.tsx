import type { Input } from "../model/input";
import "./place-tip.css";

/** On a tile that a hint has put over its cell, which would otherwise look placed. */
export function PlaceTip({ input, cell }: { input: Input; cell: string }) {
  if (!input.hinted || input.cell !== cell) return null;
  const touch = matchMedia("(pointer: coarse)").matches;
  return (
    <span class="place-tip" aria-hidden="true">
      <b>{touch ? "Tap to place" : "Click to place"}</b>
      <b>{touch ? "Tap" : "Click"}</b>
    </span>
  );
}
