"""Why one Coterie move is better than another.

The lines, or the Doyen's evaluation, say where the difference arises. The fact that is then given
is worked out over all the legal moves, so that it does not depend on the choices in one line.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from stonetable.core.interfaces.coaching import (
    JUDGEMENT,
    Comparison,
    Reason,
    Reasons,
    lasting_steps,
)
from stonetable.games.coterie.ai.effects import (
    Line,
    about,
    cell_of,
    most_taken,
    moves_from,
    open_sides,
    options,
    placement,
    studs_of,
    tile_of,
)
from stonetable.games.coterie.ai.evaluation import FEWEST_EMPTY, TILE, TOPICS, Evaluation
from stonetable.games.coterie.ai.lookahead import Lookahead
from stonetable.games.coterie.ai.search import INFINITY, margin
from stonetable.games.coterie.ai.weights import WEIGHTS
from stonetable.games.coterie.rules.notation import ACTIONS
from stonetable.games.coterie.rules.packed import COUNT, ONE_TILE, without
from stonetable.games.coterie.rules.plain import GRID, Tile, Turn, place
from stonetable.games.coterie.rules.position import CoteriePosition, CoterieView

_POINTS_IN_A_TILE = 2
"""A tile that changes hands moves the margin by two."""
_TRIAL_PLIES = 2
"""How deep the search is that finds what a tile would have been worth in the hand."""
_WIDE = INFINITY * TILE


class _Mistake:
    def __init__(self, compared: Comparison) -> None:
        self._compared = compared
        self._reason = compared.reason
        self._played, self._better = Line(compared.played), Line(compared.better)

    def reasons(self) -> Iterator[Reason | None]:
        """Each reason that could account for the difference, or None where its fact is untrue."""
        worse, good = self._played.turns, self._better.turns
        gains = [
            (len(good[step].taken) - len(worse[step].taken)) * (-1 if step & 1 else 1)
            for step in range(len(worse))
        ]
        for step in lasting_steps(gains):
            if self._compared.is_accounted_for(_POINTS_IN_A_TILE * gains[step]):
                yield from self._allowed(step) if step & 1 else self._missed(step)
        if self._compared.judgement.exact:
            yield from self._by_the_end()
        else:
            yield from self._by_evaluation()

    def unexplained(self) -> Reason:
        if not self._compared.judgement.exact:
            return self._reason(JUDGEMENT)
        played, better = (
            [len(turn.taken) for turn in line.turns] for line in (self._played, self._better)
        )
        return self._compared.by_totals(played, better)

    def _missed(self, step: int) -> Iterator[Reason | None]:
        """The player takes more at this step of the better line."""
        played, compared, turn = self._played, self._compared, self._better.turns[step]
        if step == 0:
            kind = "cascade_missed" if len(turn.waves) > 1 else "capture_missed"
            yield about(self._reason(kind), turn, 0, len(played.turns[0].taken))
            return
        yield self._needed_later(step)
        if step == 2 and (most := most_taken(moves_from(compared.played[2]))) < len(turn.taken):
            regained = set(turn.taken) & set(self._better.turns[1].taken)
            yield about(
                compared.after_replies("win_back" if regained else "follow_up"), turn, 2, most
            )

    def _needed_later(self, step: int) -> Reason | None:
        compared, played, turn = self._compared, self._played, self._better.turns[step]
        if not compared.judgement.exact or not turn.taken:
            return None
        if tile_of(turn.move) == tile_of(played.move) and not compared.right_piece:
            return about(self._reason("spent_too_soon"), turn, step)
        if cell_of(turn.move) == played.cell and not compared.right_cell:
            return about(self._reason("filled_too_soon"), turn, step)
        return None

    def _allowed(self, step: int) -> Iterator[Reason | None]:
        """The opponent takes more at this step of the played line."""
        played, turn = self._played, self._played.turns[step]
        if step == 1:
            yield self._threat(turn) or self._unanswered(turn)
            return
        # The opponent may only have put off a capture that the move allowed at once.
        now = next((each for each in played.replies if each.move == turn.move), None)
        if now and now.taken and set(now.taken) <= set(turn.taken):
            yield self._threat(now)
        if step == 3:
            yield self._unstoppable()

    def _threat(self, reply: Turn) -> Reason | None:
        """A reply as the fault, if no reply to the better move does the same."""
        played, better = self._played, self._better
        if not reply.taken:
            return None
        most, at = most_taken(better.replies), cell_of(reply.move)
        spared = [cell for cell in reply.taken if better.owns(cell) and cell not in better.takeable]
        fires = len(reply.waves) > 1 and played.cell in dict(reply.waves[1].challenges)
        if fires and (blank := better.blank_towards()) and not better.can_be_matched():
            return about(self._reason("match_allowed"), reply, 1, most)._replace(spared=blank)
        is_safe = played.cell in reply.taken and better.cell not in better.takeable
        if is_safe and (len(reply.taken) == 1 or most >= len(reply.taken)):
            contrast, spared = "safe", [better.cell]
        elif most < len(reply.taken):
            contrast, spared = "fills" if at == better.cell else "fewer", []
        elif spared and len(reply.taken) >= most:
            contrast = "spares"
        else:
            return None
        if len(reply.waves) > 1:
            kind = "cascade_allowed"
        elif played.cell in reply.taken:
            kind = "weak_side"
        elif set(reply.taken) <= set(played.turns[0].taken):
            kind = "taken_back"
        else:
            kind = "left_open"
        reason = about(self._reason(kind), reply, 1, most)
        return reason._replace(contrast=contrast, spared=tuple(sorted(spared)))

    def _unanswered(self, reply: Turn) -> Reason | None:
        """The player can take back less of this reply than of any reply to the better move."""
        own, foe, ns, ew, hand, other = self._better.after.packed
        if not other:
            return None
        later = margin(own, foe, ns, ew, hand, other, 2, -INFINITY, INFINITY)
        most_lost = (later - COUNT[own] + COUNT[foe]) // _POINTS_IN_A_TILE
        in_return = most_taken(moves_from(self._played.after.play(reply.move)))
        if len(reply.taken) - in_return <= max(most_lost, 0):
            return None
        reason = about(self._reason("unanswered"), reply, 1, in_return)
        return reason._replace(figures=(max(most_lost, 0),))

    def _unstoppable(self) -> Reason | None:
        """The reply prepares a capture that no move can prevent."""
        replied = self._played.positions[2]
        least = min(most_taken(moves_from(replied.play(move))) for move in replied.legal_moves)
        held_to = most_taken(moves_from(self._better.positions[3]))
        if least <= held_to:
            return None
        reason = self._compared.after_replies("threat_allowed")
        return reason._replace(step=3, instead=held_to, figures=(least,))

    def _by_the_end(self) -> Iterator[Reason | None]:
        """Looks at the tiles that the played line ends without, and the better one keeps."""
        played, better, seat = self._played, self._better, self._played.turns[0].seat
        ends = played.positions[-1].board, better.positions[-1].board
        lost = {cell for cell in GRID.names if ends[0][cell].seat != seat == ends[1][cell].seat}
        if ends[0][played.cell].seat != seat == ends[1][better.cell].seat:
            lost.add(played.cell)
        for step in range(2, len(better.turns), 2):
            gained = len(lost & set(better.turns[step].taken))
            if self._compared.is_accounted_for(_POINTS_IN_A_TILE * gained):
                yield self._needed_later(step)
        for reply in played.turns[1:2]:
            if self._compared.is_accounted_for(_POINTS_IN_A_TILE * len(lost & set(reply.taken))):
                yield self._threat(reply)
        yield self._closed_cell() if self._is_safely_placed(played.turns[1]) else None

    def _is_safely_placed(self, reply: Turn) -> bool:
        at = cell_of(reply.move)
        kept = self._played.positions[-1].board[at].seat == reply.seat
        enough = self._compared.is_accounted_for(_POINTS_IN_A_TILE)
        return kept and enough and at in self._played.closed_cells()

    def _closed_cell(self) -> Reason | None:
        closed = self._played.closed_cells()
        if not closed or self._better.closed_cells():
            return None
        at = cell_of(self._played.turns[1].move)
        return self._reason("safe_cell_given")._replace(cells=(at if at in closed else closed[0],))

    def _by_evaluation(self) -> Iterator[Reason | None]:
        """Looks at the topics in which the Doyen rates the better move higher: at once, and then
        at the end of the lines, when the first captures have been answered."""
        yield from self._by_topic(1)
        yield self._strong_tile_spent()
        yield from self._by_topic(-1)

    def _by_topic(self, at: int) -> Iterator[Reason | None]:
        gains = _ratings(self._better.positions[at])
        gains.subtract(_ratings(self._played.positions[at]))
        if gains["tiles"] < 0:
            # Owning more tiles leaves more to lose, so only the exposure beyond that counts.
            gains["exposure"] += gains.pop("tiles") + gains.pop("targets")
        for topic, gain in gains.most_common():
            if not self._compared.is_accounted_for(gain / TILE):
                break
            if topic == "exposure":
                yield from self._exposure()
            elif topic == "targets":
                yield self._few_targets()
            elif topic == "isolated":
                yield self._closed_cell()
            elif at == 1:
                yield from self._missed(0)

    def _exposure(self) -> Iterator[Reason | None]:
        played, better = self._played, self._better
        for reply in (played.turns[1], *played.replies):
            yield self._threat(reply)
        takers = [
            {tile_of(reply.move) for reply in line.replies if line.cell in reply.taken}
            for line in (played, better)
        ]
        if len(takers[0]) > len(takers[1]) + 1:
            reason = self._reason("easily_taken")
            yield reason._replace(instead=len(takers[1]), figures=(len(takers[0]),))
        if len(played.takeable) > len(better.takeable) + 1:
            reason = self._reason("many_open")._replace(cells=tuple(sorted(played.takeable)))
            yield reason._replace(instead=len(better.takeable))
        if len(played.open_sides) > len(better.open_sides) and takers[0]:
            reason = self._reason("open_sides")
            yield reason._replace(instead=len(better.open_sides), figures=(len(played.open_sides),))

    def _few_targets(self) -> Reason | None:
        """The move leaves the player fewer tiles to attack, and not because it took them."""
        played, better = self._played, self._better
        targets, more = len(_targets(played.after)), len(_targets(better.after))
        if targets + len(played.turns[0].taken) >= more + len(better.turns[0].taken):
            return None
        if targets >= more:
            return None
        return self._reason("few_targets")._replace(instead=targets, figures=(more,))

    def _strong_tile_spent(self) -> Reason | None:
        """Tested by giving the tile back, in exchange for the one that the better move plays."""
        played, better = self._played, self._better
        spent, used = studs_of(played.move), studs_of(better.move)
        if spent <= used:
            return None
        own, foe, ns, ew, hand, other = played.after.packed
        returned = without(other, ACTIONS[better.move] >> 4) + ONE_TILE[ACTIONS[played.move] >> 4]
        with_it, without_it = (
            -Lookahead((own, foe, ns, ew, hand, held), WEIGHTS).value(
                own, foe, ns, ew, hand, held, _TRIAL_PLIES, -_WIDE, _WIDE
            )
            for held in (returned, other)
        )
        if not self._compared.is_accounted_for((with_it - without_it) / TILE):
            return None
        reason = self._reason("strong_tile_spent")
        return reason._replace(instead=len(played.turns[0].taken), figures=(spent, used))


def _targets(after: CoteriePosition) -> set[str]:
    """What the seat that has just moved could take, if it moved again."""
    seat = 1 - after.to_move
    return {cell for turn in options(after.board, seat, after.hands[seat]) for cell in turn.taken}


def _ratings(after: CoteriePosition) -> Counter[str]:
    """The Doyen's estimate for the seat that has just moved, by topic."""
    own, foe, ns, ew, hand, other = after.packed
    weights = WEIGHTS[len(hand) + len(other) - FEWEST_EMPTY]
    counts = Counter(Evaluation(WEIGHTS, hand, other).features(own, foe, ns, ew, hand, other))
    rated = {name: -sum(weights[each] * counts[each] for each in TOPICS[name]) for name in TOPICS}
    return Counter(
        tiles=TILE * (COUNT[foe] - COUNT[own]),
        exposure=rated["foe"] + rated["targets"],
        targets=rated["own"],
        isolated=rated["isolated"],
    )


def mistake(compared: Comparison) -> Reason:
    found = _Mistake(compared)
    return next(filter(None, found.reasons()), None) or found.unexplained()


def merit(view: CoterieView, move: str, line: Sequence[str]) -> Reason:
    turn, seat, cell = view.preview(move), view.seat, cell_of(move)
    reason, theirs = Reason(JUDGEMENT, seat, move, move), view.hands[1 - view.seat]
    after = place(view.board, Tile(seat, tile_of(move)), cell)[0]
    replies = options(after, 1 - seat, theirs)
    takeable = {each for reply in replies for each in reply.taken}
    threats = [each for each in options(view.board, 1 - seat, theirs) if cell_of(each.move) == cell]
    blocked = max((sorted(set(each.taken) - takeable) for each in threats), key=len, default=[])
    if turn.taken and len(turn.taken) >= len(blocked):
        return about(reason._replace(kind="cascade" if len(turn.waves) > 1 else "capture"), turn, 0)
    if blocked:
        return reason._replace(kind="block", cells=tuple(blocked))
    if len(line) > 1:
        replied = place(after, Tile(1 - seat, tile_of(line[0])), cell_of(line[0]))[0]
        later = Turn(
            line[1], seat, place(replied, Tile(seat, tile_of(line[1])), cell_of(line[1]))[1]
        )
        if later.taken:
            return about(reason._replace(kind="prepare", replies=(line[0],)), later, 2)
    if replies and cell not in takeable:
        return reason._replace(kind="safe")
    blank = sorted(at for at, side in open_sides(after, cell).items() if move[side] == "0")
    if blank and not any(each.waves and cell in each.waves[0].coterie for each in replies):
        return reason._replace(kind="blank", spared=tuple(blank))
    return reason


REASONS = Reasons(mistake, merit, placement)
