import { Vector3 } from "three";
import { CellGrid, type CellLook } from "../../../play/board/CellGrid";
import type { BoardProps } from "../../../play/board/gameUi";
import type { Stage } from "../../../play/stage/stage";
import { useTable } from "../../../play/stage/useTable";
import { Hand } from "../components/Hand";
import { PlaceTip } from "../components/PlaceTip";
import { type Action, type Input, playable, preview, SIZE } from "../model/input";
import type { CoterieScene } from "../model/scene.gen";
import { CoterieDirector } from "./director";
import { slotOutline } from "./layout";
import { THICKNESS } from "./shapes";
import "./table.css";

type Props = BoardProps<CoterieScene, Input, Action>;

/** The offset from a cell's centre to the corner where its wave number shows. */
const BADGE = new Vector3(0.41, THICKNESS, -0.41);

export function Table(props: Props) {
  const { overlay, table } = useTable(
    (stage) => new CoterieDirector(stage, props.watching ?? false),
    {
      ...props,
      onSettled() {
        props.onSettled();
        table?.director.celebrate();
      },
    },
  );
  return (
    <div ref={overlay} class="overlay coterie-table">
      {table && <Controls {...props} {...table} />}
    </div>
  );
}

/** The flat board's buttons, made invisible and laid over the matching 3D objects. */
function Controls(props: Props & { stage: Stage; director: CoterieDirector }) {
  const { frame, input, act, stage, director } = props;
  const { scene } = frame;
  const waves = preview(scene, input)?.waves ?? [];

  function look(cell: string): CellLook {
    const tile = scene.board[cell];
    return {
      label: tile?.label ?? "empty",
      class: !tile && input.tile !== null ? "cover open" : "cover",
      style: stage.cover(director.board.outline(cell)),
      content: <PlaceTip input={input} cell={cell} />,
    };
  }

  function choose(action: Action) {
    if (action.type === "pick") director.grab(action.tile);
    act(action);
  }

  return (
    <>
      {(["jade", "garnet"] as const).map((side) => (
        <Hand
          key={side}
          class={side}
          label={`Hand: ${frame.players[side].name}`}
          tiles={scene.hands[side]}
          input={input}
          act={choose}
          onDrag={(pointer) => director.follow(pointer)}
          onPoint={(tile) => director.pointAt(tile)}
          look={(tile, index) => ({
            class: "cover",
            style: stage.cover(
              slotOutline(director.slotOf(tile, index)),
              playable(tile) ? undefined : 0,
            ),
          })}
        />
      ))}
      <div
        // Over an occupied cell, the tile keeps following the mouse instead of returning to the
        // hand.
        onPointerMove={(event) => {
          if (event.pointerType !== "mouse" || event.buttons) return;
          director.follow((event.target as Element).matches(".open") ? undefined : event);
        }}
        onKeyDownCapture={() => director.follow()}
        onPointerLeave={(event) => event.buttons === 0 && director.follow()}
      >
        <CellGrid
          size={SIZE}
          previewed={input.cell}
          look={look}
          onPoint={(cell) => act({ type: "hover", cell })}
          onPress={(cell, byTouch) => act({ type: byTouch ? "tap" : "place", cell })}
        />
      </div>
      {waves.length > 1 &&
        waves.flatMap((captures, index) =>
          captures.map(({ cell, coterie }) => {
            const { x, y } = stage.project(director.board.centre(cell).add(BADGE));
            const style = { left: `${x}px`, top: `${y}px` };
            return (
              <b
                key={cell}
                class={coterie ? "wave-number coterie" : "wave-number"}
                style={style}
                aria-hidden
              >
                {index + 1}
              </b>
            );
          }),
        )}
    </>
  );
}
