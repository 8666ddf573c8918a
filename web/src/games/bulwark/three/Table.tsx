import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { CellGrid } from "../../../play/board/CellGrid";
import type { BoardProps } from "../../../play/board/gameUi";
import { square } from "../../../play/stage/board";
import type { Rect } from "../../../play/stage/render/camera";
import type { Stage } from "../../../play/stage/stage";
import { useTable } from "../../../play/stage/useTable";
import { Commit, Ring } from "../components/Aiming";
import { Glyph } from "../components/Crystal";
import { Hand } from "../components/Hand";
import { cellLabel, nearSide } from "../model/describe";
import { type Action, chosenUnit, type Input, SIZE } from "../model/input";
import type { BulwarkScene } from "../model/scene.gen";
import { AttackLines } from "../overlay/AttackLines";
import { cellMarks } from "../overlay/CellMarks";
import { Reserve } from "../reserve/Reserve";
import { useReserve } from "../reserve/useReserve";
import { BulwarkDirector } from "./director";
import { Labels } from "./Labels";
import { handSpot } from "./layout/hands";
import type { Layout } from "./layout/layout";
import { heading } from "./layout/pose";
import { RING } from "./meshes/markings";
import { useTurning } from "./useTurning";
import "./table.css";

type Props = BoardProps<BulwarkScene, Input, Action>;

const box = ({ left, top, width, height }: Rect) => ({
  left: `${left}px`,
  top: `${top}px`,
  width: `${width}px`,
  height: `${height}px`,
});

/** The Reserve takes the height that it needs, and its card covers the whole hand. */
function reserveStyle({ kind, reserve, near }: Layout) {
  const below = near.top + near.height - reserve.top - reserve.height;
  return {
    ...box(reserve),
    height: kind === "short" ? `${reserve.height}px` : "auto",
    "--dock": `${below}px`,
    "--near-left": `${near.left - reserve.left}px`,
    "--near-width": `${near.width}px`,
  };
}

/** Bulwark's 3D table. The canvas takes no input: the flat board's buttons are laid over it. */
export function Table(props: Props) {
  const { overlay, table } = useTable(
    (stage) => new BulwarkDirector(stage, props.watching ?? false),
    props,
  );
  return (
    <div ref={overlay} class="overlay bulwark-table">
      {table && <Controls {...props} {...table} layout={table.director.layout} />}
    </div>
  );
}

function Controls(props: Props & { stage: Stage; director: BulwarkDirector; layout: Layout }) {
  const { frame, input, act, stage, director, layout } = props;
  const { scene } = frame;
  const { ground, tabletop } = director;
  const [pointed, setPointed] = useState<string | null>(null);
  useEffect(() => setPointed(null), [frame]);
  const reserve = useReserve(frame, input);
  useLayoutEffect(() => director.setAsking(reserve.asking));
  const unit = chosenUnit(scene, input);
  const isOpen = (cell: string) => scene.aims[unit ?? ""]?.[cell] !== undefined;
  const turning = useTurning({
    input,
    act,
    isOpen,
    offset: (cell, pointer) => stage.under(pointer, ground.at(cell).y).sub(ground.at(cell)),
  });

  function point(cell: string | null) {
    setPointed(cell);
    director.point(cell);
  }

  function ringStyle(cell: string) {
    const reach = (turn: number) => stage.project(heading(turn, RING).add(ground.at(cell)));
    const { x, y } = stage.project(ground.at(cell));
    const [east, north] = [reach(Math.PI / 2), reach(0)];
    const radii = { "--radius": `${east.x - x}px`, "--rise": `${y - north.y}px` };
    return { left: `${x}px`, top: `${y}px`, "--skew": `${north.x - x}px`, ...radii };
  }

  const near = nearSide(frame);
  const controls = { scene, input, act };
  const classes = [
    layout.kind,
    layout.docked && input.cell && "dialling",
    reserve.asking && "asking",
  ];
  return (
    <div class={`controls ${classes.filter(Boolean).join(" ")}`} {...turning}>
      <CellGrid
        size={SIZE}
        look={(cell) => ({
          label: cellLabel(scene, cell),
          class: isOpen(cell) ? "cover open" : "cover",
          style: stage.cover(ground.outline(cell)),
        })}
        onPoint={point}
        onPress={(cell, byTouch) => {
          const taken = reserve.pressCell(cell);
          const unnamed = taken || cell === pointed || input.cell || !scene.board[cell];
          if (byTouch) setPointed(unnamed ? null : cell);
          if (!taken) act({ type: "cell", cell });
        }}
      />
      <Labels
        board={director.labels.value.board}
        marks={cellMarks(scene, input, director.labels.value, reserve)}
        aimed={input.cell}
        pointed={reserve.asking ? null : pointed}
        place={(cell) => stage.cover(square(ground.at(cell), 0.96), 0)}
      />
      {reserve.attack && (
        <AttackLines attack={reserve.attack} middle={(cell) => stage.project(ground.at(cell))} />
      )}
      {input.cell && !layout.docked && (
        <Ring {...controls} class="around" style={ringStyle(input.cell)} />
      )}
      {frame.phase !== "over" && !layout.bare && (
        <>
          <Reserve frame={frame} state={reserve} style={reserveStyle(layout)} />
          <Hand
            {...controls}
            class="tablet-covers"
            look={(_, slot) => {
              const spot = handSpot(layout, input, slot);
              return {
                class: "cover",
                style: spot ? stage.cover(tabletop.outline(spot)) : { display: "none" },
              };
            }}
          />
          <div class="near-side" data-aside={layout.aside !== undefined} style={box(layout.near)}>
            {layout.docked && !layout.compact && (
              <Ring {...controls} class="dial">
                {unit && <Glyph unit={unit} side={near} facing={input.facing} />}
              </Ring>
            )}
            {scene.holder && !layout.compact && <Commit {...controls} />}
          </div>
        </>
      )}
    </div>
  );
}
