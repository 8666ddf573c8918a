import { cellNames } from "../../board/cells";
import { square } from "../../stage/board";
import type { Stage } from "../../stage/stage";
import { currentAim, type Input, SIZE } from "../input";
import { StrikeMark, WallMark } from "../Marks";
import type { BulwarkScene } from "../scene.gen";
import type { BulwarkDirector } from "./director";
import "./labels.css";

interface Props {
  stage: Stage;
  director: BulwarkDirector;
  scene: BulwarkScene;
  input: Input;
  /** The cell whose crystal is to be named. */
  pointed: string | null;
}

/** Health, damage and names, as text over each cell. The cells' buttons say the same aloud. */
export function Labels({ stage, director, scene, input, pointed }: Props) {
  const told = director.told.value;
  const aim = currentAim(scene, input);
  const marks = aim?.marks ?? told.marks;
  return (
    <div class="labels" aria-hidden="true">
      {cellNames(SIZE).map((cell) => {
        const crystal = told.board[cell];
        const mark = marks.find((each) => each.cell === cell);
        const bare = !crystal && cell !== input.cell;
        return (
          <div
            key={cell}
            data-over={cell}
            style={stage.cover(square(director.ground.at(cell), 0.94), 0)}
          >
            {!crystal && !mark && scene.high_ground.includes(cell) && (
              <span class={bare ? "high-bonus" : "high-bonus taken"}>+1</span>
            )}
            {mark && <StrikeMark mark={mark} past={!aim && told.past} />}
            {marks.some((each) => each.blocked_by === cell) && <WallMark />}
            {crystal && crystal.health > 0 && (
              <span class={`life ${crystal.side} ${crystal.health < crystal.full ? "hurt" : ""}`}>
                {crystal.health}
              </span>
            )}
            {crystal && cell === pointed && (
              <span class="name">
                {crystal.health ? `${crystal.unit} ${crystal.health}/${crystal.full}` : "rubble"}
              </span>
            )}
          </div>
        );
      })}
    </div>
  );
}
