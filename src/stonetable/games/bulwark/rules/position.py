"""Bulwark's positions, and its views, which hide the other seat's hand and the draw order."""

from typing import Any, Final, final

from stonetable.core.display.diagram import Block
from stonetable.core.errors import IllegalMoveError, either
from stonetable.core.native import mypyc_attr
from stonetable.core.position import GAME_OVER, ONLOOKER, Outcome, Position, View
from stonetable.core.randomness import Below, shuffled
from stonetable.games.bulwark.rules.board import BoardState, Crystal, Turn
from stonetable.games.bulwark.rules.diagram import draw
from stonetable.games.bulwark.rules.geometry import CELLS, GRID
from stonetable.games.bulwark.rules.moves import BulwarkMoves
from stonetable.games.bulwark.rules.notation import PLACEMENTS, parse_move
from stonetable.games.bulwark.rules.rules_file import rules_file
from stonetable.games.bulwark.rules.ruleset import HAND_SIZE, RuleSet
from stonetable.games.bulwark.rules.units import Unit

Units = tuple[str, ...]

_NO_UNITS: Final[Units] = ()


@final
@mypyc_attr(allow_interpreted_subclasses=True)
class BulwarkPosition(Position):
    __slots__ = ("_board_state", "_decks", "_last_turn", "_previous")

    def __init__(
        self,
        board_state: BoardState,
        decks: tuple[Units, Units],
        previous: "BulwarkPosition | None" = None,
        moves: tuple[str, ...] = (),
        last_turn: Turn | None = None,
    ) -> None:
        self._board_state = board_state
        self._decks = decks
        self._previous = previous
        self._last_turn = last_turn
        self._moves = moves
        self._resigned = None

    @property
    def game(self) -> str:
        return "bulwark"

    @property
    def rules(self) -> RuleSet:
        return self._board_state.rules

    @property
    def board_state(self) -> BoardState:
        """Everything that both seats can see of the board, with cells given by number."""
        return self._board_state

    @property
    def variant(self) -> str:
        return self._board_state.rules.variant

    @property
    def house_rules(self) -> dict[str, Any]:
        return rules_file(self.rules)

    @property
    def previous(self) -> "BulwarkPosition | None":
        return self._previous

    @property
    def over(self) -> bool:
        return len(self._moves) == CELLS or self._resigned is not None

    @property
    def score(self) -> tuple[int, int]:
        return self._board_state.score

    @property
    def damage(self) -> tuple[int, int]:
        """The damage that each seat has dealt to enemy crystals."""
        return self._board_state.damage

    @property
    def board(self) -> dict[str, Crystal]:
        """The crystal or rubble on each occupied cell."""
        return self._board_state.by_cell_name()

    @property
    def decks(self) -> tuple[Units, Units]:
        """The units that each seat has left, in draw order. The first three are its hand."""
        return self._decks

    @property
    def hands(self) -> tuple[Units, Units]:
        return self._decks[0][:HAND_SIZE], self._decks[1][:HAND_SIZE]

    @property
    def legal_moves(self) -> BulwarkMoves:  # type: ignore[override]
        hand = _NO_UNITS if self.over else self._decks[self.to_move][:HAND_SIZE]
        return BulwarkMoves(hand, self._board_state.empty)

    def preview(self, move: str) -> Turn:
        move = parse_move(move)
        if self.over:
            raise IllegalMoveError(GAME_OVER)
        seat = self.to_move
        return _checked_turn(self._board_state, seat, self._decks[seat][:HAND_SIZE], move)

    def play(self, move: str) -> "BulwarkPosition":
        turn = self.preview(move)
        move, seat, _ = turn
        first, second = self._decks
        unit = PLACEMENTS[move].unit
        decks = (first, _without(second, unit)) if seat else (_without(first, unit), second)
        moves = self._moves + (move,)  # noqa: RUF005  Unpacking is slower.
        return BulwarkPosition(self._board_state.after(turn), decks, self, moves, turn)

    @property
    def last_turn(self) -> Turn | None:
        return self._last_turn

    def _break_tie(self) -> Outcome:
        return self._board_state.break_tie()

    def _view(self, seat: int) -> "BulwarkView":
        # This alone decides what a seat can see. The reserves are sorted to hide the draw order.
        return BulwarkView(
            seat=seat,
            board_state=self._board_state,
            hand=_NO_UNITS if seat == ONLOOKER else self._decks[seat][:HAND_SIZE],
            reserves=(tuple(sorted(self._decks[0])), tuple(sorted(self._decks[1]))),
            moves=self._moves,
            last_turn=self._last_turn,
            resigned=self._resigned,
        )

    def _copy(self) -> "BulwarkPosition":
        return BulwarkPosition(
            self._board_state, self._decks, self._previous, self._moves, self._last_turn
        )

    def _deal_json(self) -> dict[str, Any]:
        deal: dict[str, Any] = {"decks": [list(deck) for deck in self.history()[0]._decks]}
        if self._board_state.rules.siege:
            deal["high_ground"] = [GRID.names[cell] for cell in self._board_state.high_ground]
        return deal

    def _board_json(self) -> dict[str, Any]:
        board = {
            cell: {"seat": crystal.seat, "unit": crystal.unit, "health": crystal.health}
            for cell, crystal in self.board.items()
        }
        return {"damage": list(self.damage), "board": board}


@final
@mypyc_attr(allow_interpreted_subclasses=True)
class BulwarkView(View):
    """The board, the seat's own hand and both reserves. It holds no position and no deck."""

    __slots__ = ("_board_state", "_hand", "_last_turn", "_reserves")

    def __init__(
        self,
        *,
        seat: int,
        board_state: BoardState,
        hand: Units,
        reserves: tuple[Units, Units],
        moves: tuple[str, ...],
        last_turn: Turn | None,
        resigned: int | None,
    ) -> None:
        self._seat = seat
        self._board_state = board_state
        self._hand = hand
        self._reserves = reserves
        self._moves = moves
        self._last_turn = last_turn
        self._resigned = resigned

    @property
    def game(self) -> str:
        return "bulwark"

    @property
    def rules(self) -> RuleSet:
        return self._board_state.rules

    @property
    def board_state(self) -> BoardState:
        """Everything that both seats can see of the board, with cells given by number."""
        return self._board_state

    @property
    def variant(self) -> str:
        return self._board_state.rules.variant

    @property
    def house_rules(self) -> dict[str, Any]:
        return rules_file(self.rules)

    @property
    def over(self) -> bool:
        return len(self._moves) == CELLS or self._resigned is not None

    @property
    def score(self) -> tuple[int, int]:
        return self._board_state.score

    @property
    def damage(self) -> tuple[int, int]:
        return self._board_state.damage

    @property
    def board(self) -> dict[str, Crystal]:
        return self._board_state.by_cell_name()

    @property
    def high_ground(self) -> tuple[str, ...]:
        return tuple(GRID.names[cell] for cell in self._board_state.high_ground)

    @property
    def units(self) -> dict[str, Unit]:
        """The unit table, by name."""
        return dict(self._board_state.rules.units)

    @property
    def hand(self) -> Units:
        return self._hand

    @property
    def reserves(self) -> tuple[Units, Units]:
        """What each seat has left, hand and deck together, in alphabetical order."""
        return self._reserves

    @property
    def legal_moves(self) -> BulwarkMoves:  # type: ignore[override]
        waiting = self.over or self._seat != self.to_move
        return BulwarkMoves(_NO_UNITS if waiting else self._hand, self._board_state.empty)

    def preview(self, move: str) -> Turn:
        move = parse_move(move)
        self.check_turn()
        return _checked_turn(self._board_state, self._seat, self._hand, move)

    @property
    def last_turn(self) -> Turn | None:
        return self._last_turn

    def imagine(self, below: Below) -> BulwarkPosition:
        start = BoardState.initial(self._board_state.rules, self._board_state.high_ground)
        position = BulwarkPosition(
            start, (self._random_deck(0, below), self._random_deck(1, below))
        )
        for move in self._moves:
            position = position.play(move)
        return position if self._resigned is None else position.resign(self._resigned)

    def _random_deck(self, seat: int, below: Below) -> Units:
        """A random starting deck for `seat` that is consistent with this view."""
        played = [PLACEMENTS[move].unit for move in self._moves[seat::2]]
        hand = self._hand if seat == self._seat else _NO_UNITS
        unseen = self._reserves[seat]
        for unit in hand:
            unseen = _without(unseen, unit)
        return (*played, *hand, *shuffled(unseen, below))

    def _break_tie(self) -> Outcome:
        return self._board_state.break_tie()

    def _shown(self) -> object:
        return self.rules, self.high_ground, self._hand, self._reserves

    def diagram(self) -> Block:
        return draw(self._board_state, self._seat, self._hand, self._reserves)

    def _repr_svg_(self) -> str:
        from stonetable.core.display.picture import scores
        from stonetable.games.bulwark.rules.picture import draw as draw_picture

        last = GRID.names[PLACEMENTS[self._moves[-1]].cell] if self._moves else None
        top = scores(self.score, None if self.over else self.to_move)
        return draw_picture(self._board_state, self._seat, self._hand, last, self._summary(), top)


def _without(units: Units, unit: str) -> Units:
    rest = list(units)
    rest.remove(unit)
    return tuple(rest)


def _checked_turn(board_state: BoardState, seat: int, hand: Units, move: str) -> Turn:
    unit, cell, _ = PLACEMENTS[move]
    if unit not in hand:
        held = either(dict.fromkeys(hand))
        raise IllegalMoveError(f"The {unit} is not in the hand. Play the {held}.")
    crystal = board_state.crystals[cell]
    if crystal is not None:
        what = "a crystal" if crystal.health else "rubble"
        raise IllegalMoveError(f"There is already {what} on {GRID.names[cell]}.")
    return board_state.strike(seat, move)
