"""The registry: the only module outside a game's own folder that imports the game."""

from typing import Any

from stonetable.core.errors import look_up
from stonetable.core.game import Game
from stonetable.games.bulwark.game import BULWARK
from stonetable.games.coterie.game import COTERIE

# Each game's own types are dropped here: callers only pass a game its own views and positions.
_REGISTERED: list[Game[Any, Any, Any]] = [COTERIE, BULWARK]

GAMES: dict[str, Game] = {game.name: game for game in _REGISTERED}


def find_game(name: str) -> Game:
    return look_up("game", name, GAMES)
