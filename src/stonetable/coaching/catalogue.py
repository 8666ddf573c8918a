"""The endgames that ship with a game. A released number always means the same position."""

import pkgutil
from functools import cache
from typing import NamedTuple

from stonetable.core.errors import StonetableError, look_up
from stonetable.core.game import DEFAULT_VARIANT, Game
from stonetable.core.position import Position, after_moves


class Endgame(NamedTuple):
    """One line of a game's endgame file. The first line is number 1."""

    level: int
    theme: str
    """A kind of reason: why the most tempting wrong move fails."""
    seed: int
    """The seed of the deal."""
    moves: tuple[str, ...]

    @classmethod
    def read(cls, line: str) -> "Endgame":
        level, theme, seed, *moves = line.split()
        return cls(int(level), theme, int(seed), tuple(moves))

    def text(self) -> str:
        return " ".join([str(self.level), self.theme, str(self.seed), *self.moves])

    def position(self, game: Game) -> Position:
        return after_moves(game.variant(DEFAULT_VARIANT).seeded(self.seed), self.moves)


@cache
def endgames(game: Game) -> tuple[Endgame, ...]:
    if game.endgames is None:
        raise StonetableError(f"{game.title} has no endgames.")
    lines = (pkgutil.get_data(*game.endgames) or b"").decode().splitlines()
    return tuple(map(Endgame.read, lines))


def by_id(game: Game, theme: str | None = None) -> dict[str, Endgame]:
    """The endgames, or those on one theme. An id is the number, as text."""
    shipped = dict(enumerate(endgames(game), start=1))
    if theme is not None:
        look_up("theme", theme, {each.theme: each for each in shipped.values()})
    return {str(number): each for number, each in shipped.items() if theme in (None, each.theme)}


def numbered(game: Game, number: int) -> Endgame:
    shipped = endgames(game)
    if not 1 <= number <= len(shipped):
        raise StonetableError(f"{game.title} has endgames 1 to {len(shipped)}.")
    return shipped[number - 1]
