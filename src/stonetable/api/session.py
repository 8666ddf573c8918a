"""A sitting is one game at one screen: against an opponent, or between two people."""

from typing import Literal, NamedTuple, NotRequired, TypedDict

from stonetable.api.frames import Frame, frame
from stonetable.core.documents import compact_json, parse_json
from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.core.game import Game, Opponent
from stonetable.core.perspective import Perspective
from stonetable.core.position import Position
from stonetable.core.randomness import derive_seed
from stonetable.core.records import check_format, replay
from stonetable.core.schema import validate
from stonetable.games import GAMES

SESSION_FORMAT = 1
FRIENDS_GAME = "A friend's game"
"""The note on a game that someone else played."""


class SavedSession(TypedDict):
    format: int
    record: dict[str, object]
    opponent: str | None
    seat: Literal[0, 1]
    seed: int
    caption: str
    """For the home screen, which draws without asking. Empty once the game is over."""
    note: NotRequired[str]
    ranked: NotRequired[bool]


class Session(NamedTuple):
    position: Position
    opponent: Opponent | None
    seat: int
    """The player's. Between two people, Jade's."""
    seed: int
    """The opponent's."""
    note: str = ""
    """What kind of game this is, if it is not the usual kind."""
    ranked: bool = False
    """Its result goes on the player's record against the opponent."""

    @classmethod
    def read(cls, text: str) -> "Session":
        try:
            document = parse_json(text, "saved game")
            check_format(document, "saved game", SESSION_FORMAT)
            saved = validate(document, SavedSession, "saved game")
            position = replay(saved["record"], GAMES)
            name = saved["opponent"]
            opponent = None if name is None else GAMES[position.game].opponent(name)
        except StonetableError as error:
            raise UnreadableSaveError(str(error)) from None
        note, ranked = saved.get("note", ""), saved.get("ranked", False)
        return cls(position, opponent, saved["seat"], saved["seed"], note, ranked)

    def saved(self) -> SavedSession:
        company = f"Against the {self.opponent.title}" if self.opponent else "Two players"
        caption = f"{company}, move {len(self.position.moves) + 1}"
        return {
            "format": SESSION_FORMAT,
            "record": self.position.record(),
            "opponent": self.opponent.name if self.opponent else None,
            "seat": 1 if self.seat else 0,
            "seed": self.seed,
            "caption": "" if self.position.over else caption,
            "note": self.note,
            "ranked": self.ranked,
        }

    def text(self) -> str:
        return compact_json(self.saved())

    @property
    def game(self) -> Game:
        return GAMES[self.position.game]

    @property
    def perspective(self) -> Perspective:
        if not self.opponent:
            return Perspective.by_colour(self.seat)
        perspective = Perspective.against(self.opponent.title, self.seat)
        return perspective.about("Friend") if self.note == FRIENDS_GAME else perspective

    @property
    def keeps_secrets(self) -> bool:
        """Two people at this screen each hold a hand that the other must not see."""
        return not self.opponent and self.game.hides_hands and not self.position.over

    def frame(self, *, revealed: bool = False) -> Frame:
        curtain = not self.opponent and self.game.hides_hands and not revealed
        if curtain:
            view = self.position.public_view()
        else:
            view = self.position.view(self.seat if self.opponent else None)
        return frame(view, self.perspective, derive_seed(self.seed, "frame"), curtain=curtain)

    def play(self, move: str) -> "Session":
        if self.opponent and self.position.to_move != self.seat and not self.position.over:
            raise StonetableError(f"It is the {self.opponent.title}'s turn.")
        return self._replace(position=self.position.play(move))

    def reply(self) -> "Session":
        """Let the opponent move, if it is its turn."""
        position = self.position
        if not self.opponent or position.over or position.to_move == self.seat:
            return self
        return self._replace(
            position=position.play(self.opponent.choose(position.view(), self.seed))
        )

    def undone(self) -> "Session | None":
        """Back to the player's last turn, if there was one."""
        position = self.position.previous
        if position and self.opponent and position.to_move != self.seat:
            position = position.previous
        return self._replace(position=position) if position else None
