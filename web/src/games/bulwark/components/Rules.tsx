import { Figure } from "../../../play/board/Figure";
import type { Side } from "../../../play/board/gameUi";
import type { Mark } from "../model/scene.gen";
import { Crystal } from "./Crystal";
import { BreakStar, Health, StrikeMark, ThreatMark, WallMark } from "./Marks";
import { Tablet } from "./Tablet";

const NORTH = 0;
const EAST = 2;
const SOUTH = 4;

function crystal(side: Side, unit: string, health: number, facing?: number, mark?: Partial<Mark>) {
  const struck: Mark = { cell: "", hits: "enemy", damage: 0, breaks: false, blocked_by: null };
  return (
    <>
      <Crystal crystal={{ side, unit, health, full: health, facing: facing ?? 0 }} />
      {health > 0 && <Health side={side} health={health} />}
      {mark && <StrikeMark mark={{ ...struck, ...mark }} />}
    </>
  );
}

export function Emblem() {
  return (
    <Figure
      label="Four crystals, one of them struck"
      rows={[
        [crystal("garnet", "knight", 5, SOUTH, { damage: 3 }), crystal("garnet", "tower", 9)],
        [crystal("jade", "swordsman", 5, NORTH), crystal("jade", "catapult", 3, NORTH)],
      ]}
    />
  );
}

const PIKEMAN = {
  unit: "pikeman",
  health: 3,
  shot: "melee" as const,
  strikes: [
    { right: 0, forward: 1, damage: 2 },
    { right: 0, forward: 2, damage: 3 },
  ],
};

export function Rules() {
  return (
    <>
      <p>
        Take turns to place a unit on an empty cell, facing any of eight ways. There it is a
        crystal, and strikes only once, as you place it. When the board is full,{" "}
        <b>whoever has lost fewer crystals wins</b>. If you are level, <b>the tie-break</b> is the
        damage that each has dealt to the other.
      </p>
      <div class="rule">
        <Tablet tablet={PIKEMAN} side="jade" />
        <p>
          You hold three <b>units</b>, which the other player can't see. Each shows where it
          strikes: a gold stud is 1 damage, and the gems below are its health. The <b>Reserve</b>{" "}
          lists what both sides have left.
        </p>
      </div>
      <div class="rule">
        <Figure
          label="A pikeman hurts its own knight, and breaks the archer beyond"
          rows={[
            [
              crystal("jade", "pikeman", 3, EAST),
              crystal("jade", "knight", 5, NORTH, { hits: "friend", damage: 2 }),
              crystal("garnet", "archer", 2, SOUTH, { damage: 2, breaks: true }),
            ],
          ]}
        />
        <p>
          A strike hits <b>friend and foe</b> alike. At 0 health a crystal breaks into rubble and
          the other side scores, whoever broke it.
        </p>
      </div>
      <div class="rule">
        <Figure
          label="A cell with a star, an archer with a violet warning, and the stump of a red ram"
          rows={[
            [
              <BreakStar
                key="star"
                effect={{ enemy: "break", friend: "none", enemiesBroken: 1 }}
              />,
              <>
                {crystal("jade", "archer", 2)}
                <ThreatMark />
              </>,
              crystal("garnet", "ram", 0),
            ],
          ]}
        />
        <p>
          From a <b>star</b>, the unit that you have chosen can break a crystal. A{" "}
          <b>violet warning</b> means that one of yours could be broken next turn: press it to see
          how. A <b>clouded stump</b> is the rubble of a crystal of that colour.
        </p>
      </div>
      <div class="rule">
        <Figure
          label="A tower stops a crossbowman's shot"
          rows={[
            [
              crystal("jade", "crossbowman", 4, EAST),
              <>
                {crystal("garnet", "tower", 9)}
                <WallMark />
              </>,
              crystal("garnet", "ram", 3, SOUTH, { hits: "nothing", blocked_by: "tower" }),
            ],
          ]}
        />
        <p>
          In the <b>Siege</b> variant, towers and rubble stop the archer, crossbowman and ballista.
          A unit on <b>high ground</b> adds 1 to each strike.
        </p>
      </div>
      <p class="aside">
        Choose a unit and a cell, then Strike. The unit starts on the facing that does best at once.
        An arrow turns it, and so does pressing one of their crystals.
      </p>
    </>
  );
}
