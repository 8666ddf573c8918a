"""Why one Bulwark move is better than another, as facts read from the lines that follow them."""

from collections.abc import Sequence

from stonetable.core.interfaces.coaching import JUDGEMENT, Reason, Reasons, telling_steps
from stonetable.games.bulwark.rules.board import BoardState, Strike, Turn
from stonetable.games.bulwark.rules.geometry import GRID
from stonetable.games.bulwark.rules.notation import MOVES, PLACEMENTS
from stonetable.games.bulwark.rules.position import BulwarkPosition, BulwarkView

_CLEARLY_MORE_DAMAGE = 2


def _unit(move: str) -> str:
    return PLACEMENTS[move].unit


def _cell(move: str) -> str:
    return GRID.names[PLACEMENTS[move].cell]


def _turns(line: Sequence[BulwarkPosition]) -> list[Turn]:
    return [turn for position in line[1:] if (turn := position.last_turn) is not None]


def _hit(turn: Turn, owner: int) -> list[Strike]:
    return [s for s in turn.strikes if s.target and s.target.seat == owner and s.damage]


def _broken(turn: Turn, owner: int) -> list[Strike]:
    return [strike for strike in _hit(turn, owner) if strike.breaks]


def _damage(turn: Turn) -> int:
    return sum([strike.damage for strike in _hit(turn, 1 - turn.seat)])


def _about(reason: Reason, kind: str, turn: Turn, strikes: list[Strike], instead: int) -> Reason:
    strikes = sorted(strikes, key=lambda strike: strike.cell)
    return reason._replace(
        kind=kind,
        key=turn.move,
        cells=tuple([strike.cell for strike in strikes]),
        pieces=tuple([strike.target.unit for strike in strikes if strike.target]),
        instead=instead,
    )


def mistake(
    played: Sequence[BulwarkPosition], better: Sequence[BulwarkPosition], exact: bool
) -> Reason:
    worse, good = _turns(played), _turns(better)
    seat = worse[0].seat
    unclear = Reason(JUDGEMENT, seat, worse[0].move, good[0].move)
    ends = (played[-1], better[-1])
    if exact and all(end.score[0] == end.score[1] for end in ends):
        figures = [end.damage[side] for end in ends for side in (seat, 1 - seat)]
        return unclear._replace(kind="tie_break", figures=tuple(figures))

    # A friend that was hit matters if it breaks in this line, and not in the other.
    lost, still_lost = (
        {strike.cell for turn in line for strike in _broken(turn, seat)} for line in (worse, good)
    )
    friends = [] if _hit(good[0], seat) else _hit(worse[0], seat)
    if fatal := [strike for strike in friends if strike.cell in lost - still_lost]:
        outright = [strike for strike in fatal if strike.breaks]
        kind = "friend_broken" if outright else "friend_hit"
        return _about(unclear, kind, worse[0], outright or fatal, 0)

    nets = [
        [len(_broken(turn, 1 - seat)) - len(_broken(turn, seat)) for turn in line]
        for line in (worse, good)
    ]
    for step in telling_steps([nets[1][step] - nets[0][step] for step in range(len(worse))]):
        reason = unclear._replace(step=step)
        found = _allowed(reason, worse, good) if step & 1 else _missed(reason, worse, good)
        if found is not None:
            return found
    if not exact and friends:
        return _about(unclear, "friend_hit", worse[0], friends, 0)
    dealt, missed = _damage(worse[0]), _damage(good[0])
    if not exact and missed >= dealt + _CLEARLY_MORE_DAMAGE:
        reason = _about(unclear, "damage_missed", good[0], _hit(good[0], 1 - seat), dealt)
        return reason._replace(figures=(missed,))
    units = played[0].rules.units
    spent, used = (
        sum([damage for _, _, damage in units[_unit(turn.move)].strikes])
        for turn in (worse[0], good[0])
    )
    if not exact and not _broken(worse[0], 1 - seat) and 2 * used <= spent > 0:
        return _about(unclear, "striker_wasted", worse[0], [], dealt)
    return unclear


def _allowed(reason: Reason, worse: list[Turn], good: list[Turn]) -> Reason | None:
    """The opponent breaks more at this step of the played line."""
    seat, reply = reason.seat, worse[reason.step]
    broken, instead = _broken(reply, seat), len(_broken(good[reason.step], seat))
    if len(broken) <= instead:
        return None
    placed = {_cell(turn.move) for turn in worse}
    lost = {strike.cell for turn in good for strike in _broken(turn, seat)}
    saved = sorted({strike.cell for strike in broken} - placed - lost)
    if reason.step > 1 and not saved and _cell(reply.move) != _cell(reason.best):
        return None
    exposed = any(strike.cell == _cell(reason.move) for strike in broken)
    kind = "placed_in_reach" if exposed else "left_in_reach"
    return _about(reason, kind, reply, broken, instead)._replace(saved=tuple(saved))


def _missed(reason: Reason, worse: list[Turn], good: list[Turn]) -> Reason | None:
    """The player breaks more at this step of the better line."""
    enemy, step, turn = 1 - reason.seat, reason.step, good[reason.step]
    broken, instead = _broken(turn, enemy), len(_broken(worse[step], enemy))
    if len(broken) <= instead:
        return None
    if step == 0:
        return _about(reason, "break_missed", turn, broken, instead)
    if _unit(turn.move) == _unit(reason.move) != _unit(reason.best):
        return _about(reason, "spent_too_soon", turn, broken, instead)
    hurt, hurt_anyway = good[0].hits, worse[0].hits
    wounded = [s for s in broken if hurt.get(s.cell, 0) > hurt_anyway.get(s.cell, 0)]
    if wounded:
        return _about(reason, "wound_first", turn, wounded, instead)
    if _cell(turn.move) == _cell(reason.move):
        return _about(reason, "filled_too_soon", turn, broken, instead)
    return _about(reason, "follow_up", turn, broken, instead) if step == 2 else None


def merit(view: BulwarkView, move: str, line: Sequence[str]) -> Reason:
    """Threats are reckoned from the other seat's whole reserve, which is public."""
    turn, seat, board = view.preview(move), view.seat, view.board_state
    reason, enemy = Reason(JUDGEMENT, seat, move, move), 1 - seat
    if broken := _broken(turn, enemy):
        return _about(reason, "break", turn, broken, 0)
    after, reserve = board.after(turn), view.reserves[enemy]
    if len(line) > 1:
        later = after.after(after.strike(enemy, line[0])).strike(seat, line[1])
        if broken := _broken(later, enemy):
            return _about(reason._replace(step=2), "prepare", later, broken, 0)
    threats = _strikes(board, enemy, reserve, [PLACEMENTS[move].cell])
    replies = _strikes(after, enemy, reserve, after.empty)
    exposed = {strike.cell for reply in replies for strike in _broken(reply, seat)}
    for threat in threats:
        if spared := [s for s in _broken(threat, seat) if s.cell not in exposed | {*turn.hits}]:
            return _about(reason, "block", threat, spared, 0)
    if hit := _hit(turn, enemy):
        return _about(reason, "wound", turn, hit, 0)._replace(figures=(_damage(turn),))
    return reason._replace(kind="safe") if replies and _cell(move) not in exposed else reason


def _strikes(board: BoardState, seat: int, units: Sequence[str], cells: list[int]) -> list[Turn]:
    return [
        board.strike(seat, move) for unit in units for cell in cells for move in MOVES[unit][cell]
    ]


REASONS = Reasons(mistake, merit)
