import { Figure } from "../../../play/board/Figure";
import type { Side } from "../../../play/board/gameUi";
import { Tile } from "./Tile";

const SIGILS = [
  "..#.#.. .#####. ##.#.## .#####. #.###.# ..#.#.. .#...#.",
  "...#... .#.#.#. .#####. ###.### .#####. .#.#.#. ...#...",
  ".#...#. .##.##. ..###.. #.#.#.# ####### ..###.. .#.#.#.",
];

function tile(side: Side, notches: string, sigil: number, taken?: "taken" | "taken coterie") {
  const face = { side, notches: [...notches].map(Number), sigil: SIGILS[sigil]?.split(" ") ?? [] };
  return (
    <>
      <Tile face={face} />
      {taken && <span class={taken} />}
    </>
  );
}

export function Emblem() {
  return (
    <Figure
      label="Four glazed tiles, one in a ring of gold"
      rows={[
        [tile("jade", "1203", 0), tile("garnet", "1032", 1, "taken coterie")],
        [tile("garnet", "2110", 2), tile("jade", "3012", 1)],
      ]}
    />
  );
}

export function Rules() {
  return (
    <>
      <p>
        Take turns to put a tile on an empty cell. When the board is full,{" "}
        <b>whoever owns more tiles wins</b>.
      </p>
      <div class="rule">
        <Figure
          label="Three studs face one, and take the tile"
          rows={[[tile("jade", "1301", 0), tile("garnet", "2021", 1, "taken")]]}
        />
        <p>
          The tile that you place attacks each of their tiles beside it. Count the gold studs on the
          two sides that touch. If you have <b>more studs</b>, their tile flips and is yours.
        </p>
      </div>
      <div class="rule">
        <Figure
          label="Two studs match two, and the tile taken goes on to take the next"
          rows={[
            [
              tile("jade", "1210", 0),
              tile("garnet", "0312", 2, "taken coterie"),
              tile("garnet", "2101", 1, "taken"),
            ],
          ]}
        />
        <p>
          <b>An exact match is a coterie.</b> With the same number of studs, you take the tile and
          it attacks its own neighbours for you. If it matches one exactly, that one attacks next.
        </p>
      </div>
      <div class="rule">
        <Figure
          label="A tile before and after it wears"
          rows={[[tile("garnet", "0312", 2), tile("jade", "0201", 2)]]}
        />
        <p>
          After it attacks, a tile taken by a coterie <b>wears</b>: it loses a stud from every side,
          for good. A side with no studs never attacks.
        </p>
      </div>
      <p class="aside">
        The second player places the last tile, which is an advantage. In the <b>Even</b> variant
        the first player adds 3 to their score, which is close between practised players and a
        little generous between beginners.
      </p>
      <p class="aside">
        Drag a tile, or choose it and then a cell. By touch, one tap on a cell previews and a second
        places.
      </p>
    </>
  );
}
