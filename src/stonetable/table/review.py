"""Review and hints: stepping through a game, judging its moves, and trying again."""

from typing import TypedDict

from stonetable.core.errors import StonetableError
from stonetable.table.frames import Frame
from stonetable.table.sitting import Sitting
from stonetable.table.solo import AtTable, Seated, seated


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
    moments = [sitting._replace(position=position) for position in sitting.position.history()]
    return {"frames": [each.frame(revealed=True) for each in moments], "note": sitting.note}


def judge(wish: AtPly) -> Judged:
    sitting = Sitting.read(wish["saved"])
    view = _at(sitting, wish["ply"]).position.view()
    move = _at(sitting, wish["ply"] + 1).position.moves[-1]
    judgement = sitting.game.analyst.judge(view, move)
    own = sitting.opponent is None or view.seat == sitting.seat
    loss = round(judgement.loss, 1)
    cost = f"It cost {loss:g}" if judgement.exact else f"It cost about {loss:g}"
    best = "The best move" if judgement.exact else "Nothing better was found"
    return {
        "standing": -judgement.standing if sitting.seat else judgement.standing,
        "loss": loss,
        "exact": judgement.exact,
        "says": f"{cost if loss else best} ({'exact' if judgement.exact else 'an estimate'}).",
        "better": judgement.best if loss and own else None,
        "better_says": sitting.game.words.tell(view.preview(judgement.best), sitting.voice),
    }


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
