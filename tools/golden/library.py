"""One game through the public library, with all that it shows on the way."""

from collections.abc import Iterator, Sequence
from typing import Any

import stonetable
from tools.golden.text import digest, laid_out

_SEED = 7
_LAST_PLIES = 7
"""The strongest opponent is slow until this near the end."""


def _turn(turn: Any) -> dict[str, object]:
    facts = {"move": turn.move, "seat": turn.seat}
    if hasattr(turn, "hits"):
        return facts | {"hits": turn.hits}
    waves = [{"converted": wave.converted, "coterie": wave.coterie} for wave in turn.waves]
    return facts | {"taken": turn.taken, "waves": waves}


def playthrough(game: str, variant: str, ladder: Sequence[str]) -> Iterator[str]:
    # Each game's position has more to show than the common type.
    position: Any = stonetable.deal(game, variant, seed=_SEED)
    while not position.over:
        view = position.view()
        near_end = {"coterie": 16, "bulwark": 25}[game] - len(position.moves) <= _LAST_PLIES
        choices = {
            name: stonetable.opponent(name).choose(view, _SEED)
            for name in (ladder if near_end else ladder[:-1])
        }
        move = choices[ladder[1 + position.to_move]]
        previews = [_turn(view.preview(each)) for each in view.legal_moves]
        yield f"== move {len(position.moves) + 1}, seat {position.to_move}\n{view}"
        yield f"hands: {laid_out(position.hands)}"
        yield f"legal moves: {len(previews)}, whose previews have the digest {digest(previews)}"
        yield f"choices: {laid_out(choices)}"
        yield f"preview: {laid_out(_turn(view.preview(move)))}"
        position = position.play(move)
        yield f"score: {position.score}\n"
    yield f"== the end\n{position}"
    yield f"outcome: {laid_out(position.outcome())}"
    yield f"report: {laid_out(position.report())}"
    yield f"record:\n{stonetable.dumps(position)}"
    resigned = position.history()[5].resign(0)
    yield f"== a resignation after five moves\n{resigned.public_view()}"
    yield f"report: {laid_out(resigned.report())}"
    yield f"record:\n{stonetable.dumps(resigned)}"
