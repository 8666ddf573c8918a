"""A player's record at one game's endgames, and the choice of the next one."""

from collections.abc import Mapping
from typing import Literal, NamedTuple, NotRequired, TypedDict

from stonetable.coaching.catalogue import by_id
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
State = Literal["new", "begun", "missed", "solved", "clean"]
"""What the page of endgames shows: "begun" is half done, and "clean" is as in a `Result`."""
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
    lines: NotRequired[dict[str, list[str]]]


class Progress(NamedTuple):
    results: dict[str, Result]
    """By id, oldest first. An id is a shipped endgame's number, or a key of `own`."""
    own: dict[str, OwnEndgame]
    lines: Mapping[str, list[str]] = {}
    """By id, oldest first: the moves that stand in each endgame that was left half done."""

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
        return cls(saved["results"], saved["own"], saved.get("lines", {}))

    def text(self) -> str:
        saved: _Saved = {
            "format": PROGRESS_FORMAT,
            "solved": self.solved,
            "results": self.results,
            "own": self.own,
        }
        if self.lines:
            saved["lines"] = dict(self.lines)
        return compact_json(saved)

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

    def state_of(self, name: str) -> State:
        result = self.results.get(name)
        if result in ("clean", "helped"):
            return "clean" if result == "clean" else "solved"
        return "begun" if name in self.lines else "missed" if result else "new"

    def standing_at(self, name: str, line: list[str]) -> "Progress":
        """With the moves that stand in an endgame. None are stored once it has been solved."""
        lines = {each: moves for each, moves in self.lines.items() if each != name}
        return self._replace(lines={**lines, name: line})._tidied()

    def remembering(self, position: Position, target: int) -> "Progress":
        """With the position before one of the player's own mistakes, to come back later."""
        record, name = position.record(), own_name(position)
        mistake: OwnEndgame = {"record": record, "target": target, "due": len(self.results) + _WAIT}
        own = {**self.own, name: self.own.get(name, mistake)}
        return self._replace(own=own)._tidied()

    def merged(self, other: "Progress") -> "Progress":
        """Everything from both. Of two results for one endgame, the better stands."""
        results = dict(self.results)
        for name, result in other.results.items():
            results[name] = max(results.get(name, result), result, key=_STEPS.__getitem__)
        added = {name: each for name, each in other.own.items() if name not in self.own}
        lines = dict(self.lines)
        for name, line in other.lines.items():
            lines[name] = max(lines.get(name, line), line, key=lambda each: (len(each), each))
        return Progress(results, {**added, **self.own}, lines)._tidied()

    def _tidied(self) -> "Progress":
        """Without the oldest mistakes, or the moves of an endgame that no page leads back to."""
        own = dict(list(self.own.items())[-MOST_OWN:])
        lines = {
            name: line
            for name, line in self.lines.items()
            if line and (name.isdecimal() or name in own) and self.state_of(name) == "begun"
        }
        return Progress(self.results, own, lines)

    def next(self, game: Game, theme: str | None = None) -> str:
        """A mistake that is due, or else a new endgame near the player's level.

        It is on `theme` if that is given, and otherwise on another theme than the last.
        """
        shipped = by_id(game, theme)
        last = shipped.get(next(reversed(self.results), ""))
        unseen = [name for name in shipped if name not in self.results]
        for name, mistake in self.own.items():
            is_due = mistake["due"] <= len(self.results) or not unseen
            if last and is_due and not theme and name not in self.results:
                return name
        if not unseen:
            oldest_first = [name for name in self.results if name in shipped]
            return min(oldest_first, key=lambda name: self.results[name] != "tried")
        level, previous = self.level, last.theme if last else None
        return min(
            unseen,
            key=lambda name: (abs(shipped[name].level - level), shipped[name].theme == previous),
        )


def own_name(position: Position) -> str:
    """The id of an endgame that comes from a player's game. It is the same in every browser."""
    return f"{OWN_PREFIX}{derive_seed(compact_json(position.record())):x}"


def merge_progress(ours: str | None, theirs: str) -> str:
    return Progress.read(ours).merged(Progress.read(theirs)).text()
