"""Why one Bulwark move is better than another.

The exact lines, or rollouts, say where the difference arises. The fact that is then given is worked
out over all the legal moves. Threats are reckoned from the other seat's whole reserve, which is
public, so no reason depends on a hidden hand.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from stonetable.core.interfaces.analysis import in_points
from stonetable.core.interfaces.coaching import (
    JUDGEMENT,
    Comparison,
    Reason,
    Reasons,
    lasting_steps,
)
from stonetable.games.bulwark.ai.analysis import finishes
from stonetable.games.bulwark.ai.effects import (
    Line,
    about,
    breaks_of,
    cell_of,
    damage_of,
    enemies_broken,
    hits_on,
    most_of,
    moves_from,
    options,
    placement,
    points_of,
    power_of,
    scored,
    unit_of,
)
from stonetable.games.bulwark.rules.board import BoardState, Turn
from stonetable.games.bulwark.rules.geometry import GRID
from stonetable.games.bulwark.rules.notation import PLACEMENTS
from stonetable.games.bulwark.rules.position import BulwarkView
from stonetable.games.bulwark.rules.units import TOWER

_DEALS = 32
"""How many rollouts of each move show which crystals the difference comes from."""
_CLEARLY_MORE = 2
"""A smaller difference in damage, or in the number of threats, is no reason for an estimate."""
_MUCH_MORE = 1.5
"""Two crystals differ in health, or in the cells that reach them, from this ratio."""


class _Mistake:
    def __init__(self, compared: Comparison) -> None:
        self._compared = compared
        self._reason = compared.reason
        self._played, self._better = Line(compared.played), Line(compared.better)
        self._seat = self._played.turn.seat
        self._board: BoardState = compared.played[0].board_state

    def reasons(self) -> Iterator[Reason | None]:
        """Each reason that could account for the difference, or None where its fact is untrue."""
        played, better, compared = self._played, self._better, self._compared
        lost, anyway = (breaks_of(line.turn, self._seat) for line in (played, better))
        if compared.is_accounted_for(len(lost) - len(anyway)):
            yield about(self._reason("friend_broken"), played.turn, lost, 0, len(anyway))
        if not compared.judgement.exact:
            yield from self._by_rollouts()
        elif compared.judgement.loss:
            yield from self._by_lines()
        else:
            yield from self._by_damage()

    def unexplained(self) -> Reason:
        if not self._compared.judgement.exact:
            return self._reason(JUDGEMENT)
        if self._compared.judgement.loss:
            return self._compared.by_totals(*map(scored, (self._played.turns, self._better.turns)))
        played, better = ([*map(damage_of, line.turns)] for line in (self._played, self._better))
        reason = self._compared.by_totals(played, better)
        return reason._replace(contrast=f"{reason.contrast}_damage")

    def _by_lines(self) -> Iterator[Reason | None]:
        """An exact mistake that loses points."""
        seat, worse, good = self._seat, self._played.turns, self._better.turns
        lost, still_lost = (
            {strike.cell for turn in line for strike in breaks_of(turn, seat)}
            for line in (worse, good)
        )
        gains = [
            (points_of(good[step]) - points_of(worse[step])) * (-1 if step & 1 else 1)
            for step in range(len(worse))
        ]
        if self._compared.is_accounted_for(len({*worse[0].hits} & lost - still_lost)):
            yield self._friend_hit(lost - still_lost)
        for step in lasting_steps(gains):
            if not self._compared.is_accounted_for(gains[step]):
                break
            if step == 0:
                yield self._break_missed()
            elif step & 1:
                yield from self._allowed(step)
            else:
                yield from self._missed(step)
        for step in range(2, len(good), 2):
            if self._compared.is_accounted_for(points_of(good[step]) - points_of(worse[0])):
                yield self._needed_later(step)

    def _by_damage(self) -> Iterator[Reason | None]:
        """An exact mistake that loses only the tie-break."""
        played, better = self._played, self._better
        yield self._damage_missed("tie_break", 1)
        for step in range(2, len(better.turns), 2):
            if damage_of(better.turns[step]) > damage_of(played.turn):
                yield self._needed_later(step)
        for reply in played.turns[1:2]:
            if (most := most_of(better.replies, damage_of)) < damage_of(reply):
                reason = self._reason("damage_allowed")._replace(figures=(damage_of(reply),))
                yield about(reason, reply, hits_on(reply, self._seat), 1, most)
        for turn in better.turns[2:3]:
            if (most := most_of(moves_from(played.positions[2]), damage_of)) < damage_of(turn):
                reason = self._compared.after_replies("weak_follow_up")._replace(
                    figures=(damage_of(turn),)
                )
                yield about(reason, turn, hits_on(turn, 1 - self._seat), 2, most)

    def _missed(self, step: int) -> Iterator[Reason | None]:
        """The player breaks more at this step of the better line."""
        played, turn = self._played, self._better.turns[step]
        broken = breaks_of(turn, 1 - self._seat)
        yield self._needed_later(step)
        yield self._wound_first({strike.cell for strike in broken})
        if step == 2 and (most := most_of(moves_from(played.positions[2]), enemies_broken)) < len(
            broken
        ):
            yield about(self._compared.after_replies("follow_up"), turn, broken, 2, most)

    def _needed_later(self, step: int) -> Reason | None:
        compared, played, turn = self._compared, self._played, self._better.turns[step]
        if unit_of(turn.move) == played.unit and not compared.right_piece:
            kind = "spent_too_soon"
        elif cell_of(turn.move) == played.cell and not compared.right_cell:
            kind = "filled_too_soon"
        else:
            return None
        enemy = 1 - self._seat
        if compared.judgement.loss:
            broken = breaks_of(turn, enemy)
            return about(self._reason(kind), turn, broken, step) if broken else None
        reason = self._reason(kind)._replace(contrast="damage", figures=(damage_of(turn),))
        return about(reason, turn, hits_on(turn, enemy), step)

    def _allowed(self, step: int) -> Iterator[Reason | None]:
        """The opponent breaks more at this step of the played line."""
        played, turn = self._played, self._played.turns[step]
        if step == 1:
            yield self._threat(turn)
            return
        # The opponent may only have put off a break that the move allowed at once.
        for strike in breaks_of(turn, self._seat):
            yield from map(self._threat, played.breaking(strike.cell))
        replied = played.positions[2]
        least = min(
            most_of(moves_from(replied.play(each)), enemies_broken) for each in replied.legal_moves
        )
        if (held_to := most_of(moves_from(self._better.positions[3]), enemies_broken)) < least:
            reason = self._compared.after_replies("threat_allowed")
            yield reason._replace(step=3, instead=held_to, figures=(least,))

    def _by_rollouts(self) -> Iterator[Reason | None]:
        """An estimate. What the crystals now on the board do not account for is put down to those
        still to come, and so to the unit that was spent."""
        played, better, judgement = self._played, self._better, self._compared.judgement
        if self._compared.is_accounted_for(points_of(better.turn) - points_of(played.turn)):
            yield self._break_missed()
        more = damage_of(better.turn) - damage_of(played.turn)
        on_damage = self._compared.is_accounted_for(judgement.cost - judgement.loss)
        if on_damage and more >= judgement.tie_break_loss / 2:
            yield self._damage_missed("tie_break", _CLEARLY_MORE)
        gains = self._fates()
        by_topic: dict[str, float] = defaultdict(float)
        for cell, gain in gains.items():
            crystal = self._board.crystals[GRID.numbers[cell]]
            topic = "new" if crystal is None else "own" if crystal.seat == self._seat else "enemy"
            by_topic[topic] += gain
        by_topic["later"] = judgement.cost - sum(gains.values())
        for topic, points in sorted(by_topic.items(), key=lambda each: -each[1]):
            if not self._compared.is_accounted_for(points):
                return
            at_stake = {cell for cell, gain in gains.items() if gain >= points / 3}
            if topic == "enemy":
                yield self._break_missed()
                if self._compared.is_accounted_for(in_points(0, more)):
                    yield self._damage_missed("damage_missed", _CLEARLY_MORE)
                yield self._wound_first(at_stake)
                yield self._unit_spent()
            elif topic == "own":
                yield self._friend_hit(at_stake)
                for cell in sorted(at_stake - {played.cell}):
                    yield from map(self._threat, played.breaking(cell))
            elif topic == "new":
                yield from self._exposure()
            else:
                yield self._unit_spent()

    def _fates(self) -> dict[str, float]:
        """For each living crystal and the new one, the points that the better move gains there."""
        moves = [self._played.turn.move, self._better.turn.move]
        games = finishes(self._compared.played[0].view(), moves, _DEALS)

        def outlives(worse: int, good: int) -> float:
            return (
                sum((good in ends[1].living) - (worse in ends[0].living) for ends in games) / _DEALS
            )

        gains = {self._played.cell: outlives(*(PLACEMENTS[move].cell for move in moves))}
        for cell, crystal in enumerate(self._board.crystals):
            if crystal and crystal.health:
                sign = 1 if crystal.seat == self._seat else -1
                gains[GRID.names[cell]] = sign * outlives(cell, cell)
        return gains

    def _friend_hit(self, among: set[str]) -> Reason | None:
        turn, among = self._played.turn, among - {*self._better.turn.hits}
        hit = [each for each in hits_on(turn, self._seat) if each.cell in among and not each.breaks]
        return about(self._reason("friend_hit"), turn, hit, 0) if hit else None

    def _break_missed(self) -> Reason | None:
        turn, instead = self._better.turn, enemies_broken(self._played.turn)
        if enemies_broken(turn) <= instead:
            return None
        return about(
            self._reason("break_missed"), turn, breaks_of(turn, 1 - self._seat), 0, instead
        )

    def _damage_missed(self, kind: str, by: int) -> Reason | None:
        turn, dealt = self._better.turn, damage_of(self._played.turn)
        if damage_of(turn) < dealt + by:
            return None
        reason = self._reason(kind)._replace(figures=(damage_of(turn),))
        return about(reason, turn, hits_on(turn, 1 - self._seat), 0, dealt)

    def _wound_first(self, among: set[str]) -> Reason | None:
        """The better move brings an enemy within one strike of a unit that the player has left."""
        played, better, enemy = self._played, self._better, 1 - self._seat
        wounded = [s for s in hits_on(better.turn, enemy) if s.cell in among and not s.breaks]
        if not wounded:
            return None
        within_reach = [
            {
                strike.cell
                for turn in options(
                    line.after.board_state, self._seat, line.after.decks[self._seat]
                )
                for strike in breaks_of(turn, enemy)
            }
            for line in (played, better)
        ]
        gained = within_reach[1] - within_reach[0] - {s.cell for s in breaks_of(played.turn, enemy)}
        wounded = [
            s for s in wounded if s.cell in gained and s.damage > played.turn.hits.get(s.cell, 0)
        ]
        return about(self._reason("wound_first"), better.turn, wounded[:1], 0) if wounded else None

    def _threat(self, reply: Turn) -> Reason | None:
        """A reply as the fault, if no reply to the better move does the same."""
        played, better, broken = self._played, self._better, breaks_of(reply, self._seat)
        most, exposed = (
            most_of(better.replies, enemies_broken),
            any(s.cell == played.cell for s in broken),
        )
        standing = {cell for cell, each in better.after.board.items() if each.health}
        spared = sorted({s.cell for s in broken} - {played.cell} & standing - better.breakable)
        if exposed and better.cell not in better.breakable:
            contrast, spared = "safe", [better.cell]
        elif most < len(broken):
            contrast, spared = "fills" if cell_of(reply.move) == better.cell else "fewer", []
        elif spared:
            contrast, exposed = "spares", False
        else:
            return None
        reason = self._reason("placed_in_reach" if exposed else "left_in_reach")
        reason = reason._replace(contrast=contrast, spared=tuple(spared))
        return about(reason, reply, broken, 1, most)

    def _exposure(self) -> Iterator[Reason | None]:
        """The new crystal breaks more often than the better move's does."""
        played, better = self._played, self._better
        threats = played.breaking(played.cell)
        if threats and better.cell not in better.breakable:
            yield self._threat(threats[0])
        breakers = [
            len({unit_of(reply.move) for reply in line.breaking(line.cell)})
            for line in (played, better)
        ]
        if breakers[0] >= breakers[1] + _CLEARLY_MORE:
            yield self._reason("easily_broken")._replace(
                instead=breakers[1], figures=(breakers[0],)
            )
        cells = len(played.struck_from()), len(better.struck_from())
        if cells[0] >= max(cells[1] + _CLEARLY_MORE, cells[1] * _MUCH_MORE):
            yield self._reason("in_the_open")._replace(instead=cells[1], figures=(cells[0],))
        health, more = (self._board.rules.units[line.unit].health for line in (played, better))
        if cells[0] and more >= health * _MUCH_MORE:
            yield self._reason("too_frail")._replace(figures=(health, more))

    def _unit_spent(self) -> Reason | None:
        """The move wastes more of its strike than the better one, which keeps that unit."""
        played, better = self._played, self._better
        power, dealt = power_of(self._board, played.unit), damage_of(played.turn)
        unused = power_of(self._board, better.unit) - damage_of(better.turn)
        if played.unit == better.unit or power - dealt <= max(unused, 0):
            return None
        if not self._compared.is_accounted_for(self._worth_of_keeping()):
            return None
        kind = "tower_held" if better.unit == TOWER else "striker_wasted"
        return self._reason(kind)._replace(instead=dealt, figures=(power, damage_of(better.turn)))

    def _worth_of_keeping(self) -> float:
        """What the move would gain if its unit came back, in exchange for the better move's."""
        view, spent, kept = self._compared.played[0].view(), self._played.unit, self._better.unit

        def exchanged(units: tuple[str, ...]) -> tuple[str, ...]:
            at = units.index(kept)
            return (*units[:at], spent, *units[at + 1 :])

        first, second = view.reserves
        imagined = BulwarkView(
            seat=view.seat,
            board_state=view.board_state,
            hand=exchanged(view.hand),
            reserves=(first, exchanged(second)) if view.seat else (exchanged(first), second),
            moves=view.moves,
            last_turn=view.last_turn,
            resigned=None,
        )
        on_damage = self._compared.judgement.tie_break_loss > 0
        with_it, without_it = (
            sum(
                in_points(int(end.margin), int(end.damage) if on_damage else 0)
                for (end,) in finishes(each, [self._played.turn.move], 2 * _DEALS)
            )
            for each in (imagined, view)
        )
        return (with_it - without_it) / (2 * _DEALS) * (-1 if view.seat else 1)


def mistake(compared: Comparison) -> Reason:
    found = _Mistake(compared)
    return next(filter(None, found.reasons()), None) or found.unexplained()


def merit(view: BulwarkView, move: str, line: Sequence[str]) -> Reason:
    turn, seat, board = view.preview(move), view.seat, view.board_state
    enemy = 1 - seat

    def reason(kind: str) -> Reason:
        return Reason(kind, seat, move, move)

    if broken := breaks_of(turn, enemy):
        return about(reason("break"), turn, broken, 0)
    after, reserve = board.after(turn), view.reserves[enemy]
    if len(line) > 1:
        later = after.after(after.strike(enemy, line[0])).strike(seat, line[1])
        if broken := breaks_of(later, enemy):
            return about(reason("prepare")._replace(replies=(line[0],)), later, broken, 2)
    exposed = {s.cell for reply in options(after, enemy, reserve) for s in breaks_of(reply, seat)}
    for threat in options(board, enemy, reserve):
        spared = [s for s in breaks_of(threat, seat) if s.cell not in exposed | {*turn.hits}]
        if spared and cell_of(threat.move) == cell_of(move):
            return about(reason("block"), threat, spared, 0)
    if hit := hits_on(turn, enemy):
        return about(reason("wound"), turn, hit, 0)._replace(figures=(damage_of(turn),))
    if unit_of(move) == TOWER and set(view.hand) != {TOWER}:
        return reason("wait")
    return reason("safe" if after.empty and cell_of(move) not in exposed else JUDGEMENT)


REASONS = Reasons(mistake, merit, placement)
