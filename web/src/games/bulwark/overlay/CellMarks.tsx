// Decides which marks each cell has, once for the flat board and the 3D table.

import { otherSide } from "../../../play/board/gameUi";
import { Glyph } from "../components/Crystal";
import { BreakStar, Health, StrikeMark, ThreatMark, WallMark } from "../components/Marks";
import { effectOf } from "../model/effect";
import { breakingAims, currentAim, type Input } from "../model/input";
import type { BulwarkScene, Mark } from "../model/scene.gen";
import type { ReserveState } from "../reserve/useReserve";

/** The board as it is drawn now, which lags behind the scene until a strike has landed. */
export interface Shown {
  board: BulwarkScene["board"];
  /** Those of the last move. */
  marks: Mark[];
  /** Whether that move's strike has landed. */
  past: boolean;
}

/** Returns a function that draws one cell's marks. Screen readers get them from the cell buttons. */
export function cellMarks(scene: BulwarkScene, input: Input, shown: Shown, reserve: ReserveState) {
  const { attack, asking } = reserve;
  const aim = currentAim(scene, input);
  // One question is answered at a time: a threat, or else this move, or else the last one.
  const marks = asking ? [] : (aim?.marks ?? (input.slot === null ? shown.marks : []));
  const stars = asking ? {} : breakingAims(scene, input);
  // Once the unit is on a cell, only the stars that would break more than it can there are left.
  const broken = (cell: string | null) => effectOf(stars[cell ?? ""]?.marks ?? []).enemiesBroken;

  return (cell: string) => {
    const crystal = shown.board[cell];
    const mark = marks.find((each) => each.cell === cell);
    const free = !crystal && cell !== input.cell;
    const [star, striker] = [broken(cell) > broken(input.cell) && stars[cell], attack?.units[cell]];
    return (
      <>
        {free && !star && !striker && scene.high_ground.includes(cell) && (
          <span aria-hidden="true" class="high-bonus">
            +1
          </span>
        )}
        {star && <BreakStar effect={effectOf(star.marks)} small={aim !== undefined} />}
        {attack && striker && (
          <span aria-hidden="true" class="origin" data-origin={striker}>
            <Glyph unit={striker} side={otherSide(attack.victim.side)} />
          </span>
        )}
        {mark && <StrikeMark mark={mark} past={!aim && shown.past} />}
        {marks.some((each) => each.blocked_by === cell) && <WallMark />}
        {crystal && crystal.health > 0 && <Health {...crystal} />}
        {reserve.threatened.includes(cell) && <ThreatMark framed={asking} />}
      </>
    );
  };
}
