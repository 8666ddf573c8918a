import { bell, play } from "../../../platform/sound/player";
import { CellGrid, type CellLook } from "../../../play/board/CellGrid";
import { type BoardProps, otherSide, type Points } from "../../../play/board/gameUi";
import { Slate } from "../../../play/board/Slate";
import { type Script, useScript } from "../../../play/board/useScript";
import { Hand } from "../components/Hand";
import { PlaceTip } from "../components/PlaceTip";
import { Tile } from "../components/Tile";
import { flipPoints, STAGGER, waveBrightness, waveLength } from "../model/cascade";
import { type Action, heldTile, type Input, preview, SIZE } from "../model/input";
import type { Capture, Cascade, CoterieScene, SceneTile } from "../model/scene.gen";
import "./flat.css";

/** In milliseconds: a tile's landing, the first wave, and a flip. The flip's time is in flat.css too. */
const LANDING = 300;
const WAVE = 680;
const FLIP = 400;

/** When each wave and each of its flips begins, and when the last wave ends. */
function timetable(cascade: Cascade | null) {
  const flips = new Map<string, number>();
  const starts: number[] = [];
  let end = LANDING;
  for (const [wave, captures] of cascade?.waves.entries() ?? []) {
    starts.push(end);
    for (const [index, { cell }] of captures.entries()) flips.set(cell, end + index * STAGGER);
    end += (captures.length - 1) * STAGGER + WAVE * waveLength(wave);
  }
  return { flips, starts, end };
}

function script(cascade: Cascade | null, onScore: (points: Points) => void): Script {
  const { flips, starts, end } = timetable(cascade);
  const cues: Script["cues"] = [[100, () => play("knock")]];
  if (!cascade) return { cues, length: end };
  cues.push([LANDING - 60, () => onScore({ [cascade.side]: 1 })]);
  for (const at of flips.values()) {
    cues.push([at, () => play("flip")], [at + FLIP, () => onScore(flipPoints(cascade.side))]);
  }
  for (const [wave, at] of starts.entries()) {
    const rings = wave > 0 || cascade.waves[0]?.some(({ coterie }) => coterie);
    if (rings) cues.push([at, () => bell(wave + 1)]);
  }
  // The last coterie has still to lose its studs.
  const wears = cascade.waves.at(-1)?.some(({ coterie }) => coterie);
  return { cues, length: wears ? end + 500 : end };
}

function captureAt(cascade: Cascade | null | undefined, cell: string) {
  for (const [wave, captures] of cascade?.waves.entries() ?? []) {
    const capture = captures.find((each) => each.cell === cell);
    if (capture) return { capture, wave };
  }
  return undefined;
}

export function Flat({
  frame,
  input,
  watching,
  act,
  onScore,
  onSettled,
}: BoardProps<CoterieScene, Input, Action>) {
  const { scene } = frame;
  const moving = useScript(frame, () => script(scene.last, onScore), onSettled);
  const { flips } = timetable(scene.last);
  const held = heldTile(scene, input);
  const previewed = preview(scene, input);

  const inPlay = frame.phase === "yours" ? frame.to_move : "jade";

  function look(cell: string): CellLook {
    const tile = scene.board[cell];
    if (!tile) {
      return {
        label: "empty",
        class: held ? "cell open" : "cell",
        content: held && cell === input.cell && (
          <>
            <Tile face={held} class="held" />
            <PlaceTip input={input} cell={cell} />
          </>
        ),
      };
    }
    const isLast = cell === scene.last?.cell;
    const turning = moving ? captureAt(scene.last, cell) : undefined;
    const threat = captureAt(previewed, cell);
    return {
      label: tile.label,
      class: isLast ? "cell last" : !held && captureAt(scene.last, cell) ? "cell won" : "cell",
      style: turning && {
        "--delay": `${flips.get(cell)}ms`,
        "--brightness": waveBrightness(turning.wave),
      },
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
    <div class={`coterie-flat ${frame.ending ? "full" : ""} ${watching ? "watched" : ""}`}>
      {(["jade", "garnet"] as const).map((side) => (
        <Hand
          key={side}
          class={`hand ${side} ${side === inPlay && !watching ? "" : "waiting"}`}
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
      <span class={coterie ? "taken coterie flaring" : "taken flaring"} />
    </>
  );
}
