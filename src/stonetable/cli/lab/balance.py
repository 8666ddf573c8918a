"""Runs `stonetable balance`, and prints its figures."""

from collections.abc import Callable, Sequence

from stonetable.cli.common.files import check_distinct, output_file
from stonetable.cli.common.output import console, print_json
from stonetable.cli.lab.experiment import Experiment
from stonetable.cli.lab.tables import print_runs
from stonetable.core.errors import StonetableError
from stonetable.lab.players import find_opponent
from stonetable.lab.runs import STANDARD, Run
from stonetable.lab.survey import Survey, Tally
from stonetable.lab.worth import Worths


def run_balance(
    experiment: Experiment,
    opponent: str | None,
    report: str | None,
    save: str | None,
) -> None:
    game, rules, twist = experiment.game, experiment.rules.file_names, experiment.rules.twist
    player = find_opponent(game, game.balance_spec.player if opponent is None else opponent)
    changed = [(twist.title, twist.rules)] if twist and twist.rules else experiment.rules.files
    asked = changed or [(STANDARD, {})]
    check_distinct({"--report": report, "--save": save}, rules)
    # The report compares changed rules with the standard ones, on the same deals.
    baseline: list[tuple[str, object]] = [(STANDARD, {})] if changed and report is not None else []
    names, files = zip(*baseline, *asked, strict=True)
    saved = range(0) if save is None else range(len(baseline), len(files))
    job = Survey(
        game.name, experiment.variant, files, experiment.seed, player.name, bool(baseline), saved
    )
    with (
        output_file(report, as_json=experiment.as_json) as write_report,
        output_file(save, as_json=experiment.as_json) as write_games,
    ):
        runs = _measure(experiment, job, names, write_games)
        heading = experiment.heading(runs[0].figures.games, " each" if len(asked) > 1 else "")
        shown = runs[len(baseline) :]
        try:
            if experiment.as_json:
                header = experiment.header() | {"opponent": player.name}
                answers = [header | run.to_json() for run in shown]
                print_json(header | {"runs": answers} if len(answers) > 1 else answers[0])
            else:
                under = f", with {rules[0]!r}" if len(rules) == 1 else ""
                console().print(heading + under, style="bold")
                print_runs(shown, player.title)
        finally:  # Write the report even if a reader such as `head` has closed the pipe.
            if report is not None:
                from stonetable.lab.report import page

                write_report(page(heading, player.title, runs))
    experiment.finish()


def _measure(
    experiment: Experiment, job: Survey, names: Sequence[str], write: Callable[[str], None]
) -> list[Run]:
    game, tallies = experiment.game, [Tally() for _ in names]
    worths: list[Worths] = [{} for _ in names]
    with experiment.running():
        for batch in experiment.play(job, experiment.games, "Deals"):
            if isinstance(batch, StonetableError):
                raise batch
            tallies = [each.plus(more) for each, more in zip(tallies, batch.tallies, strict=True)]
            write(batch.records)
        for index, rules in enumerate(job.rules_files):
            worths[index] = experiment.measure_worth(rules)
    experiment.exit_if_empty(tallies[0].totals.games)
    return [
        Run(
            game,
            name,
            game.variant(job.variant, rules),
            job.seed,
            tally,
            tally.totals.figures(game.balance_spec.breakdown),
            worth,
        )
        for name, rules, tally, worth in zip(names, job.rules_files, tallies, worths, strict=True)
    ]
