"""Runs `stonetable match`, and prints the result."""

import sys
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from itertools import chain
from typing import Any

import typer

from stonetable.cli.common.files import check_distinct, output_file
from stonetable.cli.common.output import console, print_error, print_json
from stonetable.cli.common.rules import print_house_rules
from stonetable.cli.common.streams import stdout_to_stderr
from stonetable.cli.lab.experiment import Experiment
from stonetable.cli.lab.resume import SavedFile
from stonetable.core.errors import StonetableError
from stonetable.lab.match import MOST_FORFEITS, Forfeit, GameResult, Match, MatchTotals
from stonetable.lab.players import find_player
from stonetable.lab.turns import end_players_process
from stonetable.selfplay.pairs import Sprt


def run_match(
    experiment: Experiment,
    given: tuple[str, str],
    test: Sprt | None,
    save: str | None,
    move_time: float | None,
    resumed: SavedFile | None = None,
) -> None:
    check_distinct({"--save": save}, experiment.rules.file_names)
    with stdout_to_stderr():  # A bot may print as it is imported.
        a, b = (find_player(experiment.game, name)[0] for name in given)
    game, changes, keep_records = experiment.game.name, experiment.rules.changes, save is not None
    job = Match(game, experiment.variant, (a, b), experiment.seed, keep_records, move_time, changes)
    totals, verdict, failure = MatchTotals(), None, None
    earlier = resumed.lines if resumed else None
    with output_file(save, as_json=experiment.as_json, earlier=earlier) as write:
        with experiment.running(), closing(_games(experiment, job, resumed)) as games:
            pair: list[GameResult] = []
            for played in games:
                if isinstance(played, StonetableError):
                    failure = played
                    break
                pair.append(played)
                if len(pair) < 2:
                    continue
                if lines := "".join(f"{each.record}\n" for each in pair if each.record):
                    write(lines)
                totals, pair = totals.plus(pair), []
                verdict = test.verdict(totals.pairs) if test else None
                if verdict or len(totals.forfeits) >= MOST_FORFEITS:
                    break
        if failure and not totals.games:
            raise failure
        experiment.exit_if_empty(totals.games)

        result = {**experiment.header(), "players": [a, b], **totals.to_json((a, b))}
        if test:
            result["sprt"] = {**test._asdict(), "verdict": verdict}
        if experiment.as_json:
            print_json(result)
        else:
            console().print(experiment.heading(totals.games), style="bold")
            print_house_rules(experiment.rules.seeded(0))
            console().print("\n".join(_lines(result)))
    if failure or totals.forfeits:
        sys.stdout.flush()  # The message comes last, even where both streams go to one file.
        print_error("\n".join(_problems(failure, totals.forfeits)))
        experiment.finish()
        raise typer.Exit(2)
    experiment.finish()


def _games(
    experiment: Experiment, job: Match, resumed: SavedFile | None
) -> Generator[GameResult | StonetableError, None, None]:
    """The games in order. A failure of the run comes last, so that the score is not lost."""
    pairs, saved = (experiment.games + 1) // 2, 0
    if resumed:
        yield from resumed.results(job, 2 * pairs)
        saved = resumed.count
        if saved == 2 * pairs:
            return
        print_error(f"{resumed.name!r} holds {saved:,} of {2 * pairs:,} games. Playing on.")
    try:
        batches = experiment.play(replace(job, saved=saved), pairs - saved // 2, "Pairs")
        yield from chain.from_iterable(batches)
    except StonetableError as error:
        yield error
    finally:
        end_players_process()


def _problems(failure: StonetableError | None, forfeits: Sequence[Forfeit]) -> Iterator[str]:
    if failure:
        yield str(failure)
    if forfeits:
        count = "A game was" if len(forfeits) == 1 else f"{len(forfeits)} games were"
        ending = ", so the match ended" if len(forfeits) >= MOST_FORFEITS else ""
        yield f"{count} forfeited{ending}."
        yield from (forfeit.message for forfeit in forfeits)
        yield f"The record of game {forfeits[0].game}, up to that move:"
        yield forfeits[0].record


def _lines(result: dict[str, Any]) -> list[str]:
    a, b = result["players"]
    (low, high), (least, most) = result["interval"], result["elo_interval"]
    rating = _rating(result["elo"], "+inf" if result["wins"] else "-inf")
    first, second = result["by_seat"]
    lines = [
        f"{a} against {b}: {result['wins']:,} won, {result['draws']:,} drawn, "
        f"{result['losses']:,} lost",
        f"Score   {result['score']:.1%}  (95% interval: {low:.1%} to {high:.1%})",
        f"Elo     {rating}  ({_rating(least, '-inf')} to {_rating(most, '+inf')})",
        f"Seats   {a} scores {first:.1%} moving first, {second:.1%} moving second",
    ]
    if times := [f"{name} {ms:.3f} ms" for name, ms in result["ms_per_move"].items() if ms]:
        lines.append(f"A move  {', '.join(times)}")
    if forfeits := [f"{name} {count}" for name, count in result["forfeits"].items() if count]:
        lines.append(f"Forfeit {', '.join(forfeits)}")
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
