import { type Signal, signal } from "@preact/signals";
import { read, watchAll, write } from "./storage";

const settings = new Map<string, Signal<unknown>>();

/**
 * A setting that follows storage, so that an import or another tab changes it at once. A missing or
 * invalid stored value falls back to the first option.
 */
export function preference<const T>(name: string, options: readonly [T, ...T[]]): Signal<T> {
  const known = settings.get(name);
  if (known) return known as Signal<T>;
  const key = `preference.${name}`;
  const stored = () => options.find((option) => JSON.stringify(option) === read(key)) ?? options[0];
  const setting = signal<T>(stored());
  setting.subscribe((value) => {
    if (value !== stored()) write(key, JSON.stringify(value));
  });
  watchAll((changed) => {
    if (changed === key) setting.value = stored();
  });
  settings.set(name, setting);
  return setting;
}

export const muted = preference("muted", [false, true]);

const motionQuery = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether the system's reduced-motion setting is on. */
export const reducedMotion = signal(motionQuery.matches);
motionQuery.addEventListener("change", () => {
  reducedMotion.value = motionQuery.matches;
});
