"""The coach's sentences about Bulwark. Each says only what its `Reason` holds."""

from stonetable.core.display.text import Piece, Text, counted, phrase, sentence
from stonetable.core.interfaces.coaching import JUDGEMENT, Reason, Wording
from stonetable.core.perspective import Perspective, listing
from stonetable.games.bulwark.presentation.sentences import COMPASS
from stonetable.games.bulwark.rules.geometry import GRID
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from stonetable.games.bulwark.rules.units import TOWER

_THEMES = {
    "friend_broken": "Mind your own",
    "friend_hit": "Mind your own",
    "placed_in_reach": "Stay out of reach",
    "left_in_reach": "Shelter the weak",
    "break_missed": "Find the break",
    "spent_too_soon": "Save your striker",
    "wound_first": "Wound, then break",
    "filled_too_soon": "Save the right cell",
    "follow_up": "Think a move ahead",
    "tie_break": "Every hit counts",
}

_FAULTS = {
    "friend_broken": "{played} broke {friends}, and that scores for {they}.",
    "friend_hit": "{played} hit {friends}, leaving {them} easier to break.",
    "placed_in_reach": "{played} stood within reach: {striker} could {later}break it{too}.",
    "left_in_reach": "{played} left {at} free, where {their} {key} could {later}break {own}.",
    "break_missed": "{played} broke {instead}, when {more} could be broken.",
    "damage_missed": "{played} dealt {dealt}, when a harder strike was there.",
    "spent_too_soon": "{played} came too soon: that unit was needed later.",
    "striker_wasted": "{played} spent its one strike and broke nothing.",
    "wound_first": "{played} missed a chance to wound a crystal now and break it later.",
    "filled_too_soon": "{played} filled a cell that was needed later.",
    "follow_up": "{played} led to little: {whose} best follow-up breaks {instead}.",
    "tie_break": "After {played} the score ends level, with {we} {tally}.",
    JUDGEMENT: "There is no one clear fault in {played}: it is a matter of judgement.",
}

_REMEDIES = {
    "friend_broken": "{best} hits no friend.",
    "friend_hit": "{best} hits no friend.",
    "break_missed": "{best} breaks {enemies}.",
    "damage_missed": "{best} deals {damage} to {enemies}.",
    "spent_too_soon": "{best} saves the {key} for {at}, where it breaks {enemies}.",
    "striker_wasted": "{best} saves the {key} for a fuller board.",
    "wound_first": "{best} wounds {enemies}, for the {key} to finish from {at}.",
    "filled_too_soon": "{best} leaves {at} for the {key}, which breaks {enemies} from there.",
    "follow_up": "After {best} and the best reply, the {key} on {at} breaks {enemies}.",
    "tie_break": "{best} leaves {we} {better_tally}.",
    JUDGEMENT: "{best} comes out better.",
}

_MERITS = {
    "break": ("There is a crystal that you can break.", "{best} breaks {enemies}."),
    "prepare": (
        "Break nothing yet, and think about your next move.",
        "{best} breaks nothing now, but after the best reply the {key} on {at} breaks {enemies}.",
    ),
    "block": (
        "{own} {are} under threat.",
        "{best} fills the cell from which {their} {key} could break {own}.",
    ),
    "wound": ("Look for a way to wound {enemies}.", "{best} deals {damage} to {enemies}."),
    "safe": (
        "Strike no enemy yet: look for a safe place.",
        "{best} is safe for now: nothing in {their} reserve can break it in one strike.",
    ),
    JUDGEMENT: (
        "The best move here strikes no enemy.",
        "{best} comes out best, though that is a matter of judgement.",
    ),
}


def mistake(reason: Reason, perspective: Perspective) -> tuple[Text, Text]:
    fields = _fields(reason, perspective)
    remedy = _REMEDIES.get(reason.kind) or _defence(reason)
    return sentence(_FAULTS[reason.kind], **fields), sentence(remedy, **fields)


def _defence(reason: Reason) -> str:
    if _cell(reason.key) == _cell(reason.best):
        return "{best} fills the cell that {their} {key} needs."
    if reason.step > 1:
        return "With {best} best play keeps {saved} standing."
    return "After {best} the best reply breaks {instead}."


def merit(reason: Reason, perspective: Perspective) -> tuple[Text, Text]:
    fields = _fields(reason, perspective)
    nudge, why = _MERITS[reason.kind]
    return sentence(nudge, **fields), sentence(why, **fields)


def _fields(reason: Reason, perspective: Perspective) -> dict[str, str | Piece | Text]:
    seat, cell, several = reason.seat, _cell(reason.move), len(reason.cells) > 1
    whose, their = perspective.whose(seat), perspective.whose(1 - seat)
    we, they = perspective.who_midway(seat), perspective.who_midway(1 - seat)
    named = {
        each: f"{unit} on {each}" for each, unit in zip(reason.cells, reason.pieces, strict=True)
    }
    victims = listing([*named.values()] or [""])
    others = [name for each, name in named.items() if each != cell]
    is_theirs = reason.step & 1 or reason.kind == "block"
    key = _unit(reason.key, 1 - seat if is_theirs else seat) if reason.key else ""
    at, figures = _cell(reason.key) if reason.key else "", (*reason.figures, 0, 0, 0, 0)
    return {
        "played": phrase(
            "{whose} {unit} on {cell}", whose=whose, unit=_unit(reason.move, seat), cell=cell
        ),
        "best": _placement(reason.best, seat),
        "key": key,
        "striker": phrase("{their} {key} on {at}", their=their, key=key, at=at),
        "at": at,
        "whose": whose,
        "their": their,
        "we": we,
        "they": they,
        "later": "later " if reason.step > 1 else "",
        "own": f"{whose} {victims}",
        "friends": f"{whose} own {victims}" if we == "you" else f"the friendly {victims}",
        "enemies": f"{their} {victims}",
        "saved": f"the {listing([named[each] for each in reason.saved] or [''])}",
        "too": f", and the {listing(others)} too" if others else "",
        "instead": f"only {counted(reason.instead, 'crystal')}" if reason.instead else "nothing",
        "more": "more" if reason.instead else "an enemy crystal",
        "dealt": f"only {reason.instead} damage" if reason.instead else "no damage",
        "damage": f"{figures[0]} damage",
        "tally": _tally(figures[0], figures[1]),
        "better_tally": _tally(figures[2], figures[3]),
        "them": "them" if several else "it",
        "are": "are" if several else "is",
    }


def _cell(move: str) -> str:
    return GRID.names[PLACEMENTS[move].cell]


def _unit(move: str, seat: int) -> Piece:
    unit = PLACEMENTS[move].unit
    return Piece(unit, seat, unit, unit)


def _placement(move: str, seat: int) -> Text:
    unit, _, facing = PLACEMENTS[move]
    way = "" if unit == TOWER else f", facing {COMPASS[facing]},"
    return phrase("the {unit} on {cell}{way}", unit=_unit(move, seat), cell=_cell(move), way=way)


def _tally(own: int, other: int) -> str:
    if own == other:
        return f"level on damage too, at {own}"
    return f"{'ahead' if own > other else 'behind'} on damage, {own} to {other}"


WORDING = Wording(mistake, merit, _THEMES)
