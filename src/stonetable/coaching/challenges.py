"""The exercises that the coach sets: find a better move, or play an endgame out."""

from stonetable.coaching.explanations import Explanation, explain, play_out, value_of
from stonetable.core.display.text import Text, phrase, plain
from stonetable.core.interfaces.analysis import Judgement
from stonetable.core.interfaces.coaching import JUDGEMENT, WIN
from stonetable.core.interfaces.exercises import Exercise, Verdict
from stonetable.core.perspective import Perspective
from stonetable.core.position import Position
from stonetable.games import GAMES


def target_of(found: Explanation) -> int:
    """The value that mends an exact mistake: any win if it lost the win, or else the best."""
    seat = found.played[0].to_move
    played, best = value_of(found.played[-1], seat), value_of(found.better[-1], seat)
    return WIN if played < WIN <= best else best


def goal(target: int) -> str:
    """
    >>> goal(1), goal(5), goal(0), goal(-3)
    ('Find the win.', 'Win by 4.', 'Hold the draw.', 'Keep the loss to 2.')
    """
    if target > WIN:
        return f"Win by {target - 1}."
    special = {WIN: "Find the win.", 0: "Hold the draw.", -1: "Level the score."}
    return special.get(target, f"Keep the loss to {-target - 1}.")


def forecast(end: Position, perspective: Perspective) -> str:
    """The end of an exact line, as a sentence that starts "With best play"."""
    outcome = end.outcome()
    assert outcome is not None
    if outcome.winner is None:
        return "With best play from there, it is a draw."
    high, low = max(end.score), min(end.score)
    by = f" {high} to {low}" if high > low else " on the tie-break"
    return f"With best play from there, {perspective.does_midway(outcome.winner, 'win')}{by}."


class Challenge:
    """An exercise whose judge also keeps its last answer in parts, for a screen to draw."""

    def __init__(self, start: Position, perspective: Perspective) -> None:
        self.start = start
        self.perspective = perspective
        self.said: Text = ()
        self._game = GAMES[start.game]

    def endgame(self, target: int) -> Exercise[Position]:
        """Play to the end against the best defence, never falling below `target`."""

        def judge(position: Position, move: str) -> Verdict:
            line = play_out(position, move)
            if value_of(line[-1], position.to_move) < target:
                return self._refute(line, play_out(position, self._hint(position)))
            if len(line) > 3:
                self.said = ("That keeps the win." if target >= WIN else "That is right.",)
                return Verdict("accepted", plain(self.said), (line[2].moves[-1],))
            result = self._game.presenter.verdict(line[-1].public_view(), self.perspective)
            return self._solved(f"Solved. {result}", line)

        def coach(position: Position) -> str:
            return "" if position == self.start else "Play on to the end."

        return Exercise(self.start, goal(target), judge, self._hint, coach=coach)

    def retry(self, mistake: Judgement, *, secret: bool) -> Exercise[Position]:
        """One move in place of a mistake. Any that is as good as the best is accepted."""
        found = explain(self.start, mistake, secret=secret)
        target = target_of(found) if mistake.exact else None

        def judge(position: Position, move: str) -> Verdict:
            if target is not None:
                line = play_out(position, move)
                if value_of(line[-1], position.to_move) < target:
                    return self._refute(line, found.better)
                return self._solved(f"That works. {forecast(line[-1], self.perspective)}", line)
            if move == mistake.best:
                return self._solved("Well found. That looks the strongest move.", found.better)
            again = move == mistake.move
            judgement = mistake if again else self._game.analyst.judge(position.view(), move)
            tried = explain(position, judgement, secret=secret)
            if judgement.is_slip:
                return self._refute(tried.played, tried.better)
            return self._solved("Well found. That looks as good as any.", tried.played)

        task = "Find a better move." if target is None else goal(target)
        return Exercise(self.start, task, judge, lambda _: mistake.best)

    def _hint(self, position: Position) -> str:
        return self._game.analyst.hint(position.view())

    def _solved(self, says: str, line: list[Position]) -> Verdict:
        self.said = (says,)
        return Verdict("solved", says, _following(line))

    def _refute(self, line: list[Position], better: list[Position]) -> Verdict:
        coach = self._game.coach
        exact = coach.search.is_exact(line[0].view())
        reason = coach.reasons.mistake(line, better, exact)
        if reason.kind != JUDGEMENT:
            fault = coach.wording.mistake(reason, self.perspective)[0]
        else:
            fault = ("That falls short." if exact else "There is a move that looks stronger.",)
        result = f" {forecast(line[-1], self.perspective)}" if exact else ""
        self.said = phrase("{fault}{result}", fault=fault, result=result)
        return Verdict("rejected", plain(self.said), _following(line))


def _following(line: list[Position]) -> tuple[str, ...]:
    return tuple(position.moves[-1] for position in line[2:])
