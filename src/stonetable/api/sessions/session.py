"""A session is one game on one device: against an opponent, or between two people."""

import re
from enum import Enum, auto
from typing import Literal, NamedTuple, NotRequired, TypedDict

from stonetable.api.wire.frames import Frame, frame
from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.core.formats.records import check_format, replay
from stonetable.core.game import Game, Opponent
from stonetable.core.parsing.documents import compact_json, parse_json
from stonetable.core.parsing.schema import validate
from stonetable.core.perspective import Perspective
from stonetable.core.position import Position
from stonetable.core.randomness import derive_seed
from stonetable.daily.calendar import Puzzle
from stonetable.daily.sharing import title
from stonetable.games import GAMES

SESSION_FORMAT = 1
MAX_NAME_LENGTH = 40

Help = Literal["undo", "hint"]


class SessionKind(Enum):
    STANDARD = auto()
    DAILY = auto()
    PRACTICE = auto()
    PAR_LINE = auto()
    """The moves that set a daily's par."""
    FRIENDS_DEAL = auto()
    """A deal from a link, for this player to play."""
    FRIENDS_GAME = auto()
    """A finished game from a link, which someone else played."""
    ONLINE = auto()
    """A finished online game, in which this player had a seat."""
    WATCHED = auto()
    """A finished online game between two other people."""


_NOTE_PREFIXES = {
    SessionKind.PRACTICE: "Practice: ",
    SessionKind.PAR_LINE: "The par line: ",
    SessionKind.FRIENDS_DEAL: "A friend's deal",
    SessionKind.FRIENDS_GAME: "A friend's game",
    SessionKind.ONLINE: "Played online",
    SessionKind.WATCHED: "Watched online",
}
"""A save records its kind only through its note, so these words are part of the stored format."""

_DAY_IN_NOTE = re.compile(r" No\. ([0-9]{1,6})")
_START_IN_NOTE = re.compile(r"from move ([1-9][0-9]{0,2})")


def _kind_from_note(note: str) -> SessionKind:
    for kind, prefix in _NOTE_PREFIXES.items():
        if note.startswith(prefix):
            return kind
    # A daily's note is just its title, such as "Coterie No. 4".
    return SessionKind.DAILY if " No. " in note else SessionKind.STANDARD


class SessionFields(TypedDict):
    """What it takes to rebuild a session. A link holds exactly these, and a save holds more."""

    record: dict[str, object]
    opponent: str | None
    seat: Literal[0, 1]
    seed: int


class SavedSession(SessionFields):
    format: int
    caption: str
    """Lets the home screen describe the game without a request. Empty once the game is over."""
    note: NotRequired[str]
    ranked: NotRequired[bool]
    helped: NotRequired[list[Help]]
    names: NotRequired[list[str]]
    day: NotRequired[int]


def player_names(names: object) -> tuple[str, str] | None:
    """The two names in a record or a save, if it has them."""
    match names:
        case [str(first), str(second)] if first.strip() and second.strip():
            return first[:MAX_NAME_LENGTH], second[:MAX_NAME_LENGTH]
    return None


class Session(NamedTuple):
    position: Position
    opponent: Opponent | None
    """None when two people are playing."""
    seat: int
    """The player's seat. Between two people, the seat that is shown as Jade."""
    seed: int
    """The seed for the opponent's moves."""
    note: str = ""
    """The label that the player sees on any game but a standard one. Set it with `as_kind`."""
    ranked: bool = False
    """Whether the result counts on the ladder."""
    kind: SessionKind = SessionKind.STANDARD
    helped: tuple[Help, ...] = ()
    """The kinds of help that the player has had."""
    names: tuple[str, str] | None = None
    """By seat, the names of two people."""
    day: int | None = None
    """The day whose daily this is, or is a replay of."""

    @classmethod
    def from_record(cls, record: object, opponent: str | None, seat: int, seed: int) -> "Session":
        """Replay a parsed record and look up the opponent. Saves, links and files all use this."""
        position = replay(record, GAMES)
        found = None if opponent is None else GAMES[position.game].opponent(opponent)
        return cls(position, found, seat, seed)

    @classmethod
    def from_fields(cls, fields: SessionFields) -> "Session":
        return cls.from_record(fields["record"], fields["opponent"], fields["seat"], fields["seed"])

    @classmethod
    def read(cls, text: str) -> "Session":
        """Read a save that `text()` wrote, or raise `UnreadableSaveError`."""
        try:
            document = parse_json(text, "saved game")
            check_format(document, "saved game", SESSION_FORMAT)
            saved = validate(document, SavedSession, "saved game")
            session = cls.from_fields(saved)
        except StonetableError as error:
            raise UnreadableSaveError(str(error)) from None
        note, ranked = saved.get("note", ""), saved.get("ranked", False)
        # An older save names its day only in its note.
        day = _DAY_IN_NOTE.search(note)
        return session._replace(
            note=note,
            ranked=ranked and not session.position.house_rules,
            kind=_kind_from_note(note),
            helped=tuple(saved.get("helped", ())),
            names=player_names(saved.get("names")),
            day=saved.get("day", int(day[1]) if day else None),
        )

    def as_kind(self, kind: SessionKind, detail: str = "") -> "Session":
        """Change the kind, and write the note that goes with it, ending in `detail`."""
        return self._replace(kind=kind, note=_NOTE_PREFIXES.get(kind, "") + detail)

    def fields(self) -> SessionFields:
        return {
            "record": self.position.record(),
            "opponent": self.opponent.name if self.opponent else None,
            "seat": 1 if self.seat else 0,
            "seed": self.seed,
        }

    def saved(self) -> SavedSession:
        caption = f"{self.players}, move {len(self.position.moves) + 1}"
        fields = self.fields()
        saved: SavedSession = {
            "format": SESSION_FORMAT,
            "record": fields["record"],
            "opponent": fields["opponent"],
            "seat": fields["seat"],
            "seed": fields["seed"],
            "caption": "" if self.position.over else caption,
            "note": self.note,
            "ranked": self.ranked,
        }
        if self.helped:
            saved["helped"] = list(self.helped)
        if self.names:
            saved["names"] = list(self.names)
        if self.day and not _DAY_IN_NOTE.search(self.note):
            saved["day"] = self.day
        return saved

    def text(self) -> str:
        return compact_json(self.saved())

    @property
    def game(self) -> Game:
        return GAMES[self.position.game]

    @property
    def players(self) -> str:
        if self.opponent:
            return f"Against the {self.opponent.title}"
        if not self.names:
            return "Two players"
        jade, garnet = self.names[self.seat], self.names[1 - self.seat]
        return f"Against {garnet}" if self.kind is SessionKind.ONLINE else f"{jade} and {garnet}"

    @property
    def played_elsewhere(self) -> bool:
        """Whether it was finished somewhere else, so that its moves cannot be taken back here."""
        return self.kind in (SessionKind.FRIENDS_GAME, SessionKind.ONLINE, SessionKind.WATCHED)

    @property
    def first_ply(self) -> int:
        """How many moves were on the board when this session began."""
        found = _START_IN_NOTE.search(self.note)
        return min(int(found[1]) - 1, len(self.position.moves)) if found else 0

    @property
    def perspective(self) -> Perspective:
        if self.names and not self.opponent:
            you = self.seat if self.kind is SessionKind.ONLINE else None
            return Perspective(self.names, you, self.seat)
        if not self.opponent:
            return Perspective.by_colour(self.seat)
        perspective = Perspective.against(self.opponent.title, self.seat)
        return perspective.about("Friend") if self.kind is SessionKind.FRIENDS_GAME else perspective

    @property
    def hands_hidden(self) -> bool:
        """Whether each player still holds pieces that the other may not see."""
        return self.game.hides_hands and not self.position.over

    def hand_hidden_at(self, ply: int) -> bool:
        """Whether that move came from a hand that the player may not yet see."""
        return self.hands_hidden and ply & 1 != self.seat

    @property
    def needs_curtain(self) -> bool:
        """Whether two people share this device and must not see each other's hands."""
        return not self.opponent and self.hands_hidden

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
        """The session at the player's previous turn, or None if there is no move to take back."""
        position = self.position.previous
        if position and self.opponent and position.to_move != self.seat:
            position = position.previous
        if position is None or self.played_elsewhere or len(position.moves) < self.first_ply:
            return None
        return self._replace(position=position)

    def rewound(self, ply: int) -> "Session":
        """The session after its first `ply` moves, with no resignation."""
        record = self.position.record()
        record |= {"moves": record["moves"][:ply], "resigned": None}
        return self._replace(position=replay(record, GAMES))

    def with_help(self, kind: Help) -> "Session":
        return self if kind in self.helped else self._replace(helped=(*self.helped, kind))

    def check_shareable(self) -> None:
        """Refuse to hand out the record while it would show one player the other's hand."""
        if self.needs_curtain:
            raise StonetableError("Finish the game first: its record would show both hands.")


def session_at(puzzle: Puzzle) -> Session:
    """The session at the start of a daily."""
    deal = puzzle.deal
    session = Session(deal.start, deal.opponent, deal.seat, deal.seed, day=deal.number)
    return session.as_kind(SessionKind.DAILY, title(deal))
