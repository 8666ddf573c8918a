"""The coach's sentences about Coterie. Each says only what its `Reason` holds."""

from stonetable.core.display.text import Piece, Text, counted, phrase, sentence
from stonetable.core.interfaces.coaching import JUDGEMENT, Reason, Wording
from stonetable.core.perspective import Perspective, listing
from stonetable.games.coterie.presentation.sentences import describe_tile
from stonetable.games.coterie.rules.plain import GRID

_THEMES = {
    "weak_side": "Guard the weak side",
    "cascade_allowed": "Stop the cascade",
    "taken_back": "Keep what you take",
    "left_open": "Close the gap",
    "capture_missed": "Find the capture",
    "cascade_missed": "Start a cascade",
    "spent_too_soon": "Save the right tile",
    "filled_too_soon": "Save the right cell",
    "win_back": "Give a tile to win it back",
    "follow_up": "Think a move ahead",
    "finish_missed": "Prepare the finish",
}

_FAULTS = {
    "weak_side": "{played} left its {side} side open: {reply} and take it{too}.",
    "cascade_allowed": "{played} allowed a cascade: {reply} and take {count}.",
    "taken_back": "{played} took {cells}, but {reply} and take {them} back.",
    "left_open": "{played} left {at} free, and from there {they} could {later}take {cells}.",
    "capture_missed": "{played} took {instead}, and passed up a {larger}capture.",
    "cascade_missed": "{played} took {instead}, and missed a {bigger}cascade.",
    "spent_too_soon": "{played} came too soon: that tile was needed later.",
    "filled_too_soon": "{played} filled a cell that was needed later.",
    "win_back": "{played} missed a chance to let a tile go and then win it back.",
    "follow_up": "{played} led to little: {whose} best follow-up takes {instead}.",
    "finish_missed": "{played} missed a chance to prepare a big capture.",
    JUDGEMENT: "There is no one clear fault in {played}: it is a matter of judgement.",
}

_REMEDIES = {
    "capture_missed": "{best} takes {cells}.",
    "cascade_missed": "{best} starts a cascade that takes {count}.",
    "spent_too_soon": "{best} saves {key} for {at}, where it takes {cells}.",
    "filled_too_soon": "{best} leaves {at} for {key}, which takes {cells} from there.",
    "win_back": "After {best} and the best reply, {key} on {at} takes {cells}.",
    "follow_up": "After {best} and the best reply, {key} on {at} takes {cells}.",
    "finish_missed": "After {best}, best play lets {key} on {at} take {count}.",
    JUDGEMENT: "{best} comes out better.",
}

_MERITS = {
    "cascade": ("There is a cascade to start.", "{best} starts a cascade that takes {count}."),
    "capture": ("Look at what you can take.", "{best} takes {cells}."),
    "block": (
        "{whose} {tiles} on {cells} {are} under threat.",
        "{best} fills the cell from which {they} could take {cells}.",
    ),
    "prepare": (
        "Take nothing yet, and think about your next move.",
        "{best} takes nothing now, but after the best reply {key} on {at} takes {cells}.",
    ),
    "safe": (
        "Look for a place where your tile cannot be taken at once.",
        "{best} is safe for now: no reply can take it.",
    ),
    JUDGEMENT: (
        "The best move here takes nothing.",
        "{best} comes out best, though that is a matter of judgement.",
    ),
}


def mistake(reason: Reason, perspective: Perspective) -> tuple[Text, Text]:
    fields = _fields(reason, perspective)
    remedy = _REMEDIES.get(reason.kind) or _defence(reason)
    return sentence(_FAULTS[reason.kind], **fields), sentence(remedy, **fields)


def _defence(reason: Reason) -> str:
    if reason.key[5:] == reason.best[5:]:
        return "{best} fills that cell before {they} can use it."
    if reason.step == 1:
        return "After {best}, the best reply takes {instead}."
    if reason.saved == (reason.best[5:],):
        return "With best play, {best} is never taken."
    if reason.saved:
        return "After {best}, best play keeps {saved} safe."
    if not reason.instead:
        return "After {best}, best play gives up nothing."
    return "After {best}, best play never gives up more than {most} at a time."


def merit(reason: Reason, perspective: Perspective) -> tuple[Text, Text]:
    fields = _fields(reason, perspective)
    nudge, why = _MERITS[reason.kind]
    return sentence(nudge, **fields), sentence(why, **fields)


def _fields(reason: Reason, perspective: Perspective) -> dict[str, str | Piece | Text]:
    seat, cell, at = reason.seat, reason.move[5:], reason.key[5:]
    whose, several = perspective.whose(seat), len(reason.cells) > 1
    they = perspective.who_midway(1 - seat)
    later = "later " if reason.step > 1 else ""
    others = [each for each in reason.cells if each != cell]
    return {
        "played": phrase(
            "{whose} {tile} on {cell}", whose=whose, tile=_tile(reason.move, seat), cell=cell
        ),
        "best": phrase("{tile} on {cell}", tile=_tile(reason.best, seat), cell=reason.best[5:]),
        "key": _tile(reason.key, seat) if reason.key else "",
        "at": at,
        "whose": whose,
        "they": they,
        "later": later,
        "reply": f"{they} could {later}play {at}",
        "cells": listing(reason.cells or [""]),
        "saved": listing(reason.saved or [""]),
        "most": counted(reason.instead, "tile"),
        "count": counted(len(reason.cells), "tile"),
        "instead": f"only {counted(reason.instead, 'tile')}" if reason.instead else "nothing",
        "larger": "bigger " if reason.instead else "",
        "bigger": "bigger " if reason.instead > 1 else "",
        "too": f", with {listing(others)}" if others else "",
        "side": _side(cell, at) if reason.kind == "weak_side" else "",
        "them": "them" if several else "it",
        "tiles": "tiles" if several else "tile",
        "are": "are" if several else "is",
    }


def _tile(move: str, seat: int) -> Piece:
    notches = move[:4]
    return Piece(notches, seat, f"tile {notches}", f"tile ({describe_tile(notches)})")


def _side(cell: str, neighbour: str) -> str:
    sides = {GRID.size: "north", 1: "east", -GRID.size: "south", -1: "west"}
    return sides[GRID.numbers[neighbour] - GRID.numbers[cell]]


WORDING = Wording(mistake, merit, _THEMES)
