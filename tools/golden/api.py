"""Visits to the stateless API, which between them make every kind of request."""

import base64
import json
from pathlib import Path
from typing import Any

import stonetable
from stonetable.daily.calendar import puzzle
from stonetable.daily.move_codes import encode
from stonetable.games import GAMES
from tools.golden.transcript import Transcript
from tools.stand_ins import played_by

_NOW = {"date": "2026-12-25", "at": 1_798_200_000_000}
_TODAY = 25
_SEED = 11
_FROZEN = Path(__file__).parents[2] / "tests" / "frozen"


def _upload(text: str) -> str:
    return base64.b64encode(text.encode()).decode()


def _position(saved: str) -> stonetable.Position:
    return stonetable.from_record(json.loads(saved)["record"])


def _some_move(saved: str) -> str:
    moves = sorted(_position(saved).legal_moves)
    return moves[len(moves) // 3]


def _without(document: dict[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in document.items() if key not in keys}


def solo(game: str, variant: str, opponent: str) -> list[str]:
    """A game against an opponent, then its review, its links and its record."""
    log = Transcript()
    state = log.ask("start", game=game, variant=variant, opponent=opponent, seat=None, seed=_SEED)
    log.ask("undo", saved=state["saved"])
    saves = [state["saved"]]
    while state["frame"]["phase"] != "over":
        saved, ply = state["saved"], state["frame"]["ply"]
        if state["frame"]["phase"] == "yours":
            state = log.ask("play", saved=saved, ply=ply, move=_some_move(saved))
        else:
            state = log.ask("reply", saved=saved)
        saves.append(state["saved"])
    end = saves[-1]
    seat = json.loads(end)["seat"]
    late = next(saved for saved in saves[-4:] if _position(saved).to_move == seat)
    log.ask("look", hide=(), saved=late)
    log.ask("hint", saved=late)
    log.ask("hint", saved=saves[8 + seat])
    log.ask("hint", saved=end)
    log.ask("undo", saved=late)
    log.ask("note_help", hide=("frame",), saved=late, help="hint")
    log.ask("play", saved=late, ply=0, move=_some_move(late))
    log.ask("play", saved=late, ply=len(_position(late).moves), move=_position(late).moves[0])
    log.ask("review", hide=("scene", "players"), saved=saves[4])
    log.ask("review", hide=("frames",), saved=end)
    for ply in (8, len(saves) - 6, len(saves) - 5, len(saves) - 3, len(saves) - 1):
        log.ask("judge", saved=end, ply=ply)
    log.ask("try_from", hide=("scene",), saved=end, ply=4)
    log.ask("restart", hide=("scene",), saved=end)
    links = log.ask("links", saved=end, now=_NOW)
    for code in (links["deal"], links["game"]):
        log.ask("follow", hide=("scene",), code=code)
    opened = log.ask_silently("open", base64=_upload(log.ask("download", saved=end)["text"]))
    log.note("saved, but for its seed", _without(json.loads(opened["saved"]), "seed"))
    log.note("frame, but for its deal and scene", _without(opened["frame"], "deal", "scene"))
    again = log.ask_silently("rematch", saved=end)
    log.note("saved, but for its deal", _without(json.loads(again["saved"]), "seed", "record"))
    return log.lines


def two_players(game: str) -> list[str]:
    log = Transcript()
    state = log.ask("start", game=game, variant="classic", opponent=None, seat=0, seed=_SEED)
    for ply in range(3):
        saved = log.ask("reveal", saved=state["saved"])["saved"]
        state = log.ask("play", saved=saved, ply=ply, move=_some_move(saved))
    log.ask("look", hide=(), saved=state["saved"])
    log.ask("review", hide=("frames",), saved=state["saved"])
    log.ask("undo", saved=state["saved"])
    log.ask("links", saved=state["saved"], now=_NOW)
    return log.lines


def by_link(game: str) -> list[str]:
    """Ann moves, Bob takes his seat and resigns, and Ann asks for a rematch."""
    log, hide = Transcript(), ("scene", "saved", "before")
    ann = log.ask("link_start", game=game, variant="classic", name="Ann", seed=_SEED)
    ann = log.ask("link_play", saved=ann["saved"], move=_some_move(ann["saved"]))
    log.ask("link_peek", code=ann["code"])
    bob = log.ask("link_join", hide=hide, code=ann["code"], role="receiver", name="Bob")
    bob = log.ask("link_play", saved=bob["saved"], resign=True)
    ann = log.ask("link_receive", saved=ann["saved"], code=bob["code"])["game"]
    log.ask("link_rematch", saved=ann["saved"])
    return log.lines


def lessons(game: str) -> list[str]:
    log = Transcript()
    number = count = 1
    while number <= count:
        lesson = log.ask("lesson", game=game, number=number, move=None)
        log.ask("lesson", game=game, number=number, move=lesson["solution"])
        number, count = number + 1, lesson["count"]
    log.ask("lesson", game=game, number=number, move=None)
    turn = log.ask("learn", game=game, lesson=None, line=[], move=None)
    while turn["hint"]:
        turn = log.ask("learn", game=game, lesson=None, line=turn["line"], move=turn["hint"])
    return log.lines


def daily(game: str) -> list[str]:
    """A finished daily, and then the same day played afresh along its par line."""
    log = Transcript()
    saves = json.loads((_FROZEN / "backup-1.json").read_text(encoding="utf-8"))["saves"]
    finished: dict[str, Any] = {
        "game": game,
        "day": _TODAY - 1,
        "saved": saves[f"daily.{game}.{_TODAY - 1}"],
    }
    log.ask("daily_played", hide=("scene",), **finished)
    log.ask("daily_practice", hide=("scene",), **finished)
    par = log.ask("daily_par", hide=("scene",), **finished)["saved"]
    line = _position(par).moves
    log.ask("daily_try", session=par, site="https://example.org/", **finished)
    log.ask("daily_helped", **finished)
    log.ask("daily_line", hide=("frames",), line="best", **finished)
    deal = puzzle(GAMES[game], _TODAY - 1).deal
    lost = encode(played_by(next(iter(deal.game.opponents.values())), deal, seed=0))
    rewound = log.ask("daily_rewind", hide=("frame",), line=lost, **finished)
    log.ask("daily_outlook", saved=rewound["saved"])

    day: dict[str, Any] = {"game": game, "day": _TODAY - 1, "site": "https://example.org/"}
    day["now"] = _NOW | {"date": "2026-12-24"}
    state = log.ask("daily", hide=("scene",), saved=None, **day)
    log.ask("daily_par", **finished | {"saved": state["saved"]})
    for ply, move in enumerate(line):
        step = {"ply": ply, "move": move if state["frame"]["phase"] == "yours" else None}
        state = log.ask("daily", hide=("frame",), saved=state["saved"], step=step, **day)
    log.ask("daily", saved=state["saved"], step={"ply": 0, "move": None}, **day)
    for number in (3, _TODAY + 1):
        day["day"] = number
        log.ask("daily", saved=None, **day)
    log.ask("days", game=game, now=_NOW, saves=saves)
    return log.lines


def saved_data() -> list[str]:
    """The home screen, backups, and requests that cannot be read."""
    log = Transcript()
    backup = (_FROZEN / "backup-1.json").read_text(encoding="utf-8")
    saves = log.ask("unpack", base64=_upload(backup))["saves"]
    log.ask("home", now=_NOW, saves=saves | {"daily.coterie.3": "{"}, backed_up=0)
    log.ask(
        "unpack", hide=("saves",), base64=_upload(log.ask("pack", now=_NOW, saves=saves)["code"])
    )
    begun = json.dumps({"format": 1, "day": _TODAY - 1, "begun": _TODAY - 1, "line": ""})
    clashes = {
        "daily.coterie.24": {"ours": begun, "theirs": saves["daily.coterie.24"]},
        "daily.bulwark.24": {"ours": saves["daily.bulwark.24"], "theirs": begun},
    }
    log.ask("merge", clashes=clashes)
    log.ask("merge_dailies", pairs=clashes)
    log.ask("summaries", saves=saves)
    log.ask("look", hide=("scene",), saved=saves["game.bulwark"])
    log.ask("look", saved="{")
    log.ask("follow", code="cut-short")
    log.ask("unpack", base64=_upload("stonetable:cut"))
    log.ask("start", game="coterie")
    log.ask("start", game="chess", variant="classic", opponent=None, seat=None)
    return log.lines
