import { bell, play } from "../../../platform/sound/player";
import { CellGrid, type CellLook } from "../../../play/board/CellGrid";
import { type BoardProps, otherSide } from "../../../play/board/gameUi";
import { Slate } from "../../../play/board/Slate";
import { type Script, useScript } from "../../../play/board/useScript";
import { Hand } from "../components/Hand";
import { Tile } from "../components/Tile";
import { type Action, heldTile, type Input, preview, SIZE } from "../model/input";
import type { Capture, Cascade, CoterieScene, SceneTile } from "../model/scene.gen";
import "./flat.css";

/** In milliseconds: a tile's landing, and each wave after it. */
const LANDING = 300;
const WAVE = 620;

function script(cascade: Cascade | null): Script {
  const waves = cascade?.waves ?? [];
  const cues = waves.map((wave, index): Script["cues"][number] => [
    LANDING + index * WAVE,
    () => {
      play("flip");
      if (wave.some((capture) => capture.coterie)) bell(index + 1);
    },
  ]);
  return { cues: [[100, () => play("knock")], ...cues], length: LANDING + waves.length * WAVE };
}

function captureAt(cascade: Cascade | null | undefined, cell: string) {
  for (const [wave, captures] of cascade?.waves.entries() ?? []) {
    const capture = captures.find((each) => each.cell === cell);
    if (capture) return { capture, wave };
  }
  return undefined;
}

export function Flat({ frame, input, act, onSettled }: BoardProps<CoterieScene, Input, Action>) {
  const { scene } = frame;
  const moving = useScript(frame, () => script(scene.last), onSettled);
  const held = heldTile(scene, input);
  const previewed = preview(scene, input);

  const inPlay = frame.phase === "yours" ? frame.to_move : "jade";

  function look(cell: string): CellLook {
    const tile = scene.board[cell];
    if (!tile) {
      return {
        label: "empty",
        class: held ? "cell open" : "cell",
        content: held && cell === input.cell && <Tile face={held} class="held" />,
      };
    }
    const isLast = cell === scene.last?.cell;
    const turning = moving ? captureAt(scene.last, cell) : undefined;
    const threat = captureAt(previewed, cell);
    return {
      label: tile.label,
      class: isLast ? "cell last" : "cell",
      style: turning && { "--delay": `${LANDING + turning.wave * WAVE}ms` },
      content: (
        <>
          {turning ? (
            <Turning key={frame.ply} tile={tile} capture={turning.capture} />
          ) : (
            <Tile face={tile} class={moving && isLast ? "landing" : ""} />
          )}
          {threat && (
            <span aria-hidden="true" class={threat.capture.coterie ? "taken coterie" : "taken"}>
              {previewed?.waves[1] && <b>{threat.wave + 1}</b>}
            </span>
          )}
        </>
      ),
    };
  }

  return (
    <div class={frame.ply === SIZE * SIZE ? "coterie-flat full" : "coterie-flat"}>
      {(["jade", "garnet"] as const).map((side) => (
        <Hand
          key={side}
          class={`hand ${side} ${side === inPlay ? "" : "waiting"}`}
          label={`Hand: ${frame.players[side].name}`}
          tiles={scene.hands[side]}
          input={input}
          act={act}
          look={(tile) => ({ content: <Tile face={tile} /> })}
        />
      ))}
      <Slate size={SIZE}>
        <CellGrid
          size={SIZE}
          class="cells"
          previewed={input.cell}
          look={look}
          onPoint={(cell) => act({ type: "hover", cell })}
          onPress={(cell, byTouch) => act({ type: byTouch ? "tap" : "place", cell })}
        />
      </Slate>
    </div>
  );
}

/** A tile changing sides: its old face, its new one, and the studs that it then loses. */
function Turning({ tile, capture }: { tile: SceneTile; capture: Capture }) {
  const { notches, coterie } = capture;
  return (
    <>
      <Tile face={{ ...tile, notches, side: otherSide(tile.side) }} class="turning-away" />
      <Tile face={tile} class="turning-in" />
      {coterie && <Tile face={{ ...tile, notches }} class="turning-in wearing" />}
      {coterie && <span class="taken coterie flaring" />}
    </>
  );
}
