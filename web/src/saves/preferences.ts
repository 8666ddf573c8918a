import { type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import { declare } from "../platform/storage/documents";
import { addMissing } from "./merging";

const preferences = declare({
  key: "preference.",
  schema: v.unknown(),
  backup: addMissing(["setting", "settings"]),
});

const signals = new Map<string, Signal<unknown>>();

/**
 * A setting that follows storage, so that an import or another tab changes it at once. A missing or
 * invalid stored value falls back to the first option.
 */
export function preference<const T>(name: string, options: readonly [T, ...T[]]): Signal<T> {
  const known = signals.get(name);
  if (known) return known as Signal<T>;
  const doc = preferences.at(name);
  const stored = () => options.find((option) => option === doc.read()) ?? options[0];
  const setting = signal<T>(stored());
  setting.subscribe((value) => {
    if (value !== stored()) doc.write(value);
  });
  preferences.watch((changed) => {
    if (changed === name) setting.value = stored();
  });
  signals.set(name, setting);
  return setting;
}

export const muted = preference("muted", [false, true]);
