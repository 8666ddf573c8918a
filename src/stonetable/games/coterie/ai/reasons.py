"""Why one Coterie move is better than another, as facts read from the lines that follow them."""

from collections.abc import Sequence

from stonetable.core.interfaces.coaching import JUDGEMENT, Reason, Reasons, telling_steps
from stonetable.games.coterie.rules.plain import GRID, Board, Tile, Turn, place
from stonetable.games.coterie.rules.position import CoteriePosition, CoterieView


def _tile(move: str) -> str:
    return move[:4]


def _cell(move: str) -> str:
    return move[5:]


def _turns(line: Sequence[CoteriePosition]) -> list[Turn]:
    return [turn for position in line[1:] if (turn := position.last_turn) is not None]


def mistake(
    played: Sequence[CoteriePosition], better: Sequence[CoteriePosition], exact: bool
) -> Reason:
    worse, good = _turns(played), _turns(better)
    unclear = Reason(JUDGEMENT, worse[0].seat, worse[0].move, good[0].move)
    gains = [
        (len(good[step].taken) - len(worse[step].taken)) * (-1 if step & 1 else 1)
        for step in range(len(worse))
    ]
    for step in telling_steps(gains):
        if step & 1:
            found = _allowed(unclear._replace(step=step), worse, good, better[0].board)
        else:
            found = _missed(unclear._replace(step=step), worse, good)
        if found is not None:
            return found
    return unclear


def _allowed(reason: Reason, worse: list[Turn], good: list[Turn], board: Board) -> Reason | None:
    """The opponent takes more at this step of the played line."""
    step, reply = reason.step, worse[reason.step]
    lost = {cell for turn in good[1::2] for cell in turn.taken}
    held = {cell for cell, tile in board.items() if tile.seat == reason.seat} | {*good[0].taken}
    saved = tuple(cell for cell in sorted(reply.taken) if cell in held and cell not in lost)
    # A later loss is blamed on the move only if the better line plainly avoids it.
    instead = len(good[1].taken) if step == 1 else max(len(turn.taken) for turn in good[1::2])
    if _cell(reason.move) in reply.taken and _cell(reason.best) not in lost:
        saved = (_cell(reason.best),)
    if len(reply.taken) <= instead and not saved and _cell(reply.move) != _cell(reason.best):
        return None
    if len(reply.waves) > 1:
        kind = "cascade_allowed"
    elif _cell(reason.move) in reply.taken:
        kind = "weak_side"
    elif step == 1 and set(reply.taken) <= set(worse[0].taken):
        kind = "taken_back"
    else:
        kind = "left_open"
    cells = tuple(sorted(reply.taken))
    return reason._replace(kind=kind, key=reply.move, cells=cells, instead=instead, saved=saved)


def _missed(reason: Reason, worse: list[Turn], good: list[Turn]) -> Reason | None:
    """The player takes more at this step of the better line."""
    step, turn = reason.step, good[reason.step]
    instead = len(worse[step].taken)
    most = max(len(each.taken) for each in worse[::2])
    if step == 0:
        kind = "cascade_missed" if len(turn.waves) > 1 else "capture_missed"
    elif _tile(turn.move) == _tile(reason.move) != _tile(reason.best):
        kind = "spent_too_soon"
    elif _cell(turn.move) == _cell(reason.move):
        kind = "filled_too_soon"
    elif step == 2:
        kind = "win_back" if set(turn.taken) & set(good[1].taken) else "follow_up"
    elif len(turn.taken) > most:
        kind, instead = "finish_missed", most
    else:
        return None
    cells = tuple(sorted(turn.taken))
    return reason._replace(kind=kind, key=turn.move, cells=cells, instead=instead)


def merit(view: CoterieView, move: str, line: Sequence[str]) -> Reason:
    turn, seat, board = view.preview(move), view.seat, view.board
    reason = Reason(JUDGEMENT, seat, move, move)
    threats = _threats(board, 1 - seat, view.hands[1 - seat])
    blocked = threats.get(_cell(move), ())
    if turn.taken and len(turn.taken) >= len(blocked):
        kind = "cascade" if len(turn.waves) > 1 else "capture"
        return reason._replace(kind=kind, cells=tuple(sorted(turn.taken)))
    if blocked:
        return reason._replace(kind="block", cells=blocked)
    after = place(board, Tile(seat, _tile(move)), _cell(move))[0]
    if len(line) > 1:
        replied = place(after, Tile(1 - seat, _tile(line[0])), _cell(line[0]))[0]
        if taken := _taken(replied, seat, _tile(line[1]), _cell(line[1])):
            return reason._replace(kind="prepare", step=2, key=line[1], cells=taken)
    replies = [
        _taken(after, 1 - seat, tile, cell)
        for tile in view.hands[1 - seat]
        for cell in GRID.names
        if cell not in after
    ]
    if replies and not any(_cell(move) in taken for taken in replies):
        return reason._replace(kind="safe")
    return reason


def _threats(board: Board, seat: int, hand: Sequence[str]) -> dict[str, tuple[str, ...]]:
    """For each empty cell, the most that `seat` could take from it."""
    return {
        cell: max([_taken(board, seat, tile, cell) for tile in hand], key=len, default=())
        for cell in GRID.names
        if cell not in board
    }


def _taken(board: Board, seat: int, tile: str, cell: str) -> tuple[str, ...]:
    return tuple(sorted(Turn("", seat, place(board, Tile(seat, tile), cell)[1]).taken))


REASONS = Reasons(mistake, merit)
