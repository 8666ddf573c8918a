// The sheet of units in the docs. `make pictures` builds this page by itself: no player loads it.

import { render } from "preact";
import { Mesh, PlaneGeometry, Vector3 } from "three";
import { square } from "../../../play/stage/board";
import { openStage } from "../../../play/stage/open";
import type { Stage } from "../../../play/stage/stage";
import { EIGHTH } from "../three/layout/pose";
import { Crystals } from "../three/meshes/crystals";
import { Pieces } from "../three/meshes/pieces";
import { facets } from "../units/glyphs";
import { stumpOf, UNITS } from "../units/shapes";
import "../../../ui/styles/base.css";
import "../../../play/stage/stage.css";
import "./sheet.css";

const COLUMNS = 5;
const [ACROSS, DOWN] = [2.3, 2.75];
const FACINGS = [0, 1, 2, 4];
/** The last place shows what a knight leaves when it breaks. */
const STUMP = stumpOf("knight");
const units = [...Object.keys(UNITS), STUMP];

const place = (index: number) =>
  new Vector3(((index % COLUMNS) - 2) * ACROSS, 0, (Math.floor(index / COLUMNS) - 1) * DOWN);

const stage = openStage("high", new AbortController().signal, () => {}) as Stage;
const crystals = new Crystals(stage.camera.position);
const pieces = new Pieces(stage, crystals);
const slate = stage.material({ map: stage.grains.slate, emissive: 0x14181f });
const floor = new Mesh(new PlaneGeometry(14, 12).rotateX(-Math.PI / 2), slate);
floor.receiveShadow = true;
stage.scene.add(floor, crystals, pieces);
stage.shoot(
  { points: square(new Vector3(0, 0, 0.25), COLUMNS * ACROSS, 3 * DOWN), pitch: 53, distance: 100 },
  { left: 0, top: 0, width: innerWidth, height: innerHeight },
);

units.forEach((unit, index) => {
  const [burst, faces] = [Number(unit === STUMP), unit !== "tower"];
  for (const [side, x, facing, hurt] of [
    ["jade", -0.55, 1, 0],
    ["garnet", 0.55, 6, 0.4],
  ] as const) {
    const ground = place(index).add(new Vector3(x, 0, 0));
    const turn = faces ? facing * EIGHTH : null;
    pieces.put({ side, unit: burst ? "knight" : unit, ground, turn, hurt, burst });
  }
});

render(
  units.map((unit, index) => {
    const { x, y } = stage.project(place(index).add(new Vector3(0, 0, 0.58)));
    return (
      <figure key={unit} style={{ left: `${x}px`, top: `${y}px` }}>
        <figcaption>{unit}</figcaption>
        {FACINGS.map((facing) => (
          <svg key={facing} width="52" height="52" viewBox="-50 -50 100 100" aria-hidden="true">
            <path
              d={facets(unit, facing)
                .filter(({ tone }) => tone !== "core")
                .map(({ corners }) => `M${corners.join(" ")}Z`)
                .join("")}
            />
          </svg>
        ))}
      </figure>
    );
  }),
  document.body,
);
