"""Says why a move in one of Bulwark's lessons missed, from the position after it."""

from collections.abc import Iterable

from stonetable.core.interfaces.exercises import Verdict
from stonetable.core.interfaces.lessons import rejected
from stonetable.core.perspective import listing
from stonetable.games.bulwark.rules.board import Strike, Turn
from stonetable.games.bulwark.rules.notation import MOVES, PLACEMENTS
from stonetable.games.bulwark.rules.position import BulwarkPosition
from stonetable.games.bulwark.rules.units import TOWER


def last_turn(after: BulwarkPosition) -> Turn:
    turn = after.last_turn
    assert turn is not None
    return turn


def unit_of(move: str) -> str:
    return PLACEMENTS[move].unit


def cell_of(move: str) -> str:
    return move.partition("@")[2].partition(":")[0]


def enemies_hit(turn: Turn) -> list[Strike]:
    return [s for s in turn.strikes if s.damage and s.target and s.target.seat != turn.seat]


def enemies_broken(turn: Turn) -> list[Strike]:
    return [strike for strike in enemies_hit(turn) if strike.breaks]


def crystals(count: int) -> str:
    return "1 crystal" if count == 1 else f"{count} crystals"


def _names(strikes: Iterable[Strike]) -> str:
    return listing(sorted({strike.target.unit for strike in strikes if strike.target}))


def why_not_broken(after: BulwarkPosition) -> Verdict:
    """For a task that is to break one or more enemy crystals, and no friend."""
    turn = last_turn(after)
    unit, hit = unit_of(turn.move), enemies_hit(turn)
    friends = [strike for strike in turn.strikes if strike.damage and strike not in hit]
    if lost := [strike for strike in friends if strike.breaks]:
        return rejected(f"That breaks your own {_names(lost)}, which is a point for them.")
    for strike in turn.strikes:
        if strike.target and strike.blocked_by:
            return rejected(f"The wall on {strike.blocked_by} stops your {unit}'s straight shot.")
    for strike in hit:
        if strike.target and not strike.breaks:
            return rejected(
                f"Your {unit} deals {strike.damage} there, "
                f"and their {strike.target.unit} has {strike.target.health} health."
            )
    if hit:
        return rejected(f"That breaks their {_names(hit)}, but only that one.")
    if friends:
        return rejected(f"That hits only your own {_names(friends)}.")
    if unit == TOWER:
        return rejected("The tower never strikes. Choose a unit with gold studs.")
    if not turn.strikes:
        return rejected(f"Facing that way, your {unit} strikes off the board.")
    cells = listing(sorted(strike.cell for strike in turn.strikes))
    return rejected(f"Your {unit} strikes {cells}, and hits nothing. Move it or turn it.")


def threat(after: BulwarkPosition) -> Turn | None:
    """The hardest strike on the new crystal by any unit in the other reserve, if one reaches it."""
    board, cell = after.board_state, cell_of(after.moves[-1])
    number = PLACEMENTS[after.moves[-1]].cell
    turns = [
        board.strike(after.to_move, move)
        for unit in dict.fromkeys(after.decks[after.to_move])
        for empty in board.empty
        for move, reach in zip(MOVES[unit][empty], after.rules.reaches[unit][empty], strict=False)
        if any(target == number for target, _, _ in reach)
    ]
    return max((t for t in turns if cell in t.hits), key=lambda t: t.hits[cell], default=None)


def why_in_reach(after: BulwarkPosition) -> Verdict:
    turn, move = threat(after), after.moves[-1]
    assert turn is not None
    striker = unit_of(turn.move)
    reason = f"Their {striker} can reach your {unit_of(move)} from {cell_of(turn.move)}."
    # A unit that is still in the deck cannot be played to show it.
    held = striker in after.hands[after.to_move]
    return rejected(reason, turn.move) if held else rejected(reason)


def why_not_safe(after: BulwarkPosition) -> Verdict:
    return why_in_reach(after) if enemies_broken(last_turn(after)) else why_not_broken(after)


def hardest_blow(after: BulwarkPosition) -> int:
    """The most damage that a unit left in the mover's hand deals to one cell."""
    hand, units = after.hands[1 - after.to_move], after.rules.units
    return max((damage for unit in hand for *_, damage in units[unit].strikes), default=0)


def health_left(after: BulwarkPosition) -> list[int]:
    return [after.board[strike.cell].health for strike in enemies_hit(last_turn(after))]


def why_no_break_follows(after: BulwarkPosition) -> Verdict:
    if not (left := health_left(after)):
        return why_not_broken(after)
    return rejected(
        f"That leaves it {min(left)} health, and your next strike deals {hardest_blow(after)} "
        "at most."
    )


def total_damage(after: BulwarkPosition) -> int:
    """All the studs of the unit that was just played."""
    return sum(damage for *_, damage in after.rules.units[unit_of(after.moves[-1])].strikes)


def why_wasteful(after: BulwarkPosition) -> Verdict:
    turn = last_turn(after)
    used = sum(strike.damage for strike in enemies_hit(turn))
    return rejected(
        f"Your {unit_of(turn.move)} has {total_damage(after)} studs, and uses {used or 'none'} "
        "of them here. Keep it for a fuller board."
    )
