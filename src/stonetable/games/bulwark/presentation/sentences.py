"""Sentences about Bulwark, for the terminal, the browser and screen readers."""

from collections.abc import Iterator

from stonetable.core.perspective import Perspective, in_words, listing
from stonetable.games.bulwark.rules.board import BoardState, Crystal, Turn
from stonetable.games.bulwark.rules.geometry import GRID
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from stonetable.games.bulwark.rules.position import BulwarkView
from stonetable.games.bulwark.rules.units import TOWER, Unit

COMPASS = (
    "north",
    "north-east",
    "east",
    "south-east",
    "south",
    "south-west",
    "west",
    "north-west",
)
_SHOTS = {"melee": "Strikes", "straight": "Shoots", "lob": "Lobs"}


def turns(view: BulwarkView) -> Iterator[Turn]:
    board = BoardState.initial(view.rules, view.board_state.high_ground)
    for ply, move in enumerate(view.moves):
        turn = board.strike(ply % 2, move)
        board = board.after(turn)
        yield turn


def caption(turn: Turn, perspective: Perspective) -> str:
    """What the strike did to the other side's crystals, and then to the mover's own."""
    hits = [
        (hit.target.seat == turn.seat, hit) for hit in turn.strikes if hit.target and hit.damage
    ]
    if not hits:
        return _places(turn, perspective)
    own = "your own" if turn.seat == perspective.you else "their own"
    clauses: list[str] = []
    for friendly in (False, True):
        strikes = [strike for is_own, strike in hits if is_own == friendly]
        if not strikes:
            continue
        broken = sum(strike.breaks for strike in strikes)
        verb, count = ("break", broken) if broken else ("wound", len(strikes))
        noun = f"of {own}" if friendly else "crystals" if count > 1 else "crystal"
        later = verb if turn.seat == perspective.you else f"{verb}s"
        does = later if clauses else perspective.does(turn.seat, verb)
        clauses.append(f"{does} {in_words(count)} {noun}")
    return ", and ".join(clauses)


def _places(turn: Turn, perspective: Perspective) -> str:
    unit = PLACEMENTS[turn.move].unit
    return f"{perspective.does(turn.seat, 'place')} {'an' if unit[0] in 'aeiou' else 'a'} {unit}"


def tell(turn: Turn, perspective: Perspective) -> str:
    unit, cell, facing = PLACEMENTS[turn.move]
    placed = f"{_places(turn, perspective)} on {GRID.names[cell]}"
    if unit == TOWER:
        return f"{placed}."
    return f"{placed}, facing {COMPASS[facing]}. {effect(turn, perspective)}"


def effect(turn: Turn, perspective: Perspective) -> str:
    broken, hurt, walls = [], [], []
    for strike in turn.strikes:
        if strike.blocked_by:
            walls.append(strike.blocked_by)
        elif strike.target:
            own = "own " if strike.target.seat == turn.seat == perspective.you else ""
            victim = f"{perspective.whose(strike.target.seat)} {own}{strike.target.unit}"
            if strike.breaks:
                broken.append(victim)
            else:
                hurt.append(f"{victim} for {strike.damage}")
    clauses = [
        f"{verb} {listing(some)}" for verb, some in (("breaks", broken), ("hits", hurt)) if some
    ]
    stopped = f" The wall on {walls[0]} stops the shot." if walls else ""
    return f"It {', and '.join(clauses) or 'hits nothing'}.{stopped}"


def describe_unit(unit: Unit) -> str:
    """What a tablet shows.

    >>> describe_unit(Unit("axeman", 4, "melee", ((-1, 1, 3), (1, 1, 3))))
    'Health 4. Strikes for 3 at 1 ahead and 1 left; for 3 at 1 ahead and 1 right.'
    """
    if not unit.strikes:
        return f"Health {unit.health}. Does not strike."
    strikes = [
        f"for {damage} at {describe_offset(right, ahead)}" for right, ahead, damage in unit.strikes
    ]
    return f"Health {unit.health}. {_SHOTS[unit.shot]} {'; '.join(strikes)}."


def describe_offset(right: int, ahead: int) -> str:
    steps = ((ahead, "ahead"), (-ahead, "behind"), (right, "right"), (-right, "left"))
    return " and ".join(f"{count} {way}" for count, way in steps if count > 0)


def describe_crystal(crystal: Crystal, full: int, perspective: Perspective) -> str:
    name = f"{perspective.whose(crystal.seat)} {crystal.unit}"
    if crystal.health:
        return f"{name}, health {crystal.health} of {full}"
    return f"rubble of {name}, {perspective.whose(1 - crystal.seat)} point"


def verdict(view: BulwarkView, perspective: Perspective) -> str:
    outcome = view.outcome()
    assert outcome is not None
    damage = view.damage
    if outcome.winner is None:
        on_damage = f" Damage is level too, at {damage[0]}." if view.rules.tie_break else ""
        return perspective.result(outcome, view.score) + on_damage
    if outcome.reason == "damage":
        wins = perspective.does_midway(outcome.winner, "win")
        return f"Level at {view.score[0]}: {wins} on damage, {max(damage)} to {min(damage)}."
    return perspective.result(outcome, view.score)


def remark(view: BulwarkView, seat: int) -> str:
    return f"{view.damage[seat]} damage" if view.rules.tie_break else ""
