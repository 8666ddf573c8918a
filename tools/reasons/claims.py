"""For each kind of reason, what a player would take its sentences to claim, and a test of that.

Each mistake's claims include one that is false of the better move, so that no sentence would fit
any move.
"""

from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import Any

from stonetable.core.interfaces.coaching import BEST_PLAY, JUDGEMENT, Reason
from stonetable.games.coterie.rules.plain import GRID, SIDES
from tools.reasons.plain import Step, Table, can_reach, cell_of, claim, piece_of, value_of


class Case:
    """A reason, with the two lines that the player is shown. Both start before the move."""

    def __init__(self, reason: Reason, played: Sequence[Any], better: Sequence[Any]) -> None:
        self.reason, self.start, self.lines = reason, played[0], (played, better)
        self.before = Table.of(self.start)
        self.move, self.best = self.before.play(reason.move), self.before.play(reason.best)
        self.cells = set(reason.cells)

    @property
    def goal(self) -> int:
        """In an exact position: any win if the move lost the win, or else the best value."""
        played, best = (value_of(line[-1], self.reason.seat) for line in self.lines)
        return 1 if played < 1 <= best else best

    def reaches_goal(self, move: str) -> bool:
        return can_reach(self.start.play(move), self.reason.seat, self.goal)

    def any_reaches_goal(self, *, piece: str | None = None, cell: str | None = None) -> bool:
        return any(
            self.reaches_goal(move)
            for move in self.start.legal_moves
            if piece in (None, piece_of(move)) and cell in (None, cell_of(move))
        )

    def named(self, table: Table) -> Step:
        """The move that the reason names, which must win exactly the cells that it names."""
        step = table.steps.get(self.reason.key)
        claim(step, "the move named can be played")
        assert step
        claim(step.won == self.cells != set(), "the move named wins just the cells named")
        self.check_pieces(table)
        return step

    def hitting(self, table: Table) -> Step:
        """The same for a move that is named for its damage."""
        step = table.play(self.reason.key)
        claim(self.cells == set(dict(step.hurt)), "the move named hits just the cells named")
        claim(step.damage == self.reason.figures[0], "it deals that damage")
        self.check_pieces(table)
        return step

    def check_pieces(self, table: Table) -> None:
        if not table.is_coterie:
            standing = tuple(table.board[cell].unit for cell in self.reason.cells)
            claim(standing == self.reason.pieces, "those crystals stand on those cells")

    def replied(self) -> tuple[Table, Table]:
        """The tables after each move and the reply to it that the reason names."""
        worse, good = self.reason.replies
        return self.move.after.play(worse).after, self.best.after.play(good).after


CLAIMS: dict[str, Callable[[Case], None]] = {}


def of_kinds(*kinds: str) -> Callable[[Callable[[Case], None]], Callable[[Case], None]]:
    def register(check: Callable[[Case], None]) -> Callable[[Case], None]:
        CLAIMS.update(dict.fromkeys(kinds, check))
        return check

    return register


@of_kinds("capture_missed", "cascade_missed", "break_missed")
def _missed(case: Case) -> None:
    step, reason = case.named(case.before), case.reason
    claim(step.move == reason.best, "it is the better move that wins them")
    claim(
        len(case.move.won) == reason.instead < len(step.won), "the move wins that many, and fewer"
    )
    claim(step.cascades == (reason.kind == "cascade_missed"), "a cascade is called one")


@of_kinds(
    "cascade_allowed", "weak_side", "taken_back", "left_open", "placed_in_reach", "left_in_reach"
)
def _allowed(case: Case) -> None:
    reason, move, better = case.reason, case.move, case.best.after
    reply = case.named(move.after)
    claim(reply.cascades == (reason.kind == "cascade_allowed"), "a cascade is called one")
    if reason.kind in ("weak_side", "placed_in_reach"):
        claim(move.cell in reply.won, "the reply wins the piece just placed")
    if reason.kind == "taken_back":
        claim(reply.won <= move.won, "the move had taken what the reply takes")
    if reason.contrast == "safe":
        claim(move.cell in reply.won, "the reply wins the piece just placed")
        claim(not better.winning(case.best.cell), "no reply wins the better move's piece")
    elif reason.contrast == "spares":
        claim(set() < set(reason.spared) <= reply.won, "the reply wins what is to be spared")
        for cell in reason.spared:
            piece = better.board.get(cell)
            claim(piece and piece.seat == reason.seat, "the player holds it after the better move")
            claim(better.is_coterie or better.board[cell].health, "it is not broken already")
            claim(not better.winning(cell), "no reply to the better move wins it")
    else:
        claim(better.most() == reason.instead < len(reply.won), "no reply to the better wins more")
        claim(reason.contrast != "fills" or reply.cell == case.best.cell, "it fills that cell")


@of_kinds("match_allowed")
def _match_allowed(case: Case) -> None:
    reply = case.named(case.move.after)
    claim(case.move.cell in reply.matched and reply.cascades, "a match of it starts the cascade")
    _check_blank(case)


def _check_blank(case: Case) -> None:
    best = case.best
    blank = {
        at for at, side in _open_sides(best.after, best.cell).items() if best.piece[side] == "0"
    }
    claim(set() < set(case.reason.spared) <= blank, "it shows those empty cells a blank side")
    claim(all(best.cell not in each.matched for each in best.after.steps.values()), "none matches")


def _open_sides(table: Table, cell: str) -> dict[str, int]:
    near = [GRID.step(GRID.numbers[cell], *offset) for offset in SIDES]
    names = {GRID.names[at]: side for side, at in enumerate(near) if at is not None}
    return {name: side for name, side in names.items() if name not in table.board}


@of_kinds("unanswered")
def _unanswered(case: Case) -> None:
    reply, (most_lost,) = case.named(case.move.after), case.reason.figures
    claim(reply.after.most() == case.reason.instead, "no move takes more in return")
    claim(len(reply.won) - case.reason.instead > most_lost, "that is worse than the other exchange")
    for other in case.best.after.steps.values():
        claim(len(other.won) - other.after.most() <= most_lost, "every reply can be answered")


@of_kinds("threat_allowed")
def _threat_allowed(case: Case) -> None:
    least = [min(step.after.most() for step in table.steps.values()) for table in case.replied()]
    claim(least[0] == case.reason.figures[0], "no move stops that much from being won")
    claim(least[1] <= case.reason.instead < least[0], "after the better move, one does")


@of_kinds("follow_up", "win_back")
def _follow_up(case: Case) -> None:
    worse, good = case.replied()
    step = case.named(good)
    claim(worse.most() == case.reason.instead < len(step.won), "no follow-up wins more than that")
    if case.reason.kind == "win_back":
        claim(step.won & case.best.after.play(case.reason.replies[1]).won, "it wins a tile back")


@of_kinds("spent_too_soon", "filled_too_soon")
def _needed_later(case: Case) -> None:
    reason, move, better = case.reason, case.move, case.lines[1]
    claim(better[-1].over, "the search is exact, as it must be to rule anything out")
    if reason.kind == "spent_too_soon":
        claim(piece_of(reason.key) == move.piece, "the same piece is played later")
        claim(not case.any_reaches_goal(piece=move.piece), "that piece fails wherever it goes now")
    else:
        claim(cell_of(reason.key) == move.cell, "the same cell is used later")
        claim(not case.any_reaches_goal(cell=move.cell), "every move on that cell fails now")
    claim(better[reason.step + 1].moves[-1] == reason.key, "the line shown has that move")
    table = Table.of(better[reason.step])
    case.hitting(table) if reason.contrast == "damage" else case.named(table)


@of_kinds("safe_cell_given")
def _safe_cell_given(case: Case) -> None:
    closed = [
        {cell for cell in GRID.names if cell not in table.board and not _open_sides(table, cell)}
        for table in (case.move.after, case.best.after)
    ]
    claim(set() < case.cells <= closed[0], "that cell has no empty neighbour")
    claim(not closed[1], "the better move leaves no such cell")


@of_kinds("easily_taken", "easily_broken")
def _easily_won(case: Case) -> None:
    worse, good = (
        len({reply.piece for reply in step.after.winning(step.cell)})
        for step in (case.move, case.best)
    )
    claim((worse, good) == (case.reason.figures[0], case.reason.instead), "so many pieces win it")
    claim(worse > good, "fewer win the better move's piece")


@of_kinds("open_sides")
def _open(case: Case) -> None:
    worse, good = (len(_open_sides(step.after, step.cell)) for step in (case.move, case.best))
    claim(worse == case.reason.figures[0] > good == case.reason.instead, "so many sides are open")
    claim(case.move.after.winning(case.move.cell), "a reply takes it")


@of_kinds("many_open")
def _many_open(case: Case) -> None:
    claim(case.move.after.winnable() == case.cells, "just those tiles can be taken")
    claim(len(case.best.after.winnable()) == case.reason.instead < len(case.cells), "fewer can")


@of_kinds("few_targets")
def _few_targets(case: Case) -> None:
    worse, good = (len(step.after.passed().winnable()) for step in (case.move, case.best))
    claim(worse == case.reason.instead < good == case.reason.figures[0], "so many can be attacked")


@of_kinds("strong_tile_spent")
def _strong_tile_spent(case: Case) -> None:
    spent, used = (sum(map(int, step.piece)) for step in (case.move, case.best))
    claim((spent, used) == case.reason.figures and spent > used, "the better spends fewer studs")
    claim(len(case.move.won) == case.reason.instead, "the move takes that many")


@of_kinds("friend_broken")
def _friend_broken(case: Case) -> None:
    claim(case.move.lost == case.cells, "the move breaks just those friends")
    claim(len(case.best.lost) == case.reason.instead < len(case.cells), "the better breaks fewer")
    case.check_pieces(case.before)


@of_kinds("friend_hit")
def _friend_hit(case: Case) -> None:
    claim(set() < case.cells <= case.move.hurt_own - case.move.lost, "it wounds those friends")
    claim(not case.cells & case.best.hurt_own, "the better move spares them")
    case.check_pieces(case.before)


@of_kinds("damage_missed", "tie_break")
def _damage_missed(case: Case) -> None:
    step = case.hitting(case.before)
    claim(step.move == case.reason.best, "it is the better move that deals it")
    claim(case.move.damage == case.reason.instead < step.damage, "the move deals that, and less")
    if case.reason.kind == "tie_break":
        _check_tie_break(case)


def _check_tie_break(case: Case) -> None:
    claim(case.start.rules.tie_break, "damage is the tie-break")
    for end in (line[-1] for line in case.lines if line[-1].over):
        claim(end.score[0] == end.score[1], "the score ends level")


@of_kinds("damage_allowed")
def _damage_allowed(case: Case) -> None:
    dealt = case.hitting(case.move.after).damage
    claim(case.best.after.most_damage() == case.reason.instead < dealt, "no other reply deals more")
    _check_tie_break(case)


@of_kinds("weak_follow_up")
def _weak_follow_up(case: Case) -> None:
    worse, good = case.replied()
    dealt = case.hitting(good).damage
    claim(worse.most_damage() == case.reason.instead < dealt, "no follow-up deals more than that")
    _check_tie_break(case)


@of_kinds("wound_first")
def _wound_first(case: Case) -> None:
    (cell,) = case.cells
    claim(cell in dict(case.best.hurt) and cell not in case.best.won, "the better move wounds it")
    claim(case.best.after.passed().winning(cell), "one more strike can then break it")
    claim(cell not in case.move.won, "the move did not break it")
    claim(not case.move.after.passed().winning(cell), "after the move, no one strike can")
    case.check_pieces(case.before)


@of_kinds("in_the_open")
def _in_the_open(case: Case) -> None:
    worse, good = (
        len({each.cell for each in step.after.steps.values() if step.cell in dict(each.hurt)})
        for step in (case.move, case.best)
    )
    claim(worse == case.reason.figures[0] > good == case.reason.instead, "so many cells reach it")


@of_kinds("too_frail")
def _too_frail(case: Case) -> None:
    move = case.move
    worse, good = (step.after.board[step.cell].health for step in (move, case.best))
    claim((worse, good) == case.reason.figures and worse < good, "the better unit has more health")
    claim(
        any(move.cell in dict(each.hurt) for each in move.after.steps.values()), "a reply hits it"
    )


@of_kinds("striker_wasted", "tower_held")
def _striker_wasted(case: Case) -> None:
    move, best = case.move, case.best
    power, other = (
        sum(damage for *_, damage in case.start.rules.units[step.piece].strikes)
        for step in (move, best)
    )
    claim((power, move.damage) == (case.reason.figures[0], case.reason.instead), "it uses so much")
    claim(power - move.damage > max(other - best.damage, 0), "the better move wastes less")
    claim(move.piece in best.after.pieces[case.reason.seat], "the better move keeps that unit")
    claim((best.piece == "tower") == (case.reason.kind == "tower_held"), "the tower is named")


@of_kinds(BEST_PLAY)
def _best_play(case: Case) -> None:
    seat, contrast = case.reason.seat, case.reason.contrast
    totals = []
    for line in case.lines:
        steps = [Table.of(a).play(b.moves[-1]) for a, b in pairwise(line)]
        first = int(contrast.startswith("lost"))
        if contrast.endswith("damage"):
            totals.append(sum(step.damage for step in steps[first::2]))
        else:
            given = sum(len(step.lost) for step in steps[1 - first :: 2])
            totals.append(sum(len(step.won) for step in steps[first::2]) + given)
    claim(tuple(totals) == case.reason.figures, f"the lines give seat {seat} those totals")
    claim((totals[0] > totals[1]) == contrast.startswith("lost"), "the better line differs so")
    claim(totals[0] != totals[1], "the better line differs")


@of_kinds(JUDGEMENT)
def _judgement(case: Case) -> None:
    claim(not case.lines[0][-1].over, "an exact mistake is never a matter of judgement")


def check_correction(case: Case, wrong: str, correction: str) -> None:
    """The question after a mistake says which of the piece, the cell and the facing to change."""
    move, exact = case.move, case.lines[1][-1].over
    same = piece_of(correction) == move.piece, cell_of(correction) == move.cell
    changed = {(True, True): "facing", (True, False): "cell", (False, True): "piece"}
    claim(changed.get(same, "both") == wrong, "that is what the correction changes")
    claim(case.reaches_goal(correction) if exact else correction == case.best.move, "it works")
    if exact and wrong == "both":
        claim(not case.any_reaches_goal(piece=move.piece), "another piece is needed")
        claim(not case.any_reaches_goal(cell=move.cell), "another cell is needed")


def check_merit(reason: Reason, start: Any) -> None:
    """What a hint says of the move that it names."""
    case = Case(reason, [start], [start])
    move, kind = case.move, reason.kind
    if kind in ("capture", "cascade", "break"):
        claim(case.named(case.before).move == move.move, "the move wins them")
        claim(move.cascades == (kind == "cascade"), "a cascade is called one")
    elif kind == "block":
        threats = [each for each in case.before.passed().steps.values() if each.cell == move.cell]
        threats = [each for each in threats if reason.key in ("", each.move)]
        claim(any(set() < case.cells <= each.won for each in threats), "they were threatened there")
        claim(not case.cells & (move.after.winnable() | move.lost), "they are safe now")
    elif kind == "prepare":
        claim(not move.won, "the move wins nothing now")
        case.named(move.after.play(reason.replies[0]).after)
    elif kind == "wound":
        claim(case.hitting(case.before).move == move.move, "the move deals it")
    else:
        claim(not move.won and not move.hurt, "the move does no harm to an enemy")
        if kind == "safe":
            claim(not move.after.winning(move.cell), "no reply wins it")
        elif kind == "blank":
            claim(move.after.winning(move.cell), "it can be taken")
            _check_blank(case)
        elif kind == "wait":
            claim(move.piece == "tower", "it has no strike")
        else:
            claim(kind == JUDGEMENT, "the kind has a claim")
