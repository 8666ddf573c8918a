"""Views and moves as the numbers that the environments use. This needs no extra."""

from typing import SupportsIndex

from stonetable.core.errors import MalformedMoveError, StonetableError, quote
from stonetable.core.position import ONLOOKER, View
from stonetable.envs.common import Codec, codec
from stonetable.games import find_game


def observation(view: View) -> bytearray:
    """What an environment shows the seat whose view this is. `numpy.array` takes it as it is."""
    return _codec_for(view).encoding.observe(view)


def action_mask(view: View) -> bytearray:
    """For each action, 1 if it is legal and 0 if not."""
    return _codec_for(view).encoding.legal(view)


def action_of(game: str, move: str) -> int:
    """The action for a move, written as `legal_moves` writes it.

    >>> action_of("coterie", "0001@b1")
    17
    """
    action = codec(find_game(game).name).actions.get(move)
    if action is None:
        raise MalformedMoveError(f"{quote(str(move))} is no move, as legal_moves writes them.")
    return action


def move_of(game: str, action: SupportsIndex) -> str:
    """The move for an action.

    >>> move_of("coterie", 17)
    '0001@b1'
    """
    return codec(find_game(game).name).move(action)


def _codec_for(view: View) -> Codec:
    if not isinstance(view, View):
        raise TypeError("Only a view is encoded: pass position.view().")
    if view.house_rules:
        raise StonetableError("Observations keep to the standard rules, and this game does not.")
    if view.seat == ONLOOKER:
        raise StonetableError("An onlooker has no observation: pass a seat's view.")
    return codec(view.game)
