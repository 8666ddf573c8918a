import type { CSSProperties } from "preact";
import { Box2, Vector2 } from "three";

/** The minimum size of a touch target, and the width of its focus outline, in pixels. */
const TARGET = 44;
const RIM = 3;

/** Styles that give an element of class `cover` the shape of a convex outline, in pixels. */
export function coverStyle(outline: Vector2[], least = TARGET): CSSProperties {
  const box = new Box2().setFromPoints(outline);
  const [centre, drawn] = [box.getCenter(new Vector2()), box.getSize(new Vector2())];
  const size = drawn.clone().max(new Vector2(least, least));
  const loop = (inset: number) =>
    [...outline, ...outline.slice(0, 1)].map((point) => {
      const { x, y } = point
        .clone()
        .sub(centre)
        .divide(drawn)
        .multiply(size.clone().subScalar(2 * inset))
        .addScaledVector(size, 0.5);
      return `${x.toFixed(1)}px ${y.toFixed(1)}px`;
    });
  return {
    left: `${centre.x - size.x / 2}px`,
    top: `${centre.y - size.y / 2}px`,
    width: `${size.x}px`,
    height: `${size.y}px`,
    "--shape": `polygon(${loop(0)})`,
    "--rim": `polygon(evenodd, ${loop(0)}, ${loop(RIM)})`,
  };
}
