// The solids of Bulwark. A cell is one unit wide, y is up, and a crystal faces -z.

import {
  BufferGeometry,
  ExtrudeGeometry,
  Float32BufferAttribute,
  LatheGeometry,
  Line3,
  type Shape,
  Vector2,
  Vector3,
} from "three";
import { faces, type Point, type Shard } from "../../units/shards";

const place = ([right, up, forward]: Point) => new Vector3(right, up, -forward).divideScalar(100);

/**
 * Besides the usual attributes, the crystal's shader gets three:
 * - `facet`: how far a point is from its face's edge, and which face it is on;
 * - `fromCore`: its offset from the middle of its shard, with the shard squashed to a unit sphere;
 * - `squash`: the shard's direction, with a length of the shard's width over its length.
 */
export function crystalGeometry(shards: Shard[]): BufferGeometry {
  const [positions, facets, offsets, squashes]: [number[], number[], number[], number[]] = [
    [],
    [],
    [],
    [],
  ];
  shards.forEach((shard, grain) => {
    const axis = new Line3(place(shard.from), place(shard.to));
    const [direction, centre] = [
      axis.delta(new Vector3()).normalize(),
      axis.at(0.55, new Vector3()),
    ];
    const radius = shard.width / 200;
    const squash = (2 * radius) / axis.distance();
    faces(shard, grain).forEach((face, index) => {
      const corners = face.corners.map(place);
      const middle = corners.reduce((sum, each) => sum.add(each), new Vector3());
      middle.divideScalar(corners.length);
      const add = (point: Vector3, fromEdge: number) => {
        positions.push(...point);
        facets.push(fromEdge, grain * 7 + index);
        const offset = point.clone().sub(centre).divideScalar(radius);
        offsets.push(...offset.addScaledVector(direction, offset.dot(direction) * (squash - 1)));
        squashes.push(...direction.clone().multiplyScalar(squash));
      };
      corners.forEach((corner, side) => {
        const edge = new Line3(corner, corners.at(side - 1));
        add(edge.start, 0);
        add(edge.end, 0);
        add(middle, edge.closestPointToPoint(middle, false, new Vector3()).distanceTo(middle));
      });
    });
  });
  const geometry = new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("facet", new Float32BufferAttribute(facets, 2))
    .setAttribute("fromCore", new Float32BufferAttribute(offsets, 3))
    .setAttribute("squash", new Float32BufferAttribute(squashes, 3));
  geometry.computeVertexNormals();
  return geometry;
}

type Pair = [number, number];

export const points = (pairs: Pair[]) => pairs.map((pair) => new Vector2(...pair));

/** Projects a stone texture onto the geometry from above. */
function mottled(solid: BufferGeometry): BufferGeometry {
  const [position, uv] = [solid.getAttribute("position"), solid.getAttribute("uv")];
  for (let at = 0; at < uv.count; at++) {
    uv.setXY(at, 0.5 + position.getX(at) / 2, 0.5 + position.getZ(at) / 2);
  }
  return solid;
}

/** A flat-sided solid with a corner to the south. Its profile is [radius, height], from outside in. */
export function stepped(sides: number, profile: Pair[]): BufferGeometry {
  const solid = new LatheGeometry(points(profile), sides).toNonIndexed();
  solid.computeVertexNormals();
  return mottled(solid);
}

/** A shape lying on the ground with its y to the north, bevelled inside its outline. */
export function plate(shape: Shape, height: number, bevel: number): BufferGeometry {
  const edge = { bevelSize: bevel, bevelOffset: -bevel, bevelThickness: bevel, bevelSegments: 1 };
  const solid = new ExtrudeGeometry(shape, {
    ...edge,
    depth: height - 2 * bevel,
    curveSegments: 5,
  });
  return mottled(solid.rotateX(-Math.PI / 2).translate(0, bevel, 0));
}
