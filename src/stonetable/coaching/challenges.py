"""The exercises that the coach sets: find a better move, or play an endgame out."""

from stonetable.coaching.explanations import explain, play_out, refute, value_of
from stonetable.core.display.text import Text, phrase, plain
from stonetable.core.interfaces.analysis import SMALLEST_SLIP, Judgement
from stonetable.core.interfaces.coaching import WIN
from stonetable.core.interfaces.exercises import Exercise, Verdict
from stonetable.core.perspective import Perspective
from stonetable.core.position import Position
from stonetable.games import GAMES

_STRONGEST = "No move is stronger."
_STRONGER = "That is better than the move played, and there is a stronger one still."
_AS_GOOD = "Well found. That looks as good as any move."
_NO_BETTER = "That is not clearly better than the move played."
_SAME_MOVE = "That is the move that was played."


def goal(target: int) -> str:
    """
    >>> goal(1), goal(5), goal(0), goal(-3)
    ('Find the win.', 'Win by 4.', 'Hold the draw.', 'Lose by no more than 2.')
    """
    if target > WIN:
        return f"Win by {target - 1}."
    special = {WIN: "Find the win.", 0: "Hold the draw.", -1: "Level the score."}
    return special.get(target, f"Lose by no more than {-target - 1}.")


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
        self.stronger = False
        """Whether the last try was accepted although there is a stronger move."""
        self._shown = False
        self._game = GAMES[start.game]

    @property
    def headline(self) -> str:
        return "Better" if self.stronger else "That is the move" if self._shown else "Well found"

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

    def retry(self, mistake: Judgement, *, secret: bool, shown: bool = False) -> Exercise[Position]:
        """One move in place of a mistake. Any that is clearly better is accepted.

        With `shown`, the player has seen the answer, and is not praised for finding it.
        """
        found = explain(self.start, mistake, secret=secret)
        self._shown = shown
        seat, praise = self.start.to_move, "That is the move. " if shown else "Well found. "

        def judge_exactly(position: Position, move: str) -> Verdict:
            line = play_out(position, move)
            value, result = value_of(line[-1], seat), forecast(line[-1], self.perspective)
            if value <= value_of(found.played[-1], seat):
                return self._refute(line, found.best)
            self.stronger = value < value_of(found.best[-1], seat)
            if not self.stronger:
                return self._solved(f"{_STRONGEST} {result}", line)
            return self._solved(f"{result} {_STRONGER}", line)

        def judge_by_estimate(position: Position, move: str) -> Verdict:
            if move == mistake.best:
                does = found.words(self.perspective)[1]
                return self._solved(phrase("{praise}{does}", praise=praise, does=does), found.best)
            again = move == mistake.move
            judgement = mistake if again else self._game.analyst.judge(position.view(), move)
            tried = explain(position, judgement, secret=secret)
            if not judgement.is_slip:
                return self._solved(_AS_GOOD, tried.played)
            self.stronger = mistake.cost - judgement.cost >= SMALLEST_SLIP
            if self.stronger:
                return self._solved(f"Well found. {_STRONGER}", tried.played)
            fault = tried.words(self.perspective)[0] if tried.has_reason else ()
            return self._reject(fault, _SAME_MOVE if again else _NO_BETTER, tried.played)

        answer = found.better[1].moves[-1]
        if mistake.exact:
            return Exercise(self.start, goal(found.target), judge_exactly, lambda _: answer)
        return Exercise(self.start, "Find a better move.", judge_by_estimate, lambda _: answer)

    def _hint(self, position: Position) -> str:
        return self._game.analyst.hint(position.view())

    def _solved(self, says: str | Text, line: list[Position]) -> Verdict:
        self.said = phrase("{says}", says=says)
        return Verdict("solved", plain(self.said), _following(line))

    def _refute(self, line: list[Position], better: list[Position]) -> Verdict:
        fault = refute(line, better).words(self.perspective)[0]
        return self._reject(fault, forecast(line[-1], self.perspective), line)

    def _reject(self, fault: Text, result: str, line: list[Position]) -> Verdict:
        self.said = phrase("{fault} {result}", fault=fault, result=result) if fault else (result,)
        return Verdict("rejected", plain(self.said), _following(line))


def _following(line: list[Position]) -> tuple[str, ...]:
    return tuple(position.moves[-1] for position in line[2:])
