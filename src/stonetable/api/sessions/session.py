"""A session is one game on one device: against an opponent, or between two people."""

from typing import Literal, NamedTuple, NotRequired, TypedDict, cast

from stonetable.api.sessions.older import older_facts, older_note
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
from stonetable.daily.tries import Try
from stonetable.games import GAMES

SESSION_FORMAT = 1
MAX_NAME_LENGTH = 40

Help = Literal["undo", "hint"]
"""With "hint" the player was shown a move, in any way. An "undo" is stored only if it is help."""

SessionKind = Literal[
    "standard",
    "daily",  # The first try at a daily.
    "replay",  # Any later try.
    "practice",  # Begun from a move of another game.
    "par_line",  # The moves that set a daily's par.
    "friends_deal",  # A deal from a link, for this player to play.
    "friends_game",  # A finished game from a link, which someone else played.
    "online",  # A finished online game, in which this player had a seat.
    "by_link",  # Against a friend, who is sent a link after each move.
    "watched",  # A finished online game between two other people.
]


_NAMES_OPTIONAL = ("by_link", "online", "watched")


class Counted(TypedDict):
    """The place of a finished try in its day."""

    line: str
    number: int
    par: int


class SessionFields(TypedDict):
    """What it takes to rebuild a session. A link holds exactly these, and a save holds more."""

    record: dict[str, object]
    opponent: str | None
    seat: Literal[0, 1]
    seed: int


class SavedSession(SessionFields):
    """`Session` explains each key. An older release's save has no `kind` or `over`."""

    format: int
    kind: NotRequired[SessionKind]
    over: NotRequired[bool]
    ranked: NotRequired[bool]
    day: NotRequired[int]
    first_ply: NotRequired[int]
    helped: NotRequired[list[Help]]
    shown: NotRequired[bool]
    counted: NotRequired[Counted]
    plan: NotRequired[str]
    names: NotRequired[list[str]]
    caption: NotRequired[str]
    note: NotRequired[str]
    """Like `caption`, it is written only for a tab of an older release."""


def player_names(names: object, *, blanks: bool = False) -> tuple[str, str] | None:
    """The two names in a record or a save, if it has them. With `blanks`, either may be empty."""
    match names:
        case [str(first), str(second)] if blanks or (first.strip() and second.strip()):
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
    kind: SessionKind = "standard"
    ranked: bool = False
    """Whether the result counts on the ladder, if there is an opponent."""
    day: int | None = None
    """The day whose daily this is, or is a replay of."""
    first_ply: int = 0
    """How many moves were on the board when this session began."""
    helped: tuple[Help, ...] = ()
    """The kinds of help that the player has had."""
    shown: bool = False
    """Whether a move was shown after the end. That helps a game begun from this one."""
    counted: Counted | None = None
    plan: str = ""
    """If it is a lost daily being won back, the moves of the win that was found for it."""
    names: tuple[str, str] | None = None
    """By seat, the names of two people."""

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
        if "kind" not in saved:
            saved = cast(SavedSession, {**saved, **older_facts(saved)})
        position = session.position
        return session._replace(
            kind=saved["kind"],
            ranked=saved.get("ranked", False) and not position.house_rules,
            day=saved.get("day"),
            first_ply=max(0, min(saved.get("first_ply", 0), len(position.moves))),
            helped=tuple(saved.get("helped", ())),
            shown=saved.get("shown", False),
            counted=saved.get("counted") if position.over else None,
            plan=saved.get("plan", ""),
            names=player_names(saved.get("names"), blanks=saved["kind"] in _NAMES_OPTIONAL),
        )

    def fields(self) -> SessionFields:
        return {
            "record": self.position.record(),
            "opponent": self.opponent.name if self.opponent else None,
            "seat": 1 if self.seat else 0,
            "seed": self.seed,
        }

    def saved(self) -> SavedSession:
        over = self.position.over
        optional = {
            "day": self.day,
            "first_ply": self.first_ply,
            "helped": list(self.helped),
            "shown": self.shown,
            "counted": self.counted,
            "plan": self.plan,
            "names": list(self.names or ()),
        }
        saved = {
            "format": SESSION_FORMAT,
            **self.fields(),
            "kind": self.kind,
            "over": over,
            "ranked": self.ranked,
            **{key: value for key, value in optional.items() if value},
            "caption": "" if over else f"{self.players}, move {len(self.position.moves) + 1}",
            "note": older_note(self.kind, self.daily_title, self.first_ply),
        }
        return cast(SavedSession, saved)

    def text(self) -> str:
        return compact_json(self.saved())

    @property
    def game(self) -> Game:
        return GAMES[self.position.game]

    @property
    def friend(self) -> str:
        """The name of the person in the other seat. Empty if they have not given one."""
        return self.names[1 - self.seat] if self.names else ""

    @property
    def has_one_seat(self) -> bool:
        """Whether only the player's own moves are chosen at this screen."""
        return self.opponent is not None or self.kind == "by_link"

    @property
    def players(self) -> str:
        if self.kind in ("by_link", "online"):
            return f"Against {self.friend or 'a friend'}"
        if self.opponent:
            return f"Against the {self.opponent.title}"
        if not any(self.names or ()):
            return "Two players"
        names = self.perspective.names
        return f"{names[self.seat]} and {names[1 - self.seat]}"

    @property
    def played_elsewhere(self) -> bool:
        """Whether any of it was played somewhere else, so that no move can be taken back here."""
        return self.kind in ("friends_game", "online", "watched", "by_link")

    @property
    def daily_title(self) -> str:
        return f"{self.game.title} No. {self.day}" if self.day else ""

    @property
    def on_ladder(self) -> bool:
        return self.ranked and self.opponent is not None

    @property
    def perspective(self) -> Perspective:
        if self.kind == "by_link":
            return Perspective.against(self.friend or "Friend", self.seat, person=True)
        if not self.opponent:
            unnamed = Perspective.by_colour(self.seat)
            if self.kind == "online":
                unnamed = Perspective.against("Friend", self.seat, person=True)
            first, second = self.names or ("", "")
            return unnamed._replace(names=(first or unnamed.names[0], second or unnamed.names[1]))
        perspective = Perspective.against(self.opponent.title, self.seat)
        sender = self.names[self.seat] if self.names else "Friend"
        return perspective.about(sender) if self.kind == "friends_game" else perspective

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
        return not self.has_one_seat and self.hands_hidden

    @property
    def is_contested(self) -> bool:
        """Whether its record, or the coach, would give one of two people an unfair edge."""
        return self.needs_curtain or (self.kind == "by_link" and not self.position.over)

    def frame(self, *, revealed: bool = False) -> Frame:
        curtain = not self.has_one_seat and self.game.hides_hands and not revealed
        if curtain:
            view = self.position.public_view()
        else:
            view = self.position.view(self.seat if self.has_one_seat else None)
        return frame(view, self.perspective, derive_seed(self.seed, "frame"), curtain=curtain)

    def check_turn(self) -> None:
        if self.has_one_seat and self.position.to_move != self.seat and not self.position.over:
            raise StonetableError(f"It is {self.perspective.whose(1 - self.seat)} turn.")

    def play(self, move: str) -> "Session":
        self.check_turn()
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
        session = self._replace(position=position, counted=None)
        if self.shown:
            session = session._replace(shown=False).with_help("hint")
        after_end = self.opponent is not None and self.position.over
        return session.with_help("undo") if self.on_ladder or after_end else session

    @property
    def result_is_final(self) -> bool:
        """Whether its result has been counted for good. A ladder defeat can still become a win."""
        outcome = self.position.outcome()
        if outcome is None:
            return False
        return self.day is not None or (self.on_ladder and outcome.winner != 1 - self.seat)

    def branched(self, ply: int) -> "Session":
        """A new, unranked game that begins after this one's first `ply` moves."""
        self.check_not_by_link()
        return Session(
            self.rewound(ply).position,
            self.opponent,
            self.seat,
            self.seed,
            kind="replay" if self.day else "practice",
            day=self.day,
            first_ply=ply,
            helped=("hint",) if self.shown or "hint" in self.helped else (),
            names=player_names(self.names),
        )

    def rewound(self, ply: int) -> "Session":
        """The session after its first `ply` moves, with no resignation."""
        record = self.position.record()
        record |= {"moves": record["moves"][:ply], "resigned": None}
        return self._replace(position=replay(record, GAMES), counted=None)

    def with_help(self, kind: Help) -> "Session":
        """Help that comes after the end does not change the result."""
        if self.position.over:
            return self._replace(shown=self.shown or kind == "hint")
        return self if kind in self.helped else self._replace(helped=(*self.helped, kind))

    def check_shareable(self) -> None:
        """Refuse to hand out the record while it would show one player the other's hand."""
        if self.needs_curtain:
            raise StonetableError("Finish the game first: its record would show both hands.")
        self.check_not_by_link()

    def check_not_by_link(self) -> None:
        """Refuse all help in a game by link, until it is over."""
        if self.kind == "by_link" and not self.position.over:
            raise StonetableError("Finish the game with your friend first.")


def session_at(puzzle: Puzzle) -> Session:
    """The session at the start of a daily."""
    deal = puzzle.deal
    return Session(deal.start, deal.opponent, deal.seat, deal.seed, kind="daily", day=deal.number)


def as_try(session: Session, attempt: Try, par: int) -> Session:
    """A finished game of a daily, with the number and the help that its day gives it."""
    return session._replace(
        helped=(session.helped or ("hint",)) if attempt.helped else (),
        counted={"line": attempt.line, "number": attempt.number, "par": par},
    )
