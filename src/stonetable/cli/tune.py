"""Runs `stonetable tune`, and prints what it changed."""

import json
from functools import reduce

from stonetable.cli.balance import table
from stonetable.cli.experiment import Experiment, check_writable, writing
from stonetable.cli.output import console, print_json
from stonetable.core.errors import StonetableError, either
from stonetable.core.study import Dials
from stonetable.games import GAMES
from stonetable.lab.balance import Figures, SelfPlay, Totals
from stonetable.lab.tune import Round, Settings, search
from stonetable.lab.wording import number


def run_tune(experiment: Experiment, rules: str | None, out: str) -> None:
    study = experiment.game.study
    dials = study.dials
    if dials is None:
        tunable = either(name for name, game in GAMES.items() if game.study.dials)
        raise StonetableError(f"{experiment.game.title} has nothing to tune. Choose {tunable}.")
    changes = experiment.read_rules(rules)
    check_writable(out)
    rounds: list[Round] = []

    def measure(settings: Settings, seed: int) -> Figures:
        rules_file = dials.write(changes, settings)
        job = SelfPlay(experiment.game.name, experiment.variant, (rules_file,), seed)
        batches = experiment.play(job, experiment.games, f"Round {len(rounds) + 1}")
        return reduce(Totals.plus, (totals for (totals,) in batches)).figures(study.breakdown)

    with experiment.running():
        for latest in search(dials, dials.read(changes), experiment.seed, measure):
            rounds.append(latest)
            console(stderr=True).print(
                f"Round {len(rounds)}{', on fresh deals' if latest.fresh else ''}: "
                f"furthest out is the {latest.worst}, at {latest.errors[latest.worst]:+.3f}"
            )
    experiment.give_up_unless(rounds)

    before = rounds[0]
    after = min(rounds, key=lambda each: each.error) if experiment.interrupted else rounds[-1]
    tuned = dials.write(changes, after.settings)
    balanced = after.fresh and after.error <= dials.tolerance
    if experiment.as_json:
        stages = {
            stage: experiment.header(each.seed) | each.figures.to_json(study.breakdown)
            for stage, each in (("before", before), ("after", after))
        }
        summary = {"balanced": balanced, "rounds": len(rounds), "rules": tuned}
        print_json(experiment.header() | summary | stages)
    else:
        _print_changes(experiment, dials, before, after)
        if experiment.interrupted:
            console().print(f"Nothing was written. The best rules so far:\n{json.dumps(tuned)}")
        else:
            outcome = "Every one is within" if balanced else "Not every one could be brought within"
            console().print(f"{outcome} {dials.tolerance} on fresh deals (seed {after.seed}).")
    experiment.finish()
    with writing(out) as file:
        file.write(json.dumps(tuned, indent=2) + "\n")
    console(stderr=True).print(f"Wrote {out!r}.")


def _print_changes(experiment: Experiment, dials: Dials, before: Round, after: Round) -> None:
    row_title = experiment.game.study.breakdown.row_title
    changes = table(row_title, dials.noun, f"{dials.column} before", f"{dials.column} after")
    for row, old in sorted(before.settings.items()):
        new = after.settings[row]
        errors = [
            number(each.errors[row]) if row in each.errors else "" for each in (before, after)
        ]
        setting = str(old) if new == old else f"{old} to {new}"
        changes.add_row(row, setting, *errors, style=None if new == old else "bold")
    console().print(experiment.heading(experiment.games, " a round"), style="bold")
    console().print("", changes, "", sep="\n")
