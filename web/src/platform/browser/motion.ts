import { signal } from "@preact/signals";

const query = matchMedia("(prefers-reduced-motion: reduce)");

/** Whether the system's reduced-motion setting is on. */
export const reducedMotion = signal(query.matches);
query.addEventListener("change", () => {
  reducedMotion.value = query.matches;
});
