import { type Signal, signal } from "@preact/signals";
import { read, write } from "./storage";

const settings = new Map<string, Signal<unknown>>();

/** A setting kept in storage. A missing or invalid stored value falls back to the first option. */
export function preference<const T>(name: string, options: readonly [T, ...T[]]): Signal<T> {
  const known = settings.get(name);
  if (known) return known as Signal<T>;
  const key = `preference.${name}`;
  const saved = read(key);
  let kept = options.find((option) => JSON.stringify(option) === saved) ?? options[0];
  const setting = signal<T>(kept);
  setting.subscribe((value) => {
    if (value !== kept) write(key, JSON.stringify(value));
    kept = value;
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
