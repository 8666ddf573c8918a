import { useLayoutEffect, useRef } from "preact/hooks";

const SCALES = [1, 0.92, 0.85, 0.78];

/**
 * For an element of fixed height: sets its `--fit` to the largest scale at which its text fits. If
 * none does, `data-overflowing` is set too.
 */
export function useFittedText<Box extends HTMLElement>(texts: unknown[]) {
  const ref = useRef<Box>(null);
  useLayoutEffect(() => {
    const box = ref.current;
    if (!box) return undefined;
    const shrink = () => {
      box.removeAttribute("data-overflowing");
      const fits = SCALES.some((scale) => {
        box.style.setProperty("--fit", String(scale));
        return box.scrollHeight <= box.clientHeight + 1;
      });
      box.toggleAttribute("data-overflowing", !fits);
    };
    shrink();
    const listeners = new AbortController();
    addEventListener("resize", shrink, { signal: listeners.signal });
    document.fonts.addEventListener("loadingdone", shrink, { signal: listeners.signal });
    return () => listeners.abort();
  }, texts);
  return ref;
}
