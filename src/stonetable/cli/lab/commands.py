"""The lab's commands and their options. The lab is imported only when one of them runs."""

from typing import Annotated

import typer

from stonetable.cli.common.options import (
    OPPONENTS,
    AsJson,
    GameName,
    Seed,
    seed_or_fresh,
)
from stonetable.cli.common.output import print_error
from stonetable.cli.common.rules import RulesFile, TwistName, VariantName, choose_rules, only_file
from stonetable.core.errors import StonetableError
from stonetable.games import find_game

MAX_GAMES = 10_000_000
_MOST_RULES_FILES = 8
_MAX_ELO = 1000
_MAX_MOVE_SECONDS = 86_400

Games = Annotated[int, typer.Option(min=1, max=MAX_GAMES, metavar="N")]
Workers = Annotated[
    int | None,
    typer.Option(min=1, max=256, metavar="N", help="On this machine. Default: all cores."),
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
Save = Annotated[str | None, typer.Option(metavar="FILE", help="Write the games, as JSON Lines.")]
_PLAYER = f"{OPPONENTS}; random; or your own bot, as module:name."


def match(
    game: GameName,
    a: Annotated[str, typer.Argument(metavar="A", help=_PLAYER, show_default=False)],
    b: Annotated[str, typer.Argument(metavar="B", help="The same.", show_default=False)],
    variant: VariantName = None,
    rules: RulesFile = None,
    twist: TwistName = None,
    games: Annotated[
        int | None,
        typer.Option(
            min=1, max=MAX_GAMES, metavar="N", help="Default: 1,000, or 20,000 with --sprt."
        ),
    ] = None,
    seed: Seed = None,
    sprt: Annotated[bool, typer.Option("--sprt", help="Stop once the answer is clear.")] = False,
    elo: Annotated[
        tuple[float, float] | None,
        typer.Option(metavar="LOW HIGH", help="The leads that --sprt tells apart. Default: 0 20."),
    ] = None,
    save: Save = None,
    resume: Annotated[
        bool, typer.Option("--resume", help="Play only the games that the --save file lacks.")
    ] = False,
    move_time: Annotated[
        float | None,
        typer.Option(metavar="SECONDS", help="A slower move forfeits its game. Default: no limit."),
    ] = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Play two players against each other, on each deal from both seats."""
    from stonetable.cli.lab.experiment import Experiment
    from stonetable.cli.lab.match import run_match
    from stonetable.cli.lab.resume import saved_file
    from stonetable.selfplay.pairs import Sprt

    if elo and not sprt:
        raise StonetableError("--elo sets the bounds of --sprt, so give that too.")
    test = Sprt(*(elo or (0, 20))) if sprt else None
    if test and not -_MAX_ELO <= test.low < test.high <= _MAX_ELO:
        raise StonetableError(f"--elo needs LOW below HIGH, both within {_MAX_ELO} of 0.")
    if move_time is not None and not 0 < move_time <= _MAX_MOVE_SECONDS:
        raise StonetableError(f"--move-time must be above 0, and at most {_MAX_MOVE_SECONDS:,}.")
    games = games or (20_000 if sprt else 1000)
    chosen = choose_rules(find_game(game), variant, only_file(rules), twist)
    resumed = saved_file(save) if resume else None
    if resumed and seed is None:
        seed = resumed.seed()
    experiment = Experiment(chosen, games, seed_or_fresh(seed), workers, scheduler, as_json)
    run_match(experiment, (a, b), test, save, move_time, resumed)


def balance(
    game: GameName,
    variant: VariantName = None,
    rules: Annotated[
        list[str] | None,
        typer.Option(metavar="FILE", help="A file of house rules. Repeat it to compare several."),
    ] = None,
    twist: TwistName = None,
    opponent: Annotated[
        str | None,
        typer.Option(metavar="NAME", help=f"Who plays both seats. {_PLAYER}"),
    ] = None,
    games: Games = 2000,
    seed: Seed = None,
    report: Annotated[
        str | None, typer.Option(metavar="FILE.html", help="Write a page with a verdict.")
    ] = None,
    save: Save = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Measure how fair the rules are, by self-play."""
    from stonetable.cli.lab.balance import run_balance
    from stonetable.cli.lab.experiment import Experiment

    if rules and len(rules) > _MOST_RULES_FILES:
        raise StonetableError(f"At most {_MOST_RULES_FILES} rules files can be compared.")
    chosen = choose_rules(find_game(game), variant, rules or [], twist)
    experiment = Experiment(chosen, games, seed_or_fresh(seed), workers, scheduler, as_json)
    run_balance(experiment, opponent, report, save)


def tune(
    game: GameName,
    out: Annotated[str, typer.Option(metavar="FILE", help="The rules file to write.")],
    variant: VariantName = None,
    rules: RulesFile = None,
    games: Annotated[
        int, typer.Option(min=1, max=MAX_GAMES, metavar="N", help="For each round.")
    ] = 2000,
    seed: Seed = None,
    workers: Workers = None,
    scheduler: Scheduler = None,
    as_json: AsJson = False,
) -> None:
    """Search for unit healths at which each unit breaks about as many as it loses."""
    from stonetable.cli.lab.experiment import Experiment
    from stonetable.cli.lab.tune import run_tune

    # Earlier releases took the last of several files, so a script may rely on that.
    if rules and len(rules) > 1:
        print_error(f"Only the last --rules is tuned: {rules[-1]}")
    chosen = choose_rules(find_game(game), variant, (rules or [])[-1:])
    run_tune(Experiment(chosen, games, seed_or_fresh(seed), workers, scheduler, as_json), out)
