import type { CSSProperties } from "preact";
import { cellNames } from "../../../play/board/cells";
import { Health, StrikeMark, type Threat, ThreatMark, WallMark } from "../components/Marks";
import { currentAim, type Input, SIZE } from "../model/input";
import type { BulwarkScene } from "../model/scene.gen";
import type { LabelState } from "./director";
import "./labels.css";

interface Props {
  labels: LabelState;
  place(cell: string): CSSProperties;
  scene: BulwarkScene;
  input: Input;
  threats: Record<string, Threat>;
  /** The cell whose crystal is to be named. */
  pointed: string | null;
}

/**
 * Health, damage, threats and names, as text over each cell. Screen readers get them from the cell buttons.
 */
export function Labels({ labels, place, scene, input, threats, pointed }: Props) {
  const aim = currentAim(scene, input);
  const marks = aim?.marks ?? labels.marks;
  return (
    <div class="labels" aria-hidden="true">
      {cellNames(SIZE).map((cell) => {
        const crystal = labels.board[cell];
        const mark = marks.find((each) => each.cell === cell);
        const threat = threats[cell];
        const aimed = cell === input.cell;
        return (
          <div key={cell} data-over={cell} class={aimed ? "aimed" : undefined} style={place(cell)}>
            {!crystal && !mark && !aimed && scene.high_ground.includes(cell) && (
              <span class="high-bonus">+1</span>
            )}
            {mark && <StrikeMark mark={mark} past={!aim && labels.past} />}
            {marks.some((each) => each.blocked_by === cell) && <WallMark />}
            {crystal && crystal.health > 0 && <Health {...crystal} />}
            {threat && <ThreatMark threat={threat} />}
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
