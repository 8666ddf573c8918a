"""A visit to the coach's requests."""

from typing import Any

from stonetable.api.sessions.session import Session
from stonetable.coaching.catalogue import numbered
from stonetable.coaching.explanations import play_out
from stonetable.games import GAMES
from tools.golden.transcript import Transcript


def endgames(game: str) -> list[str]:
    """An endgame solved after one miss, a day's, and a review of that miss in a game."""
    log = Transcript()
    name = log.ask("next_endgame", game=game, progress=None)["id"]
    start = numbered(GAMES[game], int(name)).position(GAMES[game])
    asked: dict[str, Any] = {"hide": ("frames",), "game": game, "id": name, "progress": None}
    state = log.ask("endgame", **asked, line=[], move=None)
    hint = state["hint"]
    wrong = next(move for move in start.legal_moves if move[:3] != hint[:3])
    asked["progress"] = log.ask("endgame", **asked, line=[], move=wrong)["progress"]
    while state["status"] != "solved":
        state = log.ask("endgame", **asked, line=state["line"], move=state["hint"])
    log.ask("endgame_page", hide=("levels",), game=game, progress=asked["progress"])
    day: dict[str, Any] = {
        "game": game,
        "day": 7,
        "now": {"date": "2026-12-07", "at": 0},
        "site": "",
    }
    daily = log.ask("daily_endgame", hide=("frames",), **day, saved=None, line=[], move=None)
    while daily["status"] != "solved":
        turn = {"saved": daily["saved"], "line": daily["line"], "move": daily["hint"]}
        daily = log.ask("daily_endgame", hide=("frames",), **day, **turn)
    log.ask("merge_endgames", ours=asked["progress"], theirs=state["progress"])
    saved = Session(play_out(start, wrong)[-1], None, start.to_move, 0).text()
    hidden = ("frame", "played_frames", "better_frames")
    log.ask("explain", hide=hidden, saved=saved, ply=len(start.moves))
    # The earlier moves are given as judged, which keeps the visit quick.
    sound = [f"{ply} {move} {move} 0 0" for ply, move in enumerate(start.moves)]
    log.ask("retry", hide=("frames",), saved=saved, ply=len(start.moves), line=[], move=hint)
    log.ask("sum_up", hide=("frame",), saved=saved, ply=len(start.moves), judged=sound)
    return log.lines
