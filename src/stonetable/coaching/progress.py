"""A player's record at one game's endgames, and the choice of the next one."""

from typing import Literal, NamedTuple, TypedDict

from stonetable.coaching.catalogue import endgames
from stonetable.coaching.grading import LEVELS
from stonetable.core.errors import StonetableError, UnreadableSaveError
from stonetable.core.formats.records import check_format
from stonetable.core.game import Game
from stonetable.core.parsing.documents import compact_json, parse_json
from stonetable.core.parsing.schema import validate
from stonetable.core.position import Position
from stonetable.core.randomness import derive_seed

PROGRESS_FORMAT = 1
OWN_PREFIX = "own-"
MOST_OWN = 20
"""How many of the player's own mistakes are kept. The oldest make way."""

_WAIT = 2
"""How many other endgames come before a mistake of the player's own returns."""

Result = Literal["tried", "helped", "clean"]
"""Missed and not yet solved; solved after a miss or a hint; solved at the first attempt."""
_STEPS: dict[Result, int] = {"tried": -2, "helped": -1, "clean": 2}
_STEPS_IN_A_LEVEL = 4


class OwnEndgame(TypedDict):
    record: dict[str, object]
    target: int
    """The value that the player must reach."""
    due: int
    """It is offered once the player has this many results."""


class _Saved(TypedDict):
    format: int
    solved: int
    """Lets the home screen show the count without a request."""
    results: dict[str, Result]
    own: dict[str, OwnEndgame]


class Progress(NamedTuple):
    results: dict[str, Result]
    """By id, oldest first. An id is a shipped endgame's number, or a key of `own`."""
    own: dict[str, OwnEndgame]

    @classmethod
    def read(cls, text: str | None) -> "Progress":
        if text is None:
            return cls({}, {})
        what = "endgame progress"
        try:
            document = parse_json(text, what)
            check_format(document, what, PROGRESS_FORMAT)
            saved = validate(document, _Saved, what)
        except StonetableError as error:
            raise UnreadableSaveError(str(error)) from None
        return cls(saved["results"], saved["own"])

    def text(self) -> str:
        return compact_json({"format": PROGRESS_FORMAT, "solved": self.solved, **self._asdict()})

    @property
    def solved(self) -> int:
        return sum(result != "tried" for result in self.results.values())

    @property
    def level(self) -> int:
        """Two clean solutions go up a level. Misses bring it down again, more slowly."""
        steps, most = 0, _STEPS_IN_A_LEVEL * len(LEVELS) - 1
        for name, result in self.results.items():
            if name.isdecimal():
                steps = min(max(steps + _STEPS[result], 0), most)
        return LEVELS[steps // _STEPS_IN_A_LEVEL]

    def after(self, name: str, *, solved: bool) -> "Progress":
        """With a miss or a solution recorded. An endgame that was solved stays solved."""
        results = dict(self.results)
        old = results.pop(name, None)
        if old in (None, "tried"):
            results[name] = "tried" if not solved else "helped" if old else "clean"
        elif old is not None:
            results[name] = old
        return self._replace(results=results)

    def remembering(self, position: Position, target: int) -> "Progress":
        """With the position before one of the player's own mistakes, to come back later."""
        record, name = position.record(), own_name(position)
        mistake: OwnEndgame = {"record": record, "target": target, "due": len(self.results) + _WAIT}
        return self if name in self.own else self._keeping({**self.own, name: mistake})

    def merged(self, other: "Progress") -> "Progress":
        """Everything from both. Of two results for one endgame, the better stands."""
        results = dict(self.results)
        for name, result in other.results.items():
            results[name] = max(results.get(name, result), result, key=_STEPS.__getitem__)
        added = {name: each for name, each in other.own.items() if name not in self.own}
        return self._replace(results=results)._keeping({**added, **self.own})

    def _keeping(self, own: dict[str, OwnEndgame]) -> "Progress":
        return self._replace(own=dict(list(own.items())[-MOST_OWN:]))

    def next(self, game: Game) -> str:
        """A mistake that is due, or else a new endgame near the player's level, on a new theme."""
        shipped = {str(number): each for number, each in enumerate(endgames(game), start=1)}
        last = shipped.get(next(reversed(self.results), ""))
        unseen = [name for name in shipped if name not in self.results]
        for name, mistake in self.own.items():
            is_due = mistake["due"] <= len(self.results) or not unseen
            if last and is_due and name not in self.results:
                return name
        if not unseen:
            return next(name for name in self.results if name in shipped)
        level, theme = self.level, last.theme if last else None
        return min(
            unseen,
            key=lambda name: (abs(shipped[name].level - level), shipped[name].theme == theme),
        )


def own_name(position: Position) -> str:
    """The id of an endgame that comes from a player's game. It is the same in every browser."""
    return f"{OWN_PREFIX}{derive_seed(compact_json(position.record())):x}"


def merge_progress(ours: str | None, theirs: str) -> str:
    return Progress.read(ours).merged(Progress.read(theirs)).text()
