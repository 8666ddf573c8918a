"""The command that plays a game in the terminal."""

from typing import Annotated

import typer

from stonetable import library
from stonetable.api.sessions.session import Session, session_at
from stonetable.cli.commands.daily import Date, puzzle_on
from stonetable.cli.commands.terminal import Terminal
from stonetable.cli.common.bots import OPPONENT_OR_BOT, chosen_opponent
from stonetable.cli.common.files import output_file
from stonetable.cli.common.options import GameName, Seed, seed_or_fresh
from stonetable.cli.common.output import console
from stonetable.cli.common.rules import RulesFile, TwistName, VariantName, choose_rules, only_file
from stonetable.cli.common.signals import exit_status, interrupt_on_termination
from stonetable.core.errors import StonetableError
from stonetable.core.game import DEFAULT_VARIANT, opponent_seed
from stonetable.daily.calendar import Puzzle
from stonetable.daily.sharing import share_text
from stonetable.daily.tries import try_of
from stonetable.daily.wording import title
from stonetable.games import find_game


def play(
    game: GameName,
    opponent: Annotated[
        str | None, typer.Option(help=f"{OPPONENT_OR_BOT} Default: the first.")
    ] = None,
    variant: VariantName = None,
    seed: Seed = None,
    seat: Annotated[int | None, typer.Option(min=0, max=1, help="0 moves first.")] = None,
    rules: RulesFile = None,
    twist: TwistName = None,
    daily: Annotated[bool, typer.Option("--daily", help="Play the daily puzzle.")] = False,
    date: Date = None,
    save: Annotated[
        str | None, typer.Option(metavar="FILE", help="Write the record here at the end.")
    ] = None,
) -> None:
    """Play a game in the terminal."""
    if daily or date is not None:
        if (opponent, seed, seat) != (None, None, None) or variant not in (None, DEFAULT_VARIANT):
            raise StonetableError("A daily sets its own opponent, variant, seed and seat.")
        if rules or twist is not None:
            raise StonetableError(
                "A daily keeps to the standard rules, so it takes no --rules or --twist."
            )
        _play_daily(puzzle_on(game, date), save)
        return
    if only_file(rules) == ["-"]:
        raise StonetableError("Standard input is for your moves: name a rules file, and not -.")
    entry, seed = find_game(game), seed_or_fresh(seed)
    rival = chosen_opponent(
        entry, next(iter(entry.opponents)) if opponent is None else opponent, seed
    )
    position = choose_rules(entry, variant, only_file(rules), twist).seeded(seed)
    seat = entry.seat_for(seed) if seat is None else seat
    heading = f"{entry.title}, {position.variant}, against the {rival.title}. Seed {seed}."
    with output_file(save, as_json=False) as write:
        console().print(heading)
        terminal = Terminal(Session(position, rival, seat, opponent_seed(seed)))
        try:
            with interrupt_on_termination():
                terminal.run()
        except KeyboardInterrupt as interrupt:
            raise typer.Exit(exit_status(interrupt)) from None
        finally:
            write(library.dumps(terminal.session.position))


def _play_daily(puzzle: Puzzle, save: str | None) -> None:
    with output_file(save, as_json=False) as write:
        out, deal = console(), puzzle.deal
        out.print(f"{title(deal)}, against the {deal.opponent.title}.")
        terminal = Terminal(session_at(puzzle), daily=True)
        terminal.run()
        end = terminal.session.position
        # An unfinished daily is not written, since its record holds both decks.
        if end.over:
            write(library.dumps(end))
            out.print(f"Par is a win by {puzzle.par}.\n")
            out.print(share_text(puzzle, try_of(deal, end), end, site="", round_reds=False))
