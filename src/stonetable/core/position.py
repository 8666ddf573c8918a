"""The interface of every game: a `Position` is the full state, and a `View` one seat's part."""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, Final, Literal, NamedTuple, Protocol, Self, SupportsIndex

from stonetable.core.display.diagram import Block, plain_text
from stonetable.core.errors import IllegalMoveError, StonetableError
from stonetable.core.native import mypyc_attr
from stonetable.core.randomness import Below

STANDARD_FORMAT: Final = 1
HOUSE_FORMAT: Final = 2
"""A record with `rules` has its own format, so that a release that would ignore them refuses it."""
GAME_OVER: Final = "The game is over."

ONLOOKER: Final = -1
"""The seat of someone who only watches, and sees no hidden hand."""


class Outcome(NamedTuple):
    """Who won (None for a draw), and how."""

    winner: int | None
    reason: Literal["score", "damage", "resignation", "level"]


class Turn(Protocol):
    """What a move did, or would do. Each game adds its own details."""

    @property
    def move(self) -> str: ...

    @property
    def seat(self) -> int: ...

    def to_json(self) -> dict[str, Any]: ...


@mypyc_attr(allow_interpreted_subclasses=True)
class State:
    """What positions and views have in common. Neither ever changes."""

    __slots__ = ("_moves", "_resigned")

    _moves: tuple[str, ...]
    _resigned: int | None

    @property
    @abstractmethod
    def game(self) -> str: ...

    @property
    @abstractmethod
    def variant(self) -> str: ...

    @property
    def house_rules(self) -> dict[str, Any]:
        """What differs from the variant's standard rules, as in a rules file. Usually empty."""
        return {}

    @property
    def moves(self) -> tuple[str, ...]:
        """The moves played so far."""
        return self._moves

    @property
    def to_move(self) -> int:
        """The seat whose turn it is. Seat 0 moves first."""
        return len(self._moves) & 1

    @property
    @abstractmethod
    def legal_moves(self) -> Sequence[str]:
        """Each distinct move once. A view has none unless its seat is to move."""

    @property
    @abstractmethod
    def score(self) -> tuple[int, int]: ...

    @property
    @abstractmethod
    def over(self) -> bool: ...

    def outcome(self) -> Outcome | None:
        """How the game ended, or None while it goes on."""
        if self._resigned is not None:
            return Outcome(1 - self._resigned, "resignation")
        if not self.over:
            return None
        first, second = self.score
        return self._break_tie() if first == second else Outcome(int(second > first), "score")

    def _break_tie(self) -> Outcome:
        return Outcome(None, "level")

    @abstractmethod
    def preview(self, move: str) -> Turn:
        """What `move` would do. Raises the same errors as playing it would."""

    @property
    @abstractmethod
    def last_turn(self) -> Turn | None:
        """What the last move did."""

    def _summary(self) -> str:
        state = "over" if self.over else f"seat {self.to_move} to move"
        first, second = self.score
        rules = f"{self.variant} with house rules" if self.house_rules else self.variant
        return f"{self.game} {rules}, ply {len(self._moves)}, {first}-{second}, {state}"


@mypyc_attr(allow_interpreted_subclasses=True)
class View(State):
    """What one seat may see. Opponents, previews and screens are given nothing else."""

    __slots__ = ("_seat",)

    _seat: int

    @property
    def seat(self) -> int:
        return self._seat

    @abstractmethod
    def imagine(self, below: Below) -> "Position":
        """A position consistent with this view, with everything hidden from it dealt at random.

        `below(n)` gives a random number from 0 to n - 1, as `random.randrange` does.
        """

    @abstractmethod
    def diagram(self) -> Block: ...

    def _repr_svg_(self) -> str:
        """A picture, which a notebook shows. By default it is of the text diagram."""
        from stonetable.core.display.picture import lines_picture

        return lines_picture(str(self).splitlines(), self._summary())

    def check_turn(self) -> None:
        """Raise `IllegalMoveError` unless this view's seat is to move."""
        if self.over:
            raise IllegalMoveError(GAME_OVER)
        if self._seat != self.to_move:
            raise IllegalMoveError(f"It is seat {self.to_move}'s turn.")

    def _shown(self) -> object:
        """A hashable value of all that the view shows besides its seat and moves."""
        return str(self)

    def _identity(self) -> object:
        return self.game, self.variant, self._seat, self._moves, self._resigned, self._shown()

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(self._identity())

    def __str__(self) -> str:
        return plain_text(self.diagram())

    def __repr__(self) -> str:
        whose = "an onlooker" if self._seat == ONLOOKER else f"seat {self._seat}"
        return f"<{whose}'s view of {self._summary()}>"


@mypyc_attr(allow_interpreted_subclasses=True)
class Position(State):
    """The full state of a game, including hidden cards. Playing a move gives a new position."""

    __slots__ = ()

    @abstractmethod
    def play(self, move: str) -> Self:
        """The position after `move`. Raises `MalformedMoveError` or `IllegalMoveError`."""

    @property
    @abstractmethod
    def previous(self) -> Self | None:
        """The position before the last move."""

    def view(self, seat: SupportsIndex | None = None) -> View:
        """What `seat` may see: by default, the seat to move."""
        return self._view(self.to_move if seat is None else _checked_seat(seat))

    def public_view(self) -> View:
        """What an onlooker may see."""
        return self._view(ONLOOKER)

    def resign(self, seat: SupportsIndex) -> Self:
        if self.over:
            raise IllegalMoveError(GAME_OVER)
        position = self._copy()
        position._resigned = _checked_seat(seat)
        return position

    def history(self) -> list[Self]:
        """Every position from the deal to this one."""
        previous = self.previous
        return [self] if previous is None else [*previous.history(), self]

    def record(self) -> dict[str, Any]:
        """The game so far, ready for `json.dump`."""
        rules = self.house_rules
        record: dict[str, Any] = {
            "format": HOUSE_FORMAT if rules else STANDARD_FORMAT,
            "game": self.game,
            "variant": self.variant,
        }
        if rules:
            record["rules"] = rules
        record["deal"] = self._deal_json()
        record["moves"] = list(self._moves)
        if self._resigned is not None:
            record["resigned"] = self._resigned
        return record

    def report(self) -> dict[str, Any]:
        """The state of play and what every move did, as `stonetable replay --json` prints it."""
        outcome = self.outcome()
        turns = [position.last_turn for position in self.history()]
        return {
            "over": self.over,
            "winner": None if outcome is None else outcome.winner,
            "score": list(self.score),
            **self._board_json(),
            "turns": [turn.to_json() for turn in turns if turn is not None],
        }

    @abstractmethod
    def _view(self, seat: int) -> View: ...

    @abstractmethod
    def _copy(self) -> Self: ...

    @abstractmethod
    def _deal_json(self) -> dict[str, Any]: ...

    @abstractmethod
    def _board_json(self) -> dict[str, Any]: ...

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self.record() == other.record()

    def __hash__(self) -> int:
        return hash((self._moves, repr(self._deal_json()), repr(self.house_rules)))

    def __str__(self) -> str:
        return str(self.view())

    def _repr_svg_(self) -> str:
        return self.view()._repr_svg_()

    def __repr__(self) -> str:
        return f"<{self._summary()}>"


def after_moves(position: Position, moves: Iterable[str]) -> Position:
    for move in moves:
        position = position.play(move)
    return position


def _checked_seat(seat: Any) -> int:
    if seat not in (0, 1):
        raise StonetableError(f"There is no seat {seat!r}. The seats are 0 and 1.")
    return int(seat)
