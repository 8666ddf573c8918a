"""The one thing that a player should take from a whole game, and the mistakes worth a look."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from stonetable.coaching.catalogue import endgames
from stonetable.coaching.turning_point import Judgements, deciding_moves, weight
from stonetable.core.game import Game
from stonetable.core.interfaces.coaching import Habit, Reason
from stonetable.core.perspective import Perspective, in_words
from stonetable.games import GAMES

FEWEST_ENDGAMES = 5
"""A theme with fewer is too small to practise on."""
_MOST_SHOWN = 3
"""How many mistakes a review goes through before it sums up."""
_WORTH_SHOWING = 1
"""A mistake of less weight is left to the list of all moves, unless its habit is the takeaway."""


class Takeaway(NamedTuple):
    habit: Habit | None
    """The habit that cost most. None if no mistake has a reason."""
    plies: list[int]
    """The mistakes that show it, in the order played."""
    theme: str | None
    """A theme of the game's endgames that practises it, if there is one."""
    worth_showing: list[int]
    """The biggest mistake of each of the costliest habits, so that no advice is given twice."""
    faultless: bool

    def words(self, perspective: Perspective, seat: int) -> tuple[str, str]:
        """What happened, and what to do about it."""
        if self.habit is None and self.faultless:
            return "No move was clearly worse than the best one found.", ""
        if self.habit is None:
            return "A few moves could have been stronger, but they share no one fault.", ""
        told = self.habit.once if len(self.plies) == 1 else self.habit.often
        return told.format(
            who=perspective.who(seat), count=in_words(len(self.plies))
        ), self.habit.advice


def takeaway(judged: Judgements, plies: Sequence[int], first: int) -> Takeaway:
    """Judges all of one player's plies. `first` is the move that has been shown already."""
    game = GAMES[judged.position.game]
    slips = [ply for ply in plies if judged[ply].is_slip]
    by_habit: dict[Habit, list[int]] = {}
    for ply in slips:
        if found := _habit_of(game, judged.explained(ply).reason):
            by_habit.setdefault(found, []).append(ply)
    # The move that lost the game is shown even if it has no one cause.
    decided = next(deciding_moves(judged, plies), first)
    shown = (
        [first] if decided == first or judged.explained(decided).has_reason else [first, decided]
    )
    if not by_habit:
        return Takeaway(None, [], None, shown, faultless=not slips)

    def size(ply: int) -> float:
        return weight(judged[ply], ply & 1)

    def kind(ply: int) -> str:
        reason = judged.explained(ply).reason
        return reason.kind if reason and judged[ply].is_slip else ""

    def total(habit: Habit) -> float:
        # The opening move is the biggest mistake even if it cost few points, as when it lost a win.
        return sum(max(map(size, slips)) if ply == first else size(ply) for ply in by_habit[habit])

    habits = sorted(by_habit, key=total, reverse=True)
    habit = habits[0]
    for each in habits:
        biggest = max(by_habit[each], key=size)
        is_new = first not in by_habit[each] and kind(biggest) not in map(kind, shown)
        if is_new and (each == habit or size(biggest) >= _WORTH_SHOWING):
            shown.append(biggest)
    closest = {kind(max(by_habit[habit], key=size))} & {*habit.kinds}
    themes = Counter(each.theme for each in (endgames(game) if game.endgames else ()))
    theme = next(
        (each for each in (*closest, *habit.themes) if themes[each] >= FEWEST_ENDGAMES), None
    )
    return Takeaway(habit, by_habit[habit], theme, shown[:_MOST_SHOWN], faultless=False)


def _habit_of(game: Game, reason: Reason | None) -> Habit | None:
    if reason is None:
        return None
    habits = game.coach.wording.habits
    claiming = [habit for habit in habits if habit.also(reason)]
    return next(iter(claiming or [habit for habit in habits if reason.kind in habit.kinds]), None)
