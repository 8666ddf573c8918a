"""Bulwark with no decks: each unit is drawn from the reserve when its turn comes."""

from typing import NamedTuple

from stonetable.core.position import ONLOOKER
from stonetable.core.randomness import Below, shuffled
from stonetable.games.bulwark.rules.geometry import CELLS, GRID
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from stonetable.games.bulwark.rules.plain import HAND_SIZE, Field, Rules, Turn
from stonetable.games.bulwark.rules.position import BulwarkView, Units
from stonetable.games.bulwark.rules.units import TOWER, UNITS

NAMES = [unit.name for unit in UNITS]

_CENTRE = CELLS // 2


class BulwarkDealing(NamedTuple):
    """An outcome is a unit's place in `NAMES`, or for the high ground a cell's number."""

    rules: Rules
    setup: tuple[int, ...] = ()
    """The unit that neither seat gets, the defender's extra, and in siege the high ground."""
    field: Field | None = None
    draws: tuple[tuple[int, str], ...] = ()
    """Each seat and unit, in the order that they were drawn."""
    hands: tuple[Units, ...] = ((), ())
    reserves: tuple[Units, ...] = ((), ())
    moves: tuple[str, ...] = ()
    last_turn: Turn | None = None

    def odds(self) -> list[tuple[int, float]]:
        if self.field is None:
            attackers = [number for number, name in enumerate(NAMES) if name != TOWER]
            unused = [number for number in attackers if number not in self.setup]
            outcomes = unused if len(self.setup) < 2 else list(range(_CENTRE))
        elif (seat := self._drawing()) is not None:
            deck = [unit for unit in self.reserves[seat] if unit not in self.hands[seat]]
            outcomes = sorted(map(NAMES.index, deck))
        else:
            return []
        return [(outcome, 1 / len(outcomes)) for outcome in outcomes]

    def _drawing(self) -> int | None:
        for seat in (0, 1):
            if len(self.hands[seat]) < min(HAND_SIZE, len(self.reserves[seat])):
                return seat
        return None

    def name(self, outcome: int) -> str:
        if self.field is not None:
            return f"draw {NAMES[outcome]}"
        if len(self.setup) == 2:
            return f"raise {GRID.names[outcome]}"
        return f"{'extra' if self.setup else 'omit'} {NAMES[outcome]}"

    def after_chance(self, outcome: int) -> "BulwarkDealing":
        if self.field is None:
            chance_nodes = self._replace(setup=(*self.setup, outcome))
            return (
                chance_nodes._set_out()
                if len(chance_nodes.setup) == 2 + self.rules.siege
                else chance_nodes
            )
        seat, unit = self._drawing(), NAMES[outcome]
        assert seat is not None
        hands = list(self.hands)
        hands[seat] += (unit,)
        return self._replace(draws=(*self.draws, (seat, unit)), hands=tuple(hands))

    def _set_out(self) -> "BulwarkDealing":
        omitted, extra, *raised = self.setup
        high_ground = (raised[0], _CENTRE, CELLS - 1 - raised[0]) if raised else ()
        defender = tuple(sorted(name for name in NAMES if name != NAMES[omitted]))
        attacker = tuple(name for name in defender if name != NAMES[extra])
        field = Field.bare(self.rules, high_ground)
        return self._replace(field=field, reserves=(defender, attacker))

    def after_move(self, move: str) -> "BulwarkDealing":
        seat = len(self.moves) & 1
        view = self.view(seat)
        assert view is not None
        turn = view.preview(move)
        played = PLACEMENTS[turn.move].unit
        hands, reserves = list(self.hands), list(self.reserves)
        for units in (hands, reserves):
            units[seat] = tuple([unit for unit in units[seat] if unit != played])
        return self._replace(
            field=view._field.after(turn),
            hands=tuple(hands),
            reserves=tuple(reserves),
            moves=(*self.moves, turn.move),
            last_turn=turn,
        )

    def view(self, seat: int) -> BulwarkView | None:
        if self.field is None:
            return None
        return BulwarkView(
            seat=seat,
            field=self.field,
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
        hidden = iter(self._any_order(1 - seat, below))
        draws = [unit if drawer == seat else next(hidden) for drawer, unit in self.draws]
        return [*self.setup, *map(NAMES.index, draws)]

    def _any_order(self, seat: int, below: Below) -> list[str]:
        """One of the draw orders that would have allowed a seat's moves, each as likely."""
        played = [PLACEMENTS[move].unit for move in self.moves[seat::2]]
        places = list(range(len(played) + len(self.reserves[seat])))
        order = {places.pop(below(min(HAND_SIZE, len(places)))): unit for unit in played}
        order |= zip(places, shuffled(self.reserves[seat], below), strict=True)
        return [order[place] for place in sorted(order)]
