"""The coach's sentences about Bulwark. Each says only what its `Reason` holds."""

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
from stonetable.games.bulwark.presentation.sentences import COMPASS
from stonetable.games.bulwark.rules.geometry import GRID
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from stonetable.games.bulwark.rules.units import TOWER

_THEMES = {
    "friend_broken": "Break none of your own",
    "friend_hit": "Mind your own",
    "placed_in_reach": "Stay out of reach",
    "left_in_reach": "Shelter the weak",
    "threat_allowed": "See the threat coming",
    "break_missed": "Find the break",
    "spent_too_soon": "Save your striker",
    "wound_first": "Wound, then break",
    "filled_too_soon": "Save the right cell",
    "follow_up": "Think a move ahead",
    "tie_break": "Every hit counts",
    "damage_allowed": "Guard the tie-break",
    "weak_follow_up": "Plan the last hit",
    BEST_PLAY: "Count to the end",
}

_FAULTS = {
    "friend_broken": "{played} breaks {whose} own {victims}, and that scores for {they}.",
    "friend_hit": "{played} wounds {whose} own {victims}, and that helps {they} to score.",
    "placed_in_reach": "{played} stands within reach: the {their_key} in {their} Reserve can break "
    "it from {at}.",
    "placed_in_reach/several": "{played} stands within reach: from {at}, the {their_key} in "
    "{their} Reserve can break {whose} {victims}.",
    "left_in_reach": "{played} leaves {at} free, and from there the {their_key} in {their} Reserve "
    "can break {whose} {victims}.",
    "easily_broken": "{played} is easy to break: {number} different units in {their} Reserve can "
    "do it in one strike.",
    "in_the_open": "{played} stands in the open: {they} can strike it from {number} cells.",
    "too_frail": "{played} has only {health} health, and stands where {they} can wear it down.",
    "threat_allowed": "After {played}, {their} reply on {reply} sets up a strike that breaks "
    "{figure}, and {we} cannot stop it.",
    "break_missed": "{played} breaks only {instead}, when another move breaks more.",
    "break_missed/0": "{played} breaks no enemy crystal, when there is one to break.",
    "damage_missed": "{played} deals only {dealt} damage, when another move deals more.",
    "damage_missed/0": "{played} hits no enemy, when there is one to wound.",
    "wound_first": "{played} misses a chance to wound a crystal now and break it later.",
    "tie_break": "{played} deals only {dealt} damage, in a game that is heading for the tie-break.",
    "tie_break/0": "{played} deals no damage, in a game that is heading for the tie-break.",
    "damage_allowed": "{played} leaves {at} free, and from there the {their_key} in {their} "
    "Reserve can deal {damage} damage towards the tie-break.",
    "weak_follow_up": "After {played} and {their} reply on {reply}, {we} can deal only {dealt} "
    "damage towards the tie-break.",
    "weak_follow_up/0": "After {played} and {their} reply on {reply}, {we} can deal no damage "
    "towards the tie-break.",
    "striker_wasted": "{played} strikes only once in a game, and uses just {dealt} of its "
    "{damage} damage.",
    "striker_wasted/0": "{played} strikes only once in a game, and hits no enemy.",
    "spent_too_soon": "{played} comes too soon: that unit is needed later.",
    "filled_too_soon": "{played} fills a cell that is needed later.",
    "follow_up": "After {played} and {their} reply on {reply}, {we} can break only {instead}.",
    "follow_up/0": "After {played} and {their} reply on {reply}, {we} can break no enemy crystal.",
    f"{BEST_PLAY}/lost": "{played} gives up too much: with best play it costs {we} {figure} in "
    "all.",
    f"{BEST_PLAY}/gained": "{played} gains too little: with best play it brings {we} {points} in "
    "all.",
    f"{BEST_PLAY}/lost_damage": "{played} gives up too much: best play from there brings {they} "
    "{damage} damage towards the tie-break.",
    f"{BEST_PLAY}/gained_damage": "{played} gains too little: with best play it brings {we} "
    "{damage} damage towards the tie-break.",
    JUDGEMENT: "{played} has no one clear fault, but another move comes out better.",
}
_FAULTS |= {"tower_held": _FAULTS["striker_wasted"], "tower_held/0": _FAULTS["striker_wasted/0"]}

_REMEDIES = {
    "friend_broken": "{best} breaks fewer of {whose} own crystals.",
    "friend_broken/0": "{best} breaks none of {whose} own crystals.",
    "friend_hit": "{best} spares {whose} {victims}.",
    "easily_broken": "{best} can be broken at once by only {units} in that Reserve.",
    "easily_broken/0": "{best} is safe for now: no unit in {their} Reserve can break it in one "
    "strike.",
    "in_the_open": "{best} can be struck from only {places}.",
    "in_the_open/0": "{best} is out of reach of every unit in {their} Reserve.",
    "too_frail": "{best} has {other_health} health, and so is harder to break.",
    "threat_allowed": "After {best} and {their} reply on {answer}, {we} can hold the next strike "
    "to {instead}.",
    "threat_allowed/0": "After {best} and {their} reply on {answer}, {we} can keep every crystal "
    "from the next strike.",
    "break_missed": "{best} breaks {their} {victims}.",
    "damage_missed": "{best} hits {their} {victims}, for {damage} damage in all.",
    "wound_first": "{best} wounds {their} {victims}, so that one more strike can break it.",
    "tie_break": "{best} hits {their} {victims}, for {damage} damage in all.",
    "damage_allowed": "After {best}, no reply deals more than {dealt} damage.",
    "damage_allowed/0": "After {best}, no reply deals any damage.",
    "weak_follow_up": "After {best} and {their} reply on {answer}, the {key} can deal {damage} "
    "damage from {at}.",
    "tower_held": "{best} has no strike to waste, and it saves the {spent} for a fuller board.",
    "striker_wasted": "{best} wastes less damage, and it saves the {spent} for a fuller board.",
    "spent_too_soon": "{best} saves the {key} for {at}, where it can later break {their} "
    "{victims}.",
    "spent_too_soon/damage": "{best} saves the {key} for {at}, where it can later deal {damage} "
    "damage towards the tie-break.",
    "filled_too_soon": "{best} leaves {at} for the {key}, which can later break {their} {victims} "
    "from there.",
    "filled_too_soon/damage": "{best} leaves {at} for the {key}, which can later deal {damage} "
    "damage from there.",
    "follow_up": "After {best} and {their} reply on {answer}, the {key} can break {their} "
    "{victims} from {at}.",
    f"{BEST_PLAY}/lost": "With best play, {best} costs {we} {other_figure}.",
    f"{BEST_PLAY}/gained": "With best play, {best} brings {we} {other_points}.",
    f"{BEST_PLAY}/lost_damage": "After {best}, best play brings {they} {other_damage} damage.",
    f"{BEST_PLAY}/gained_damage": "With best play, {best} brings {we} {other_damage} damage.",
    JUDGEMENT: "{best} comes out better.",
}

_DEFENCES = {
    "safe": _REMEDIES["easily_broken/0"],
    "fills": "{best} fills the cell that the reply needs, and then no reply breaks more than "
    "{instead}.",
    "fills/0": "{best} fills the cell that the reply needs, and then no reply breaks any of "
    "{whose} crystals.",
    "fewer": "After {best}, no reply breaks more than {instead}.",
    "fewer/0": "After {best}, no reply breaks any of {whose} crystals.",
    "spares": "After {best}, no reply can break {whose} {either_spared}.",
}

_MERITS = {
    "break": ("There is a crystal that you can break.", "{best} breaks {their} {victims}."),
    "prepare": (
        "Break no enemy yet, and think about your next move.",
        "{best} breaks no enemy now, but after {their} reply on {answer}, the {key} can break "
        "{their} {victims} from {at}.",
    ),
    "block": (
        "A unit in {their} Reserve can break {whose} {victims}. Can you prevent it?",
        "{best} fills the cell from which the {their_key} in {their} Reserve could break {whose} "
        "{victims}.",
    ),
    "wound": (
        "Look for a way to wound {their} {victims}.",
        "{best} hits {their} {victims}, for {damage} damage in all.",
    ),
    "wait": (
        "Keep your strikers for a fuller board.",
        "{best} has no strike to waste, and it saves {whose} strikers for a fuller board.",
    ),
    "safe": ("Strike no enemy yet: look for a safe place.", _DEFENCES["safe"]),
    JUDGEMENT: (
        "The best move here strikes no enemy.",
        "{best} strikes no enemy, but comes out best.",
    ),
}

_EXPOSED = ("placed_in_reach", "easily_broken", "in_the_open", "too_frail")

_HABITS = (
    Habit(
        ("tower_held",),
        "{who} spent a striker when it was time for the tower.",
        "{who} spent {count} strikers when it was time for the tower.",
        "Place the tower first, and keep your strikers for a full board.",
        lesson=8,
        themes=("spent_too_soon",),
        also=lambda reason: reason.kind in _EXPOSED and PLACEMENTS[reason.best].unit == TOWER,
    ),
    Habit(
        ("striker_wasted", "spent_too_soon"),
        "{who} played a unit that was worth keeping.",
        "{who} played {count} units that were worth keeping.",
        "Keep a strong unit until it has plenty to hit.",
        lesson=9,
        themes=("spent_too_soon",),
    ),
    Habit(
        _EXPOSED,
        "{who} placed a unit within easy reach.",
        "{who} placed {count} units within easy reach.",
        "Put a weak unit where few empty cells can reach it.",
        lesson=6,
        themes=("placed_in_reach", "left_in_reach"),
    ),
    Habit(
        ("left_in_reach", "threat_allowed", "damage_allowed"),
        "{who} allowed a strong reply.",
        "{who} allowed {count} strong replies.",
        "Check the other Reserve for what can strike you, and fill the cell that it needs.",
        lesson=4,
        themes=("left_in_reach",),
    ),
    Habit(
        ("friend_broken", "friend_hit"),
        "{who} struck a friendly crystal.",
        "{who} struck a friendly crystal on {count} moves.",
        "Turn each unit until none of your own crystals is marked.",
        lesson=3,
        themes=("friend_hit", "friend_broken"),
    ),
    Habit(
        ("break_missed",),
        "{who} missed a chance to break a crystal.",
        "{who} missed {count} chances to break a crystal.",
        "Before each move, try every unit on the weakest enemy crystals.",
        lesson=2,
        themes=("break_missed",),
    ),
    Habit(
        ("damage_missed", "wound_first"),
        "{who} missed a chance to wound a crystal.",
        "{who} missed {count} chances to wound a crystal.",
        "When you can break nothing, wound something: wounds never heal.",
        lesson=7,
        themes=("wound_first", "tie_break"),
    ),
    Habit(
        ("tie_break", "weak_follow_up"),
        "{who} passed up damage with the score heading for a tie.",
        "{who} passed up damage on {count} moves with the score heading for a tie.",
        "When the score is close, deal all the damage that you can: it is the tie-break.",
        lesson=7,
        themes=("tie_break",),
    ),
    Habit(
        ("follow_up", "filled_too_soon"),
        "{who} gave up a later strike.",
        "{who} gave up a later strike on {count} moves.",
        "Before you move, find the cell that your next unit will need.",
        lesson=7,
        themes=("filled_too_soon", "follow_up"),
    ),
)


def mistake(reason: Reason, perspective: Perspective) -> tuple[Text, Text]:
    kind, contrast, instead = reason.kind, reason.contrast, reason.instead
    fault = template(_FAULTS, kind, contrast, instead, "several" if reason.cells[1:] else "one")
    if contrast in _DEFENCES:
        remedy = template(_DEFENCES, contrast, instead)
    else:
        remedy = template(_REMEDIES, kind, contrast, instead)
    fields = _fields(reason, perspective)
    return sentence(fault, **fields), sentence(remedy, **fields)


def merit(reason: Reason, perspective: Perspective) -> tuple[Text, Text]:
    fields = _fields(reason, perspective)
    nudge, why = _MERITS[reason.kind]
    return sentence(nudge, **fields), sentence(why, **fields)


def _fields(reason: Reason, perspective: Perspective) -> dict[str, str | Piece | Text]:
    seat, key = reason.seat, reason.key or reason.move
    named = {at: f"{unit} on {at}" for at, unit in zip(reason.cells, reason.pieces, strict=True)}
    first, second, *_ = (*reason.figures, 0, 0)
    replies = [_cell(move) for move in reason.replies] or [""]
    return {
        "played": phrase(
            "{whose} {unit} on {cell}",
            whose=perspective.whose(seat),
            unit=_unit(reason.move, seat),
            cell=_cell(reason.move),
        ),
        "best": _move(reason.best, seat),
        "spent": _unit(reason.move, seat),
        "key": _unit(key, seat),
        "their_key": _unit(key, 1 - seat),
        "at": _cell(key),
        "reply": replies[0],
        "answer": replies[-1],
        "we": perspective.who_midway(seat),
        "whose": perspective.whose(seat),
        "they": perspective.who_midway(1 - seat),
        "their": perspective.whose(1 - seat),
        "victims": listing([*named.values()] or [""]),
        "either_spared": " or ".join(named.get(cell, "") for cell in reason.spared),
        "instead": counted(reason.instead, "crystal"),
        "units": counted(reason.instead, "unit"),
        "places": counted(reason.instead, "cell"),
        "dealt": str(reason.instead),
        "number": in_words(first),
        "health": str(first),
        "other_health": str(second),
        "damage": str(first),
        "other_damage": str(second),
        "figure": counted(first, "crystal"),
        "other_figure": counted(second, "crystal"),
        "points": counted(first, "point"),
        "other_points": counted(second, "point"),
    }


def _cell(move: str) -> str:
    return GRID.names[PLACEMENTS[move].cell]


def _unit(move: str, seat: int) -> Piece:
    unit = PLACEMENTS[move].unit
    return Piece(unit, seat, unit, unit)


def _move(move: str, seat: int) -> Text:
    unit, _, facing = PLACEMENTS[move]
    words = "the {unit} on {cell}" if unit == TOWER else "the {unit} on {cell} facing {way}"
    return phrase(words, unit=_unit(move, seat), cell=_cell(move), way=COMPASS[facing])


WORDING = Wording(mistake, merit, _move, "unit", _THEMES, _HABITS)
