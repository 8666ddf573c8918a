/**
 * The display face at a size in pixels, for a canvas. A canvas cannot ask for lining numerals, and
 * this face has no others.
 */
export function canvasFont(pixels: number): string {
  const family = getComputedStyle(document.documentElement).getPropertyValue("--font-display");
  return `600 ${pixels}px ${family}`;
}

/** Resolves once a canvas can draw in the display face, or must do without it. */
export async function loadCanvasFont(): Promise<void> {
  await document.fonts.load(canvasFont(16)).catch(() => {});
}
