"""The end of the guided path: the last moves of a game against the first opponent, with a coach.

That opponent is deterministic, so trying each of the player's few moves shows exactly which win.
"""

from stonetable.core.game import DEFAULT_VARIANT, Game, opponent_seed
from stonetable.core.interfaces.exercises import Exercise, Verdict
from stonetable.core.interfaces.lessons import Guide
from stonetable.core.position import Position, after_moves


class GuidedGame:
    def __init__(self, game: Game, guide: Guide) -> None:
        self._guide = guide
        self._opponent = next(iter(game.opponents.values()))
        self._start = after_moves(game.variant(DEFAULT_VARIANT).seeded(guide.seed), guide.moves)
        self._seat = self._start.to_move

    def exercise(self) -> Exercise:
        goal = "Now finish a real game, and win it."
        title = self._opponent.title
        return Exercise(self._start, goal, self._judge, self._hint, self._coach, title)

    def _judge(self, position: Position, move: str) -> Verdict:
        after = position.play(move)
        replied = self._reply(after)
        reply = replied.moves[len(after.moves) :]
        story = f"You {self._guide.summary(after, 'your')}."
        if reply:
            story += f" The {self._opponent.title} {self._guide.summary(replied, 'its')}."
        if not self._can_win(replied):
            if replied.over:
                says = f"{story} It ends {self._score(replied)}, which is not a win."
            else:
                says = f"{story} From there you could not win."
            return Verdict("rejected", says, reply)
        if replied.over:
            return Verdict("solved", "Well played! You know the game.", reply)
        return Verdict("accepted", story, reply)

    def _hint(self, position: Position) -> str:
        options = self._options(position)
        winning = (after for after in options if self._can_win(self._reply(after)))
        return next(winning, options[0]).moves[-1]

    def _coach(self, position: Position) -> str:
        lead = self._lead(position)
        standing = "You lead" if lead > 0 else "You trail" if lead < 0 else "It's level,"
        after = position.play(self._hint(position))
        last = "Last move! " if self._reply(after).over else ""
        tie_break = self._guide.tie_break
        level = f" {tie_break(position)}" if tie_break and lead == 0 else ""
        return f"{last}{standing} {self._score(position)}.{level} {self._guide.tip(after)}"

    def _can_win(self, position: Position) -> bool:
        if outcome := position.outcome():
            return outcome.winner == self._seat
        return any(self._can_win(self._reply(after)) for after in self._options(position))

    def _options(self, position: Position) -> list[Position]:
        """The position after each move, with the biggest gain first."""
        return sorted(map(position.play, position.legal_moves), key=self._lead, reverse=True)

    def _reply(self, after: Position) -> Position:
        if after.over:
            return after
        return after.play(self._opponent.choose(after.view(), opponent_seed(self._guide.seed)))

    def _lead(self, position: Position) -> int:
        return position.score[self._seat] - position.score[1 - self._seat]

    def _score(self, position: Position) -> str:
        return f"{position.score[self._seat]} to {position.score[1 - self._seat]}"
