import { useLayoutEffect, useReducer } from "preact/hooks";
import type { AnyKind } from "../platform/storage/documents";
import { watch } from "../platform/storage/storage";

/**
 * Draws a component again when any tab changes a document of these kinds, or with none given, of
 * any kind. Returns the number of changes so far.
 */
export function useChanges(...kinds: AnyKind[]): number {
  const [count, changed] = useReducer<number, unknown>((before) => before + 1, 0);
  const matches = (key: string) =>
    kinds.length === 0 || kinds.some((kind) => kind.idOf(key) !== undefined);
  useLayoutEffect(() => watch((key) => matches(key) && changed(key)), []);
  return count;
}
