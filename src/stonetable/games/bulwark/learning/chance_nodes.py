"""Bulwark with chance nodes in place of shuffled decks: each draw is a separate random event."""

from typing import NamedTuple

from stonetable.core.position import ONLOOKER
from stonetable.core.randomness import Below, shuffled
from stonetable.games.bulwark.rules.board import BoardState, Turn
from stonetable.games.bulwark.rules.geometry import CELLS, GRID
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from stonetable.games.bulwark.rules.position import BulwarkView, Units
from stonetable.games.bulwark.rules.ruleset import HAND_SIZE, RuleSet
from stonetable.games.bulwark.rules.units import TOWER, UNITS

NAMES = [unit.name for unit in UNITS]

_CENTRE = CELLS // 2


class BulwarkChanceNodes(NamedTuple):
    """A chance outcome is a unit's index in `NAMES`, or a cell's number for the high ground."""

    rules: RuleSet
    setup: tuple[int, ...] = ()
    """The unit that neither seat gets, the defender's extra, and in siege the high ground."""
    board_state: BoardState | None = None
    draws: tuple[tuple[int, str], ...] = ()
    """Each seat and unit, in the order that they were drawn."""
    hands: tuple[Units, ...] = ((), ())
    reserves: tuple[Units, ...] = ((), ())
    moves: tuple[str, ...] = ()
    last_turn: Turn | None = None

    def odds(self) -> list[tuple[int, float]]:
        if self.board_state is None:
            attackers = [number for number, name in enumerate(NAMES) if name != TOWER]
            unused = [number for number in attackers if number not in self.setup]
            outcomes = unused if len(self.setup) < 2 else list(range(_CENTRE))
        elif (seat := self._seat_to_draw()) is not None:
            deck = [unit for unit in self.reserves[seat] if unit not in self.hands[seat]]
            outcomes = sorted(map(NAMES.index, deck))
        else:
            return []
        return [(outcome, 1 / len(outcomes)) for outcome in outcomes]

    def _seat_to_draw(self) -> int | None:
        for seat in (0, 1):
            if len(self.hands[seat]) < min(HAND_SIZE, len(self.reserves[seat])):
                return seat
        return None

    def name(self, outcome: int) -> str:
        if self.board_state is not None:
            return f"draw {NAMES[outcome]}"
        if len(self.setup) == 2:
            return f"raise {GRID.names[outcome]}"
        return f"{'extra' if self.setup else 'omit'} {NAMES[outcome]}"

    def after_chance(self, outcome: int) -> "BulwarkChanceNodes":
        if self.board_state is None:
            chance_nodes = self._replace(setup=(*self.setup, outcome))
            return (
                chance_nodes._finish_setup()
                if len(chance_nodes.setup) == 2 + self.rules.siege
                else chance_nodes
            )
        seat, unit = self._seat_to_draw(), NAMES[outcome]
        assert seat is not None
        hands = list(self.hands)
        hands[seat] += (unit,)
        return self._replace(draws=(*self.draws, (seat, unit)), hands=tuple(hands))

    def _finish_setup(self) -> "BulwarkChanceNodes":
        omitted, extra, *raised = self.setup
        high_ground = (raised[0], _CENTRE, CELLS - 1 - raised[0]) if raised else ()
        defender = tuple(sorted(name for name in NAMES if name != NAMES[omitted]))
        attacker = tuple(name for name in defender if name != NAMES[extra])
        board_state = BoardState.initial(self.rules, high_ground)
        return self._replace(board_state=board_state, reserves=(defender, attacker))

    def after_move(self, move: str) -> "BulwarkChanceNodes":
        seat = len(self.moves) & 1
        view = self.view(seat)
        assert view is not None
        turn = view.preview(move)
        played = PLACEMENTS[turn.move].unit
        hands, reserves = list(self.hands), list(self.reserves)
        for units in (hands, reserves):
            units[seat] = tuple([unit for unit in units[seat] if unit != played])
        return self._replace(
            board_state=view.board_state.after(turn),
            hands=tuple(hands),
            reserves=tuple(reserves),
            moves=(*self.moves, turn.move),
            last_turn=turn,
        )

    def view(self, seat: int) -> BulwarkView | None:
        if self.board_state is None:
            return None
        return BulwarkView(
            seat=seat,
            board_state=self.board_state,
            hand=() if seat == ONLOOKER else self.hands[seat],
            reserves=(self.reserves[0], self.reserves[1]),
            moves=self.moves,
            last_turn=self.last_turn,
            resigned=None,
        )

    def shown(self, seat: int) -> str:
        draws = [unit if drawer == seat else "?" for drawer, unit in self.draws]
        return " ".join([*map(str, self.setup), *draws])

    def redealt(self, seat: int, below: Below) -> list[int]:
        hidden = iter(self._random_order(1 - seat, below))
        draws = [unit if drawer == seat else next(hidden) for drawer, unit in self.draws]
        return [*self.setup, *map(NAMES.index, draws)]

    def _random_order(self, seat: int, below: Below) -> list[str]:
        """A draw order, chosen uniformly from those that would have allowed a seat's moves."""
        played = [PLACEMENTS[move].unit for move in self.moves[seat::2]]
        places = list(range(len(played) + len(self.reserves[seat])))
        order = {places.pop(below(min(HAND_SIZE, len(places)))): unit for unit in played}
        order |= zip(places, shuffled(self.reserves[seat], below), strict=True)
        return [order[place] for place in sorted(order)]
