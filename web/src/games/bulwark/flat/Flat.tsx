import { useState } from "preact/hooks";
import { play } from "../../../platform/sound/player";
import { CellGrid, type CellLook } from "../../../play/board/CellGrid";
import { cellPlace } from "../../../play/board/cells";
import type { BoardProps, Side } from "../../../play/board/gameUi";
import { Slate } from "../../../play/board/Slate";
import { type Script, useScript } from "../../../play/board/useScript";
import { Commit, Ring } from "../components/Aiming";
import { Crystal, Glyph } from "../components/Crystal";
import { Hand } from "../components/Hand";
import { Tablet } from "../components/Tablet";
import {
  blows,
  cellLabel,
  impactSound,
  lastPoints,
  nearSide,
  SHOT_SOUNDS,
} from "../model/describe";
import { type Action, chosenUnit, currentAim, type Input, SIZE } from "../model/input";
import type { BulwarkScene, Mark, SceneCrystal } from "../model/scene.gen";
import { AttackLines } from "../overlay/AttackLines";
import { cellMarks } from "../overlay/CellMarks";
import { Reserve } from "../reserve/Reserve";
import { useReserve } from "../reserve/useReserve";
import "./flat.css";

function script({ last, tablets }: BulwarkScene, onStruck: () => void): Script {
  const cues: Script["cues"] = [[100, () => play("plinth")]];
  const hits = blows(last);
  if (!last || hits.length === 0) return { cues, length: 400 };
  cues.push([250, () => play(SHOT_SOUNDS[tablets[last.unit]?.shot ?? "melee"])]);
  cues.push([450, () => play(impactSound(hits))], [450, onStruck]);
  return { cues, length: 1000 };
}

/** A crystal as it was before a strike hit it. */
function beforeStrike(crystal: SceneCrystal, { damage }: Mark): SceneCrystal {
  return { ...crystal, health: crystal.health + damage, point: null };
}

/** The middle of a cell, in hundredths of the board from its top left. */
function middleOf(cell: string) {
  const { file, rank } = cellPlace(cell);
  return { x: ((file + 0.5) * 100) / SIZE, y: ((SIZE - rank - 0.5) * 100) / SIZE };
}

export function Flat({
  frame,
  input,
  act,
  onScore,
  onSettled,
}: BoardProps<BulwarkScene, Input, Action>) {
  const { scene } = frame;
  const [struck, setStruck] = useState<BulwarkScene>();
  function onStruck() {
    setStruck(scene);
    onScore(lastPoints(scene));
  }
  const moving = useScript(frame, () => script(scene, onStruck), onSettled);
  const inFlight = moving && struck !== scene ? blows(scene.last) : [];
  const near = nearSide(frame);
  const chosen = scene.tablets[chosenUnit(scene, input) ?? ""];
  const aim = currentAim(scene, input);
  const reserve = useReserve(frame, input);
  const board = { ...scene.board };
  for (const blow of inFlight) {
    board[blow.cell] = beforeStrike(board[blow.cell] as SceneCrystal, blow);
  }
  const shown = { board, marks: blows(scene.last), past: inFlight.length === 0 };
  const marks = cellMarks(scene, input, shown, reserve);

  function look(cell: string): CellLook {
    const occupant = board[cell];
    const aimed = chosen &&
      cell === input.cell && { ...chosen, side: near, full: chosen.health, facing: input.facing };
    const crystal = occupant ?? aimed;
    const isLast = cell === scene.last?.cell;
    const wasHit = shown.marks.some((mark) => mark.cell === cell);
    const motion = moving && (isLast ? "landing" : wasHit && "shaken");
    const classes = [
      "cell",
      scene.high_ground.includes(cell) && "high",
      isLast && !chosen && !reserve.asking && "last",
      aimed ? "aimed" : chosen && !occupant && "free",
    ];
    return {
      label: cellLabel(scene, cell),
      class: classes.filter(Boolean).join(" "),
      content: (
        <>
          {crystal && <Crystal key={frame.ply} crystal={crystal} class={motion || ""} />}
          {marks(cell)}
          {occupant && !reserve.asking && (
            <span aria-hidden="true" class="cell-name">
              {occupant.health ? occupant.unit : "rubble"}
            </span>
          )}
        </>
      ),
    };
  }

  const ring = middleOf(input.cell ?? "a1");
  const classes = [aim && "aiming", reserve.asking && "asking", frame.phase === "over" && "over"];
  const controls = { scene, input, act };
  return (
    <div class={`bulwark-flat ${classes.filter(Boolean).join(" ")}`}>
      <Slate size={SIZE}>
        <CellGrid
          size={SIZE}
          class="cells"
          look={look}
          onPress={(cell) => reserve.pressCell(cell) || act({ type: "cell", cell })}
        />
        {reserve.attack && (
          <AttackLines attack={reserve.attack} middle={middleOf} viewBox="0 0 100 100" />
        )}
        <Ring {...controls} class="around" style={{ left: `${ring.x}%`, top: `${ring.y}%` }} />
      </Slate>
      <Reserve frame={frame} state={reserve} />
      <div class="near-side">
        {scene.holder ? (
          <Hand
            {...controls}
            class="tablets"
            look={(tablet) => ({ content: <Tablet tablet={tablet} side={near} /> })}
          />
        ) : (
          <FaceDown scene={scene} side={near} name={frame.players[near].name} />
        )}
        <Ring {...controls} class="dial">
          {chosen && <Glyph unit={chosen.unit} side={near} facing={input.facing} />}
        </Ring>
        {scene.holder && <Commit {...controls} />}
      </div>
    </div>
  );
}

function FaceDown({ scene, side, name }: { scene: BulwarkScene; side: Side; name: string }) {
  const count = scene.hand_sizes[side];
  return (
    <div class="tablets" role="img" aria-label={`${name}: ${count} face down`}>
      {Array.from({ length: count }, (_, index) => (
        <span key={index} class={`tablet face-down ${side}`} />
      ))}
    </div>
  );
}
