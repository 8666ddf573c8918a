"""Checks every claim of the coach's reasons against its lines, over many games of self-play.

It replays each line on the public rules, and shares no code with the reasons that it checks.
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

import stonetable
from stonetable.coaching.explanations import SEATS, explain, merit
from stonetable.core.display.text import plain
from stonetable.core.interfaces.coaching import JUDGEMENT, Reason
from stonetable.core.position import Position
from stonetable.games import GAMES

LEAST_SPECIFIC = 0.8


class Step(NamedTuple):
    """What one move did, read from the boards before and after it."""

    move: str
    piece: str
    cell: str
    won: set[str]
    """The other seat's cells that it took or broke."""
    lost: set[str]
    """Its own seat's cells that it broke."""
    hurt: dict[str, int]
    hurt_own: set[str]
    waves: int
    before: Any
    after: Any


def step(before: Any, move: str) -> Step:
    after, seat = before.play(move), before.to_move
    old, new = before.board, after.board
    piece, _, place = move.partition("@")
    changed = [cell for cell in old if old[cell] != new[cell]]
    theirs = {cell for cell in changed if old[cell].seat != seat}
    if before.game == "coterie":
        waves = len(after.last_turn.waves)
        return Step(move, piece, place, theirs, set(), {}, set(), waves, before, after)
    broken = {cell for cell in changed if new[cell].health == 0}
    hurt = {cell: old[cell].health - new[cell].health for cell in theirs}
    own = set(changed) - theirs
    return Step(move, piece, place[:2], broken & theirs, broken & own, hurt, own, 0, before, after)


def replay(position: Position, moves: Sequence[str]) -> list[Step]:
    steps = []
    for move in moves:
        steps.append(step(position, move))
        position = steps[-1].after
    return steps


def losses(line: list[Step]) -> set[str]:
    """Every cell that the first mover loses in a line."""
    return {cell for at, each in enumerate(line) for cell in (each.lost, each.won)[at & 1]}


def stands_on(reason: Reason, position: Any) -> bool:
    if position.game == "coterie":
        return True
    return reason.pieces == tuple(position.board[cell].unit for cell in reason.cells)


def check_allowed(reason: Reason, played: list[Step], better: list[Step]) -> None:
    """The opponent gains in the played line."""
    reply, cells, kind = played[reason.step], set(reason.cells), reason.kind
    assert reason.step & 1
    assert reason.key == reply.move
    assert cells == reply.won
    assert len(cells) > len(better[reason.step].won)
    assert stands_on(reason, reply.before)
    assert not set(reason.saved) & losses(better)
    assert all(better[-1].after.board[cell].seat == reason.seat for cell in reason.saved)
    assert set(reason.saved) <= cells | {better[0].cell}
    if reason.step == 1:
        assert reason.instead == len(better[1].won)
    elif not reason.saved and reply.cell != better[0].cell:
        assert len(cells) > reason.instead == max(len(each.won) for each in better[1::2])
    assert {
        "cascade_allowed": reply.waves > 1,
        "weak_side": played[0].cell in cells and reply.waves == 1,
        "taken_back": reason.step == 1 and cells <= played[0].won,
        "placed_in_reach": played[0].cell in cells,
        "left_open": True,
        "left_in_reach": True,
    }[kind]


def check_missed(reason: Reason, played: list[Step], better: list[Step]) -> None:
    """The player gains in the better line."""
    turn, cells, kind, at = better[reason.step], set(reason.cells), reason.kind, reason.step
    assert not at & 1
    assert reason.key == turn.move
    assert stands_on(reason, turn.before)
    assert cells
    assert cells <= turn.won
    assert cells == turn.won or kind == "wound_first"
    compared = played[::2] if kind == "finish_missed" else [played[at]]
    assert len(turn.won) > reason.instead == max(len(each.won) for each in compared)
    assert {
        "capture_missed": at == 0,
        "break_missed": at == 0,
        "cascade_missed": at == 0 and turn.waves > 1,
        "spent_too_soon": at > 0 and turn.piece == played[0].piece != better[0].piece,
        "filled_too_soon": at > 0 and turn.cell == played[0].cell,
        "win_back": at == 2 and bool(cells & better[1].won),
        "follow_up": at == 2,
        "finish_missed": at > 2,
        "wound_first": all(better[0].hurt.get(c, 0) > played[0].hurt.get(c, 0) for c in cells),
    }[kind]


def check_friend(reason: Reason, played: list[Step], better: list[Step]) -> None:
    cells = set(reason.cells)
    assert cells
    assert cells <= played[0].hurt_own
    assert stands_on(reason, played[0].before)
    assert not better[0].hurt_own
    assert cells <= played[0].lost if reason.kind == "friend_broken" else not cells & played[0].lost


def check_tie_break(reason: Reason, played: list[Step], better: list[Step]) -> None:
    ends, seat = [played[-1].after, better[-1].after], reason.seat
    assert all(end.over and end.score[0] == end.score[1] for end in ends)
    assert reason.figures == tuple(end.damage[each] for end in ends for each in (seat, 1 - seat))
    assert ends[0].outcome() != ends[1].outcome()


def check_damage(reason: Reason, played: list[Step], better: list[Step]) -> None:
    assert set(reason.cells) == set(better[0].hurt)
    assert stands_on(reason, better[0].before)
    assert reason.figures[0] == sum(better[0].hurt.values()) > reason.instead
    assert reason.instead == sum(played[0].hurt.values())


def check_wasted(reason: Reason, played: list[Step], better: list[Step]) -> None:
    assert not played[0].won
    assert not played[0].lost
    assert reason.key == played[0].move
    assert played[0].piece not in ("tower", better[0].piece)


_CHECKS: dict[str, Callable[[Reason, list[Step], list[Step]], None]] = {
    "friend_broken": check_friend,
    "friend_hit": check_friend,
    "tie_break": check_tie_break,
    "damage_missed": check_damage,
    "striker_wasted": check_wasted,
}


def check_mistake(reason: Reason, played: list[Step], better: list[Step]) -> None:
    assert (reason.move, reason.best) == (played[0].move, better[0].move)
    assert reason.seat == played[0].before.to_move
    if reason.kind != JUDGEMENT:
        check = _CHECKS.get(reason.kind, check_allowed if reason.step & 1 else check_missed)
        check(reason, played, better)


def check_merit(reason: Reason, line: list[Step]) -> None:
    move, cells, kind = line[0], set(reason.cells), reason.kind
    if kind in ("capture", "cascade", "break"):
        assert cells == move.won != set()
        assert (move.waves > 1) == (kind == "cascade")
    elif kind == "prepare":
        assert not move.won
        assert reason.key == line[2].move
        assert cells == line[2].won != set()
    elif kind == "wound":
        assert cells == set(move.hurt)
        assert reason.figures == (sum(move.hurt.values()),)
    elif kind == "safe":
        assert not move.won
        assert not move.hurt
        assert all(move.cell not in step(move.after, each).won for each in move.after.legal_moves)
    elif kind == "block":
        assert cells
        assert all(move.before.board[cell].seat == reason.seat for cell in cells)
        check_threat(reason, move)
    else:
        assert not move.won
        assert not move.hurt


def check_threat(reason: Reason, move: Step) -> None:
    """After a harmless move elsewhere, if there is one, a reply on the cell wins those cells."""
    for other in move.before.legal_moves:
        waited = step(move.before, other)
        if waited.cell == move.cell or waited.won or waited.hurt or waited.hurt_own:
            continue
        replies = [each for each in waited.after.legal_moves if f"@{move.cell}" in each]
        if reason.key and reason.key not in replies:
            return  # The unit is in the reserve, and not yet in the hand.
        assert any(set(reason.cells) <= step(waited.after, each).won for each in replies)
        return


def check_game(end: Position, *, estimates: bool) -> Iterator[tuple[bool, Reason]]:
    """Yields each mistake's reason, and whether it is exact, once all its claims have held."""
    game = GAMES[end.game]
    for before, move in zip(end.history(), end.moves, strict=False):
        view = before.view()
        if not estimates and not game.coach.search.is_exact(view):
            continue
        found = explain(before, judgement := game.analyst.judge(view, move))
        played, better = (
            replay(before, line[-1].moves[len(before.moves) :])
            for line in (found.played, found.better)
        )
        if judgement.exact:
            stated = judgement.standing + (-judgement.loss if view.seat else judgement.loss)
            for line, margin in ((played, judgement.standing), (better, stated)):
                assert line[-1].after.over
                assert line[-1].after.score[0] - line[-1].after.score[1] == margin
        check_merit(good := merit(view, judgement.best), better)
        assert all(game.coach.wording.merit(good, SEATS))
        assert bool(plain(*found.words(SEATS))) == (judgement.best != move)
        if found.reason:
            check_mistake(found.reason, played, better)
            yield judgement.exact, found.reason


def self_play(game: str, seed: int) -> Position:
    """Takes each variant, and each pairing of the three weakest opponents, in turn."""
    variants, opponents = list(GAMES[game].variants), list(GAMES[game].opponents.values())[:3]
    position = stonetable.deal(game, variants[seed % len(variants)], seed=seed)
    while not position.over:
        player = opponents[(seed // 3 if position.to_move else seed) % len(opponents)]
        position = position.play(player.choose(position.view(), seed))
    return position


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.reasons", description=__doc__)
    parser.add_argument("--games", type=int, default=200, help="of each game")
    parser.add_argument("--estimates", type=int, default=5, help="judge all of every Nth game")
    options = parser.parse_args()
    for game in GAMES:
        kinds = {True: Counter[str](), False: Counter[str]()}
        for seed in range(options.games):
            whole = seed % options.estimates == 0
            for exact, reason in check_game(self_play(game, seed), estimates=whole):
                kinds[exact][reason.kind] += 1
        for exact, tally in kinds.items():
            specific = 1 - tally[JUDGEMENT] / max(1, tally.total())
            print(
                f"{game}: {specific:.1%} of {tally.total()} {'exact' if exact else 'estimated'} "
                f"mistakes have a specific reason: {dict(tally.most_common())}",
                flush=True,
            )
            if exact and specific < LEAST_SPECIFIC:
                raise SystemExit(f"{game}: too few exact mistakes have a specific reason.")


if __name__ == "__main__":
    main()
