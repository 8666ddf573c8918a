"""Review and hints: stepping through a game, judging its moves, and trying again."""

from typing import TypedDict

from stonetable.api.frames import Frame
from stonetable.api.handlers.solo import AtTable, Seated, seated
from stonetable.api.sitting import Sitting
from stonetable.core.errors import StonetableError
from stonetable.core.interfaces.analysis import Judgement


class Review(TypedDict):
    frames: list[Frame]
    """One for each position from the deal on, so that stepping asks for nothing."""
    note: str


class AtPly(AtTable):
    ply: int


class Judged(TypedDict):
    """The verdict on the move that was played from one position."""

    standing: float
    """Jade's expected final margin after it."""
    loss: float
    exact: bool
    says: str
    better: str | None
    """A better move, if there was one and the frame before can show it."""
    better_says: str


class Hint(TypedDict):
    move: str


def _at(sitting: Sitting, ply: int) -> Sitting:
    history = sitting.position.history()
    if not 0 <= ply < len(history):
        raise StonetableError(f"The game has no position after {ply} moves.")
    return sitting._replace(position=history[ply])


def review(wish: AtTable) -> Review:
    sitting = Sitting.read(wish["saved"])
    if sitting.keeps_secrets:
        raise StonetableError("Finish the game first: a review would show both hands.")
    moments = [sitting._replace(position=position) for position in sitting.position.history()]
    return {"frames": [each.frame(revealed=True) for each in moments], "note": sitting.note}


def judge(wish: AtPly) -> Judged:
    sitting = Sitting.read(wish["saved"])
    view = _at(sitting, wish["ply"]).position.view()
    move = _at(sitting, wish["ply"] + 1).position.moves[-1]
    judgement = sitting.game.analyst.judge(view, move)
    own = sitting.opponent is None or view.seat == sitting.seat
    return {
        "standing": -judgement.standing if sitting.seat else judgement.standing,
        "loss": round(judgement.loss, 1),
        "exact": judgement.exact,
        "says": _in_words(judgement),
        "better": judgement.best if judgement.is_slip and own else None,
        "better_says": sitting.game.words.tell(view.preview(judgement.best), sitting.voice),
    }


def _in_words(judgement: Judgement) -> str:
    loss = round(judgement.loss, 1)
    points = f"{loss:g} point{'' if loss == 1 else 's'}"
    if not judgement.exact:
        cost = (
            f"It cost about {points}" if judgement.is_slip else "Nothing clearly better was found"
        )
        return f"{cost} (an estimate)."
    if not judgement.is_slip:
        return "The best move (exact)."
    return f"It cost {points if loss else 'the tie-break'} (exact)."


def hint(wish: AtTable) -> Hint:
    """A good move, found from the player's own view. A daily's save is no sitting, so has none."""
    sitting = Sitting.read(wish["saved"])
    view = sitting.position.view(sitting.seat if sitting.opponent else None)
    if not view.legal_moves:
        raise StonetableError("A hint needs it to be your move.")
    return {"move": sitting.game.analyst.hint(view)}


def try_from(wish: AtPly) -> Seated:
    """Play on from an earlier position, against the same opponent."""
    sitting = _at(Sitting.read(wish["saved"]), wish["ply"])
    note = f"Practice: trying again from move {wish['ply'] + 1}"
    return seated(sitting._replace(note=note, ranked=False))
