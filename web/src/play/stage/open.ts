// Creates and disposes of a stage, and handles missing WebGL and a lost context.

import { giveUp, quality, stepDown, type Tier } from "./render/quality";
import { Stage } from "./stage";

/** How long to wait for a lost WebGL context, in milliseconds while the page is visible. */
const GRACE = 3000;

function inSoftware(context: WebGL2RenderingContext): boolean {
  const details = context.getExtension("WEBGL_debug_renderer_info");
  const name = context.getParameter(details?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER);
  return /swiftshader|llvmpipe|software|basic render/i.test(name);
}

/**
 * Puts a stage behind the page until `signal` aborts. Returns undefined when falling back to
 * another tier or the flat board. `onRestored` must create a new stage, because a lost context
 * loses its textures.
 */
export function openStage(tier: Tier, signal: AbortSignal, onRestored: () => void) {
  const canvas = document.createElement("canvas");
  const context = canvas.getContext("webgl2", { alpha: false, antialias: true });
  if (!context) {
    giveUp("This browser cannot draw the table");
    return undefined;
  }
  const automatic = () => quality.value === "auto";
  if (automatic() && tier !== "low" && inSoftware(context)) {
    context.getExtension("WEBGL_lose_context")?.loseContext();
    stepDown("low");
    return undefined;
  }

  const stage = new Stage(canvas, context, tier, () => automatic() && stepDown());
  canvas.className = "stage";
  canvas.ariaHidden = "true";
  canvas.dataset.tier = tier;
  document.body.append(canvas);

  let timer = 0;
  function checkSight() {
    const lost = context?.isContextLost();
    if (lost || document.hidden) stage.motion.finish();
    if (lost) canvas.style.visibility = "hidden";
    clearTimeout(timer);
    if (!lost || document.hidden) return;
    timer = window.setTimeout(() => giveUp("The browser stopped drawing the table"), GRACE);
  }
  document.addEventListener("visibilitychange", checkSight, { signal });
  canvas.addEventListener("webglcontextlost", checkSight, { signal });
  canvas.addEventListener("webglcontextrestored", onRestored, { signal });
  signal.addEventListener("abort", () => {
    clearTimeout(timer);
    stage.dispose();
    canvas.remove();
  });
  return stage;
}
