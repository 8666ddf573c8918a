"""Runs `stonetable tune`, and prints what it changed."""

import json
from collections.abc import Mapping
from functools import reduce

from stonetable.cli.common.files import output_file
from stonetable.cli.common.output import console, print_json
from stonetable.cli.lab.experiment import Experiment
from stonetable.cli.lab.tables import print_warnings, text_table, worth_cell
from stonetable.core.errors import StonetableError, either
from stonetable.core.interfaces.balance import Tunables
from stonetable.games import GAMES
from stonetable.lab.formatting import number
from stonetable.lab.tune import Round, Settings, search
from stonetable.lab.worth import Worths, worths_json
from stonetable.selfplay.balance import Figures, SelfPlay, Totals


def run_tune(experiment: Experiment, out: str) -> None:
    tunables = experiment.game.balance_spec.tunables
    if tunables is None:
        tunable = either(name for name, game in GAMES.items() if game.balance_spec.tunables)
        raise StonetableError(f"{experiment.game.title} has nothing to tune. Choose {tunable}.")
    changes = experiment.rules.changes
    with output_file(out, as_json=experiment.as_json) as write:
        rounds, worths = _play_rounds(experiment, tunables, changes)
        after = min(rounds, key=lambda each: each.error) if experiment.interrupted else rounds[-1]
        tuned = tunables.write(changes, after.settings)
        if experiment.rules.is_variant_from_file:
            tuned = {"variant": experiment.variant, **tuned}
        try:
            _print_result(experiment, tunables, rounds, after, tuned, worths)
        finally:  # Write the rules even if a reader such as `head` has closed the pipe.
            if not experiment.interrupted:
                write(json.dumps(tuned, indent=2) + "\n")
    experiment.finish()
    if out != "-":
        console(stderr=True).print(f"Wrote {out!r}.")


def _play_rounds(
    experiment: Experiment, tunables: Tunables, changes: Mapping[str, object]
) -> tuple[list[Round], Worths]:
    rounds: list[Round] = []
    worths: Worths = {}

    def measure(settings: Settings, seed: int) -> Figures:
        rules_file = tunables.write(changes, settings)
        job = SelfPlay(experiment.game.name, experiment.variant, (rules_file,), seed)
        batches = experiment.play(job, experiment.games, f"Round {len(rounds) + 1}")
        total = reduce(Totals.plus, (totals for (totals,) in batches))
        return total.figures(experiment.game.balance_spec.breakdown)

    with experiment.running():
        for latest in search(tunables, tunables.read(changes), experiment.seed, measure):
            rounds.append(latest)
            console(stderr=True).print(
                f"Round {len(rounds)}{', on fresh deals' if latest.fresh else ''}: "
                f"furthest out is the {latest.worst}, at {latest.errors[latest.worst]:+.3f}"
            )
        worths = experiment.measure_worth(tunables.write(changes, rounds[-1].settings))
    experiment.exit_if_empty(rounds)
    return rounds, worths


def _print_result(
    experiment: Experiment,
    tunables: Tunables,
    rounds: list[Round],
    after: Round,
    tuned: object,
    worths: Worths,
) -> None:
    before, breakdown = rounds[0], experiment.game.balance_spec.breakdown
    balanced = after.fresh and after.error <= tunables.tolerance
    if experiment.as_json:
        measurements = {
            key: experiment.header(each.seed) | each.figures.to_json(breakdown)
            for key, each in (("before", before), ("after", after))
        }
        summary = {"balanced": balanced, "rounds": len(rounds), "rules": tuned}
        print_json(
            experiment.header() | summary | measurements | worths_json(experiment.game, worths)
        )
        return
    _print_changes(experiment, tunables, before, after, worths)
    if experiment.interrupted:
        console().print(f"Nothing was written. The best rules so far:\n{json.dumps(tuned)}")
    else:
        outcome = "Every one is within" if balanced else "Not every one could be brought within"
        console().print(f"{outcome} {tunables.tolerance} on fresh deals (seed {after.seed}).")
    print_warnings(experiment.game, worths)


def _print_changes(
    experiment: Experiment, tunables: Tunables, before: Round, after: Round, worths: Worths
) -> None:
    row_title = experiment.game.balance_spec.breakdown.row_title
    changes = text_table(
        row_title, tunables.noun, f"{tunables.column} before", f"{tunables.column} after", "worth"
    )
    for row, old in sorted(before.settings.items()):
        new = after.settings[row]
        errors = [
            number(each.errors[row]) if row in each.errors else "" for each in (before, after)
        ]
        setting = str(old) if new == old else f"{old} to {new}"
        changes.add_row(
            row, setting, *errors, worth_cell(worths, row), style=None if new == old else "bold"
        )
    console().print(experiment.heading(experiment.games, " a round"), style="bold")
    console().print("", changes, "", sep="\n")
