"""Runs `stonetable match`, and prints the result."""

from itertools import chain
from typing import Any

from stonetable.cli.common.files import output_file
from stonetable.cli.common.output import console, print_json
from stonetable.cli.common.streams import stdout_to_stderr
from stonetable.cli.lab.experiment import Experiment
from stonetable.core.errors import StonetableError
from stonetable.lab.match import Match, MatchTotals
from stonetable.lab.players import find_player
from stonetable.selfplay.pairs import Sprt


def run_match(
    experiment: Experiment, given: tuple[str, str], test: Sprt | None, save: str | None
) -> None:
    with stdout_to_stderr():  # A bot may print as it is imported.
        a, b = (find_player(experiment.game, name)[0] for name in given)
    job = Match(experiment.game.name, experiment.variant, (a, b), experiment.seed, save is not None)
    totals, verdict = MatchTotals(), None
    with output_file(save, as_json=experiment.as_json) as write:
        with experiment.running():
            batches = experiment.play(job, (experiment.games + 1) // 2, "Pairs")
            for pair in chain.from_iterable(batches):
                if isinstance(pair, StonetableError):
                    raise pair
                totals = totals.plus(pair)
                write("".join(f"{game.record}\n" for game in pair))
                if test and (verdict := test.verdict(totals.pairs)):
                    break
        experiment.exit_if_empty(totals.games)

        result = {**experiment.header(), "players": [a, b], **totals.to_json((a, b))}
        if test:
            result["sprt"] = {**test._asdict(), "verdict": verdict}
        if experiment.as_json:
            print_json(result)
        else:
            console().print(experiment.heading(totals.games), style="bold")
            console().print("\n".join(_lines(result)))
    experiment.finish()


def _lines(result: dict[str, Any]) -> list[str]:
    a, b = result["players"]
    (low, high), (least, most) = result["interval"], result["elo_interval"]
    rating = _rating(result["elo"], "+inf" if result["wins"] else "-inf")
    times = ", ".join(f"{name} {ms:.3f} ms" for name, ms in result["ms_per_move"].items())
    lines = [
        f"{a} against {b}: {result['wins']:,} won, {result['draws']:,} drawn, "
        f"{result['losses']:,} lost",
        f"Score   {result['score']:.1%}  (95% interval: {low:.1%} to {high:.1%})",
        f"Elo     {rating}  ({_rating(least, '-inf')} to {_rating(most, '+inf')})",
        f"A move  {times}",
    ]
    if test := result.get("sprt"):
        answers = {
            "high": f"{a} leads by more than {test['low']:g} Elo",
            "low": f"{a} does not lead by {test['high']:g} Elo",
            None: "no clear answer yet",
        }
        lines.append(f"SPRT    {answers[test['verdict']]}")
    return lines


def _rating(elo: float | None, unbounded: str) -> str:
    return unbounded if elo is None else f"{round(elo):+d}"
