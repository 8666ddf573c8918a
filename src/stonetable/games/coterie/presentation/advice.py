"""The coach's sentences about Coterie. Each says only what its `Reason` holds."""

from stonetable.core.display.text import Piece, Text, counted, phrase, sentence
from stonetable.core.interfaces.coaching import (
    BEST_PLAY,
    JUDGEMENT,
    Habit,
    Reason,
    Wording,
    template,
)
from stonetable.core.perspective import Perspective, in_words, listing
from stonetable.games.coterie.presentation.sentences import describe_tile
from stonetable.games.coterie.rules.plain import GRID

_THEMES = {
    "weak_side": "Guard the weak side",
    "cascade_allowed": "Stop the cascade",
    "match_allowed": "Show a blank side",
    "taken_back": "Keep what you take",
    "left_open": "Close the gap",
    "unanswered": "Have an answer ready",
    "threat_allowed": "See the threat coming",
    "safe_cell_given": "Leave no safe cell",
    "capture_missed": "Find the capture",
    "cascade_missed": "Start a cascade",
    "spent_too_soon": "Save the right tile",
    "filled_too_soon": "Save the right cell",
    "win_back": "Give a tile to win it back",
    "follow_up": "Think a move ahead",
    BEST_PLAY: "Count to the end",
}

_FAULTS = {
    "capture_missed": "{played} takes only {instead}, when another move takes more.",
    "capture_missed/0": "{played} takes nothing, when there is a tile to take.",
    "cascade_missed": "{played} takes only {instead}, and misses a cascade that takes more.",
    "cascade_missed/0": "{played} takes nothing, and misses a cascade.",
    "weak_side": "{played} leaves its {side} side open: {they} can take it from {at}.",
    "weak_side/several": "{played} leaves its {side} side open: from {at}, {they} can take "
    "{count}, this one among them.",
    "cascade_allowed/safe": "{played} allows a cascade: from {at}, {they} can take {count}, this "
    "one among them.",
    "cascade_allowed/spares": "{played} allows a cascade: from {at}, {they} can take {cells}.",
    "match_allowed": "{played} can be matched on its {side} side: from {at}, {they} can start a "
    "cascade that takes {count}.",
    "cascade_allowed": "{played} allows a cascade: from {at}, {they} can take {count}.",
    "taken_back": "{played} does not hold its gain: {they} can take back {cells} from {at}.",
    "left_open": "{played} leaves {at} free, and from there {they} can take {cells}.",
    "unanswered": "After {played}, {they} can take {count} from {at}, and {we} can take only "
    "{instead} in return.",
    "unanswered/0": "After {played}, {they} can take {count} from {at}, and {we} can take nothing "
    "in return.",
    "threat_allowed": "After {played}, {their} reply on {reply} sets up a capture of {figure} that "
    "{we} cannot stop.",
    "safe_cell_given": "{played} leaves {cells} with no empty cell beside it, so {they} can put a "
    "tile there with no side open.",
    "easily_taken": "{played} is easy to take: {number} different tiles in {their} hand can do it.",
    "open_sides": "{played} has {number} sides open to attack, and {they} can take it.",
    "many_open": "{played} leaves {count} of {whose} colour open to capture.",
    "few_targets": "{played} leaves {we} only {instead} to attack next.",
    "few_targets/0": "{played} leaves {we} nothing to attack next.",
    "strong_tile_spent": "{played} spends {number} studs to take {instead}. That tile is worth "
    "more later.",
    "strong_tile_spent/0": "{played} spends {number} studs and takes nothing. That tile is worth "
    "more later.",
    "spent_too_soon": "{played} comes too soon: that tile is needed later.",
    "filled_too_soon": "{played} fills a cell that is needed later.",
    "follow_up": "After {played} and {their} reply on {reply}, {we} can take only {instead}.",
    "follow_up/0": "After {played} and {their} reply on {reply}, {we} can take nothing.",
    f"{BEST_PLAY}/lost": "{played} gives up too much: best play from there costs {we} {figure}.",
    f"{BEST_PLAY}/gained": "{played} gains too little: with best play it brings {we} {figure} in "
    "all.",
    JUDGEMENT: "{played} has no one clear fault, but another move comes out better.",
}
_FAULTS |= {"win_back": _FAULTS["follow_up"], "win_back/0": _FAULTS["follow_up/0"]}

_REMEDIES = {
    "capture_missed": "{best} takes {cells}.",
    "cascade_missed": "{best} starts a cascade that takes {count}.",
    "match_allowed": "{best} shows a blank side to {spared}. No tile can match a blank side, so it "
    "starts no cascade.",
    "unanswered": "After {best}, whatever {they} may take, {we} can take back all but {figure}.",
    "unanswered/0": "After {best}, {we} can answer any capture with one as big.",
    "threat_allowed": "After {best} and {their} reply on {answer}, {we} can hold the next capture "
    "to {instead}.",
    "threat_allowed/0": "After {best} and {their} reply on {answer}, {we} can stop every capture.",
    "safe_cell_given": "{best} leaves no such cell.",
    "easily_taken": "{best} can be taken by only {instead} in that hand.",
    "easily_taken/0": "{best} cannot be taken by any reply.",
    "open_sides": "{best} has only {sides} open.",
    "open_sides/0": "{best} has no side open.",
    "many_open": "{best} leaves only {instead} open to capture.",
    "many_open/0": "{best} leaves no tile open to capture.",
    "few_targets": "{best} leaves {we} {figure} to attack.",
    "strong_tile_spent": "{best} spends only {other_number} studs, and keeps {spent} in hand.",
    "spent_too_soon": "{best} saves {key} for {at}, where it can later take {cells}.",
    "filled_too_soon": "{best} leaves {at} free, and {key} can later take {cells} from there.",
    "win_back": "After {best} and {their} reply on {answer}, {key} on {at} strikes back and takes "
    "{cells}.",
    "follow_up": "After {best} and {their} reply on {answer}, {key} on {at} takes {cells}.",
    f"{BEST_PLAY}/lost": "After {best}, best play costs {we} {other_figure}.",
    f"{BEST_PLAY}/gained": "With best play, {best} brings {we} {other_figure}.",
    JUDGEMENT: "{best} comes out better.",
}

_DEFENCES = {
    "safe": "{best} cannot be taken by any reply.",
    "fills": "{best} fills the cell that the reply needs, and then no reply takes more than "
    "{instead}.",
    "fills/0": "{best} fills the cell that the reply needs, and then no reply takes anything.",
    "fewer": "After {best}, no reply takes more than {instead}.",
    "fewer/0": "After {best}, no reply takes anything.",
    "spares": "After {best}, no reply can take {either_spared}.",
}

_MERITS = {
    "cascade": ("There is a cascade to start.", "{best} starts a cascade that takes {count}."),
    "capture": ("Look at what you can take.", "{best} takes {cells}."),
    "block": (
        "{they} can take {cells}. Can you prevent it?",
        "{best} fills the cell from which {they} could take {cells}.",
    ),
    "prepare": (
        "Take nothing yet, and think about your next move.",
        "{best} takes nothing now, but after {their} reply on {answer}, {key} on {at} takes "
        "{cells}.",
    ),
    "safe": (
        "Look for a place where your tile cannot be taken at once.",
        "{best} is safe for now: no reply can take it.",
    ),
    "blank": (
        "Remember that no tile can match a blank side.",
        "{best} shows a blank side to {spared}. It can be taken, but not by a match.",
    ),
    JUDGEMENT: (
        "The best move here takes nothing.",
        "{best} takes nothing now, but comes out best.",
    ),
}

_HABITS = (
    Habit(
        ("capture_missed",),
        "{who} passed up a capture.",
        "{who} passed up {count} captures.",
        "Before each move, try your tiles beside every enemy tile.",
        lesson=1,
        themes=("capture_missed", "cascade_missed"),
    ),
    Habit(
        ("cascade_missed",),
        "{who} missed a cascade.",
        "{who} missed {count} cascades.",
        "Look for a side that you can match exactly.",
        lesson=3,
        themes=("cascade_missed",),
    ),
    Habit(
        ("match_allowed",),
        "{who} placed a tile that could be matched to start a cascade.",
        "{who} placed {count} tiles that could be matched to start a cascade.",
        "Show a blank side to an empty cell: no tile can match it.",
        lesson=2,
        themes=("match_allowed", "cascade_allowed"),
    ),
    Habit(
        ("cascade_allowed",),
        "{who} left a cascade open.",
        "{who} left a cascade open on {count} moves.",
        "Before you move, check which of your open sides the other hand can match.",
        lesson=7,
        themes=("cascade_allowed",),
    ),
    Habit(
        ("weak_side", "easily_taken", "open_sides"),
        "{who} placed a tile where it could be taken at once.",
        "{who} placed {count} tiles where they could be taken at once.",
        "Put weak sides against the edge, or against another tile.",
        lesson=5,
        themes=("weak_side", "left_open"),
    ),
    Habit(
        ("left_open", "taken_back", "many_open", "unanswered", "threat_allowed", "safe_cell_given"),
        "{who} allowed a strong reply.",
        "{who} allowed {count} strong replies.",
        "Before you move, look at the other hand and find its best answer.",
        lesson=7,
        themes=("left_open", "cascade_allowed"),
    ),
    Habit(
        ("spent_too_soon", "strong_tile_spent"),
        "{who} played a tile that was worth keeping.",
        "{who} played {count} tiles that were worth keeping.",
        "Choose the tiles that you will need at the end, and play the others first.",
        lesson=8,
        themes=("spent_too_soon",),
    ),
    Habit(
        ("filled_too_soon", "win_back", "follow_up", "few_targets"),
        "{who} gave up a chance to capture later.",
        "{who} gave up {count} chances to capture later.",
        "Before you move, find what you will take on your next turn.",
        lesson=8,
        themes=("win_back", "follow_up", "filled_too_soon"),
    ),
)


def mistake(reason: Reason, perspective: Perspective) -> tuple[Text, Text]:
    kind, contrast, instead = reason.kind, reason.contrast, reason.instead
    fault = template(_FAULTS, kind, contrast, instead, "several" if reason.cells[1:] else "one")
    if contrast in _DEFENCES:
        remedy = template(_DEFENCES, contrast, instead)
    else:
        remedy = template(
            _REMEDIES, kind, contrast, reason.figures[0] if kind == "unanswered" else instead
        )
    fields = _fields(reason, perspective)
    return sentence(fault, **fields), sentence(remedy, **fields)


def merit(reason: Reason, perspective: Perspective) -> tuple[Text, Text]:
    fields = _fields(reason, perspective)
    nudge, why = _MERITS[reason.kind]
    return sentence(nudge, **fields), sentence(why, **fields)


def _fields(reason: Reason, perspective: Perspective) -> dict[str, str | Piece | Text]:
    seat, cell, at = reason.seat, reason.move[5:], reason.key[5:]
    first, second, *_ = (*reason.figures, 0, 0)
    replies = [move[5:] for move in reason.replies] or [""]
    return {
        "played": phrase(
            "{whose} {move}", whose=perspective.whose(seat), move=_move(reason.move, seat)
        ),
        "best": _move(reason.best, seat),
        "spent": _tile(reason.move, seat),
        "key": _tile(reason.key, seat) if reason.key else "",
        "at": at,
        "reply": replies[0],
        "answer": replies[-1],
        "we": perspective.who_midway(seat),
        "whose": perspective.whose(seat),
        "they": perspective.who_midway(1 - seat),
        "their": perspective.whose(1 - seat),
        "cells": listing(reason.cells or [""]),
        "spared": listing(reason.spared or [""]),
        "either_spared": " or ".join(reason.spared),
        "count": counted(len(reason.cells), "tile"),
        "instead": counted(reason.instead, "tile"),
        "sides": counted(reason.instead, "side"),
        "figure": counted(first, "tile"),
        "other_figure": counted(second, "tile"),
        "number": in_words(first),
        "other_number": in_words(second),
        "side": _side(cell, at) if reason.kind in ("weak_side", "match_allowed") else "",
    }


def _move(move: str, seat: int) -> Text:
    return phrase("{tile} on {cell}", tile=_tile(move, seat), cell=move[5:])


def _tile(move: str, seat: int) -> Piece:
    notches = move[:4]
    return Piece(notches, seat, f"tile {notches}", f"tile ({describe_tile(notches)})")


def _side(cell: str, neighbour: str) -> str:
    sides = {GRID.size: "top", 1: "right", -GRID.size: "bottom", -1: "left"}
    return sides[GRID.numbers[neighbour] - GRID.numbers[cell]]


WORDING = Wording(mistake, merit, _move, "tile", _THEMES, _HABITS)
