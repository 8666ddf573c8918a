"""The registry: the one place outside a game's own folder that names it."""

from stonetable.core.errors import look_up
from stonetable.core.game import Game
from stonetable.games.bulwark.game import BULWARK
from stonetable.games.coterie.game import COTERIE

GAMES = {game.name: game for game in (COTERIE, BULWARK)}


def find_game(name: str) -> Game:
    return look_up("game", name, GAMES)
