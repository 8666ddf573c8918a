"""Compares each state of the browser's storage with the last, and finds what was lost."""

import json
from collections import Counter
from typing import Any

from stonetable.daily.entries import Entry
from stonetable.daily.tries import highest

_PREFIX = "stonetable."
_KEPT = ("history.", "daily.", "record.", "endgames.")
_OUTCOMES = ("won", "helped", "drawn", "lost")
_ID_LENGTH = 8


class FaultError(AssertionError):
    """The product broke one of its promises."""


class Ledger:
    def __init__(self) -> None:
        self.saves: dict[str, str] = {}
        self.may_remove = 0
        """How many games the player has just asked to remove."""
        self.may_undo: Counter[str] = Counter()
        """By a game's id, how many undos the player has asked for that have not been seen."""
        self.finished: set[str] = set()
        """The key of every game and daily that has been seen finished."""
        self._ranked: set[tuple[str, str]] = set()

    def check(self, storage: dict[str, str]) -> None:
        """Raise `FaultError` if `storage` lacks anything that the last state had."""
        named = {key.removeprefix(_PREFIX): text for key, text in storage.items()}
        saves = {key: text for key, text in named.items() if key.startswith(_KEPT)}
        for key in self.saves.keys() - saves.keys():
            _require(key.startswith("history.") and self.may_remove > 0, f"{key} is gone")
            self.may_remove -= 1
        for key, text in saves.items():
            _require(not key.endswith("~"), f"{key[:-1]} was set aside as unreadable")
            before = self.saves.get(key, text)
            if text != self.saves.get(key) and (loss := self._loss(key, before, text)):
                raise FaultError(f"{key} {loss}.\n  before: {before}\n  after:  {text}")
        self.saves = saves
        for opponent, games in Counter(opponent for opponent, _ in self._ranked).items():
            counted = len(_results(saves.get(f"record.{opponent}", "{}")))
            _require(counted >= games, f"{counted} of {games} results against {opponent} are kept")

    def unfinished(self) -> list[str]:
        """The address of each game and daily that has been begun and never finished."""
        addresses = []
        for key in sorted(self.saves.keys() - self.finished):
            match key.split("."):
                case ["daily", game, day]:
                    addresses.append(f"daily/{game}/{day}")
                case ["history", name]:
                    game = json.loads(self.saves[key])["session"]["record"]["game"]
                    addresses.append(f"play/{game}/{name}")
        return addresses

    def _loss(self, key: str, before: str, after: str) -> str | None:
        if key.startswith("history."):
            return self._game_loss(key, *(json.loads(text)["session"] for text in (before, after)))
        if key.startswith("daily."):
            return self._daily_loss(key, Entry.read(before), Entry.read(after))
        if key.startswith("record."):
            now = {game: _OUTCOMES.index(outcome) for outcome, game in _results(after)}
            for outcome, game in _results(before):
                if now.get(game, len(_OUTCOMES)) > _OUTCOMES.index(outcome):
                    return "lost a result, or changed one for the worse"
        return None

    def _game_loss(self, key: str, before: dict[str, Any], after: dict[str, Any]) -> str | None:
        if after["over"]:
            self.finished.add(key)
            if after.get("ranked"):
                self._ranked.add((after["opponent"], _identity(after)))
        if _identity(before) != _identity(after):
            return "was replaced by another game"
        old, new = before["record"]["moves"], after["record"]["moves"]
        if new[: len(old)] == old and (after["over"] or not before["over"]):
            return None
        name = key.removeprefix("history.")
        if self.may_undo[name] == 0:
            return "lost moves without an undo"
        self.may_undo[name] -= 1
        return None

    def _daily_loss(self, key: str, before: Entry, after: Entry) -> str | None:
        if after.result:
            self.finished.add(key)
        if not after.line.startswith(before.line):
            return "lost moves"
        if not before.result:
            return None
        if (before.line, before.result) != (after.line, after.result):
            return "changed its first result"
        worse = highest(after.tries).strength < highest(before.tries).strength
        return "lost a try" if worse or after.finished < before.finished else None


def _identity(session: dict[str, Any]) -> str:
    record = session["record"]
    return json.dumps([record["game"], record["deal"], session["opponent"], session["seat"]])


def _results(record: str) -> set[tuple[str, str]]:
    ids = json.loads(record)
    return {
        (outcome, ids[outcome][at : at + _ID_LENGTH])
        for outcome in _OUTCOMES
        for at in range(0, len(ids.get(outcome, "")), _ID_LENGTH)
    }


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise FaultError(f"{fault}.")
