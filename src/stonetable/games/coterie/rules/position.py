"""Coterie's positions. Both hands are face up, so a view hides nothing."""

from typing import Any, final

from stonetable.core.display.diagram import Block
from stonetable.core.errors import IllegalMoveError, either
from stonetable.core.native import i64, mypyc_attr
from stonetable.core.position import GAME_OVER, Position, View
from stonetable.core.randomness import Below
from stonetable.games.coterie.rules import plain
from stonetable.games.coterie.rules.diagram import draw
from stonetable.games.coterie.rules.moves import CoterieMoves
from stonetable.games.coterie.rules.notation import ACTIONS, MOVES, TILES, parse_move
from stonetable.games.coterie.rules.packed import COUNT, FULL, ONE_TILE, Hand, Packed, place
from stonetable.games.coterie.rules.plain import GRID, Board, Tile, Turn
from stonetable.games.coterie.rules.rules_file import rules_file
from stonetable.games.coterie.rules.ruleset import RuleSet

Hands = tuple[tuple[str, ...], tuple[str, ...]]


@final
@mypyc_attr(allow_interpreted_subclasses=True)
class Deal:
    """What stays the same for a whole game: the rules and the starting hands."""

    def __init__(self, rules: RuleSet, hands: tuple[Hand, Hand]) -> None:
        self.rules = rules
        self.hands = hands
        self.duplicates = tuple({tile for hand in hands for tile in hand if hand.count(tile) > 1})
        """The tiles that appear more than once in the same hand."""


@final
@mypyc_attr(allow_interpreted_subclasses=True)
class CoteriePosition(Position):
    __slots__ = ("_board", "_deal", "_previous", "_state")

    def __init__(
        self,
        deal: Deal,
        previous: "CoteriePosition | None",
        moves: tuple[str, ...],
        state: Packed,
    ) -> None:
        self._deal = deal
        self._previous = previous
        self._moves = moves
        self._resigned = None
        self._state = state
        self._board: Board | None = None

    @staticmethod
    def start(deal: Deal) -> "CoteriePosition":
        return CoteriePosition(deal, None, (), (0, 0, 0, 0, deal.hands[0], deal.hands[1]))

    @property
    def game(self) -> str:
        return "coterie"

    @property
    def variant(self) -> str:
        return self._deal.rules.variant

    @property
    def rules(self) -> RuleSet:
        """The rules that this game is played under."""
        return self._deal.rules

    @property
    def packed(self) -> Packed:
        """The board and hands in the form that searches and encodings work on."""
        return self._state

    @property
    def house_rules(self) -> dict[str, Any]:
        return rules_file(self.rules)

    @property
    def previous(self) -> "CoteriePosition | None":
        return self._previous

    @property
    def over(self) -> bool:
        return len(self._moves) == 16 or self._resigned is not None

    @property
    def score(self) -> tuple[int, int]:
        own, foe, _, _, _, _ = self._state
        first = COUNT[foe if self.to_move else own]
        return first + self._deal.rules.bonus, len(self._moves) - first

    @property
    def hands(self) -> Hands:
        """The tiles that each seat has yet to play."""
        _, _, _, _, hand, other = self._state
        return (_named(other), _named(hand)) if self.to_move else (_named(hand), _named(other))

    @property
    def board(self) -> Board:
        """The tile on each occupied cell."""
        return dict(self._tiles())

    @property
    def legal_moves(self) -> CoterieMoves:  # type: ignore[override]
        if self._resigned is not None:
            return CoterieMoves(b"", 0)
        own, foe, _ns, _ew, hand, _other = self._state
        for tile in self._deal.duplicates:
            if hand.count(tile) > 1:
                hand = bytes(dict.fromkeys(hand))
        return CoterieMoves(hand, FULL ^ own ^ foe)

    def play(self, move: str) -> "CoteriePosition":
        known = ACTIONS.get(move)
        action: i64 = parse_move(move) if known is None else known
        own, foe, ns, ew, hand, other = self._state
        # `without` is inlined here, to save uncompiled Python a call on every move.
        cell, rest = 1 << (action & 15), hand.replace(ONE_TILE[action >> 4], b"", 1)
        if rest == hand or (own | foe) & cell or self._resigned is not None:
            raise IllegalMoveError(self._why_illegal(action))
        kept, ns, ew = place(action, foe, ns, ew)
        state = (kept, own | cell | foe ^ kept, ns, ew, other, rest)
        moves = self._moves + (MOVES[action],)  # noqa: RUF005  Unpacking is slower.
        return CoteriePosition(self._deal, self, moves, state)

    def _why_illegal(self, action: int) -> str:
        if self.over:
            return GAME_OVER
        tile, hand = TILES[action >> 4], self.hands[self.to_move]
        if tile not in hand:
            return f"The tile {tile} is not in the hand. Play {either(dict.fromkeys(hand))}."
        return f"There is already a tile on {GRID.names[action & 15]}."

    def preview(self, move: str) -> Turn:
        after = self.play(move)
        return Turn(after._moves[-1], self.to_move, self._change_to(after)[1])

    @property
    def last_turn(self) -> Turn | None:
        return None if self._previous is None else self._previous.preview(self._moves[-1])

    def _tiles(self) -> Board:
        # Play needs only the packed form, so the board is built on first use.
        if self._board is None:
            previous = self._previous
            self._board = {} if previous is None else previous._change_to(self)[0]
        return self._board

    def _change_to(self, after: "CoteriePosition") -> tuple[Board, tuple[plain.Wave, ...]]:
        """The next position's board, and the waves that led to it."""
        notches, cell = after._moves[-1].split("@")
        tile = Tile(self.to_move, notches)
        if after._state[0] == self._state[1]:  # Nothing was taken.
            return {**self._tiles(), cell: tile}, ()
        return plain.place(self._tiles(), tile, cell)

    def _view(self, seat: int) -> "CoterieView":
        return CoterieView(self, seat)

    def _copy(self) -> "CoteriePosition":
        return CoteriePosition(self._deal, self._previous, self._moves, self._state)

    def _deal_json(self) -> dict[str, Any]:
        return {"hands": [list(_named(hand)) for hand in self._deal.hands]}

    def _board_json(self) -> dict[str, Any]:
        return {"board": {cell: tile._asdict() for cell, tile in self._tiles().items()}}


@final
@mypyc_attr(allow_interpreted_subclasses=True)
class CoterieView(View):
    __slots__ = ("_position",)

    def __init__(self, position: CoteriePosition, seat: int) -> None:
        self._position = position
        self._seat = seat
        self._moves = position._moves
        self._resigned = position._resigned

    @property
    def game(self) -> str:
        return "coterie"

    @property
    def variant(self) -> str:
        return self._position.variant

    @property
    def over(self) -> bool:
        return self._position.over

    @property
    def score(self) -> tuple[int, int]:
        return self._position.score

    @property
    def rules(self) -> RuleSet:
        """The rules that this game is played under."""
        return self._position.rules

    @property
    def packed(self) -> Packed:
        """The board and hands in the form that searches and encodings work on.

        It starts with the seat to move, which may not be this view's seat.
        """
        return self._position._state

    @property
    def house_rules(self) -> dict[str, Any]:
        return rules_file(self.rules)

    @property
    def bonus(self) -> int:
        """The points that seat 0 adds to its score."""
        return self.rules.bonus

    @property
    def hands(self) -> Hands:
        return self._position.hands

    @property
    def dealt(self) -> Hands:
        """Both hands as they were at the start."""
        first, second = self._position._deal.hands
        return _named(first), _named(second)

    @property
    def board(self) -> Board:
        return self._position.board

    @property
    def previous_board(self) -> Board:
        """The board before the last move. It is empty if no move has been played."""
        previous = self._position.previous
        return {} if previous is None else previous.board

    @property
    def legal_moves(self) -> CoterieMoves:  # type: ignore[override]
        return self._position.legal_moves if self._seat == self.to_move else CoterieMoves(b"", 0)

    def preview(self, move: str) -> Turn:
        self.check_turn()
        return self._position.preview(move)

    @property
    def last_turn(self) -> Turn | None:
        return self._position.last_turn

    def imagine(self, below: Below) -> CoteriePosition:
        return self._position

    def _shown(self) -> object:
        return self.rules, self._position._deal.hands

    def diagram(self) -> Block:
        return draw(self.board, self.hands)

    def _repr_svg_(self) -> str:
        from stonetable.core.display.picture import scores
        from stonetable.games.coterie.rules.picture import draw as draw_picture

        last = self._moves[-1].partition("@")[2] if self._moves else None
        top = scores(self.score, None if self.over else self.to_move)
        return draw_picture(self.board, self.hands, last, self._summary(), top)


def _named(hand: Hand) -> tuple[str, ...]:
    return tuple(TILES[tile] for tile in hand)
