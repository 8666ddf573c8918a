"""A frame is all that the play screen shows at one moment. It is built from a view alone."""

from collections.abc import Sequence
from typing import Literal, NotRequired, TypedDict

from stonetable.api.wire.rule_changes import RuleChange, rule_changes
from stonetable.core.perspective import Perspective, Side
from stonetable.core.position import View
from stonetable.games import GAMES

Phase = Literal["yours", "theirs", "curtain", "over"]
"""In the "curtain" phase both hands are hidden, while two people pass the device between them."""


class Player(TypedDict):
    name: str
    score: int
    remark: str
    computer: NotRequired[bool]
    """Present for the computer, so that a person with the same name does not get its emblem."""


class Ending(TypedDict):
    winner: Side | None
    mood: Literal["win", "loss", "draw"]
    headline: str
    verdict: str


class Frame(TypedDict):
    game: str
    variant: str
    house: NotRequired[list[RuleChange]]
    """Present under house rules."""
    twist: NotRequired[str]
    """The name of the twist that the game's rules are, if they are one."""
    deal: int
    """Differs from one game to the next, so that the board knows when to reset."""
    ply: int
    phase: Phase
    to_move: Side
    players: dict[Side, Player]
    told: str
    """The last move, in a sentence."""
    caption: str
    """The last move, in a few words."""
    log: list[str]
    """Every move so far, in a sentence each."""
    prompt: str
    ending: Ending | None
    scene: object
    """The board and the hands, in a form that each game defines."""


def frame(
    view: View,
    perspective: Perspective,
    deal: int,
    *,
    curtain: bool = False,
    earlier_log: Sequence[str] = (),
) -> Frame:
    """`earlier_log` is the log before the last move, if the caller has it. It saves a replay."""
    presenter = GAMES[view.game].presenter
    phase: Phase = "yours" if view.seat == view.to_move else "curtain" if curtain else "theirs"
    last = view.last_turn
    turns = [last] if last and earlier_log else presenter.turns(view)
    log = [*earlier_log, *(presenter.tell(turn, perspective) for turn in turns)]
    shown: Frame = {
        "game": view.game,
        "variant": view.variant,
        "deal": deal,
        "ply": len(view.moves),
        "phase": "over" if view.over else phase,
        "to_move": perspective.side(view.to_move),
        "players": {
            perspective.side(seat): {
                "name": perspective.names[seat],
                "score": view.score[seat],
                "remark": presenter.remark(view, seat),
            }
            for seat in (0, 1)
        },
        "told": presenter.tell(last, perspective) if last else "",
        "caption": presenter.caption(last, perspective) if last else "",
        "log": log,
        "prompt": "" if view.over else _prompt(view.to_move, perspective),
        "ending": _ending(view, perspective),
        "scene": presenter.scene(view, perspective),
    }
    if perspective.computer is not None:
        shown["players"][perspective.side(perspective.computer)]["computer"] = True
    if house := rule_changes(view):
        shown["house"] = house
    if twist := GAMES[view.game].twist_of(view):
        shown["twist"] = twist.name
    return shown


def _prompt(seat: int, perspective: Perspective) -> str:
    return "Your move." if seat == perspective.you else f"{perspective.who(seat)} to move."


def _ending(view: View, perspective: Perspective) -> Ending | None:
    outcome = view.outcome()
    if outcome is None:
        return None
    verdict = GAMES[view.game].presenter.verdict(view, perspective)
    if outcome.winner is None:
        return {"winner": None, "mood": "draw", "headline": "A draw", "verdict": verdict}
    winner = perspective.side(outcome.winner)
    if perspective.you == 1 - outcome.winner:
        return {"winner": winner, "mood": "loss", "headline": "Defeat", "verdict": verdict}
    return {"winner": winner, "mood": "win", "headline": "Victory", "verdict": verdict}
