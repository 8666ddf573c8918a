"""The file that `match --resume` goes on from."""

import json
import os
from collections.abc import Iterator
from itertools import islice

from stonetable.cli.common.options import input_file
from stonetable.cli.common.output import print_error
from stonetable.core.errors import StonetableError
from stonetable.lab.match import GameResult, Match
from stonetable.lab.saved_match import result_of, saved_games, seed_of, whole_documents


class SavedFile:
    def __init__(self, name: str) -> None:
        self.name = name
        self.count = 0
        """How many games `results` has given."""

    def seed(self) -> int | None:
        """The match's seed, or None if the file holds no whole game."""
        with input_file(self.name) as file:
            return next(map(seed_of, saved_games(file)), None)

    def results(self, match: Match, most: int) -> Iterator[GameResult]:
        """Check and score the file's games, up to so many."""
        with input_file(self.name) as file:
            for game in saved_games(file):
                if game.number > most:
                    print_error(
                        f"Only the first {most:,} games of {self.name!r} are scored. "
                        "Raise --games for the rest."
                    )
                    return
                self.count = game.number
                yield result_of(match, game)

    def lines(self) -> Iterator[str]:
        """The games that `results` gave, as JSON Lines, however the file has since been saved."""
        with input_file(self.name) as file:
            for document in islice(whole_documents(file), self.count):
                yield json.dumps(document.parse("record")) + "\n"


def saved_file(name: str | None) -> SavedFile | None:
    """None if it holds nothing yet, so that one command both starts a match and resumes it."""
    if name is None or name == "-":
        raise StonetableError("--resume goes on from a file. Name it with --save FILE.")
    if os.path.exists(name) and not os.path.isfile(name):
        raise StonetableError(f"--resume goes on from a file, and {name!r} is not one.")
    if os.path.exists(name) and os.path.getsize(name):
        return SavedFile(name)
    print_error(f"{name!r} holds no games yet, so the match starts at game 1.")
    return None
