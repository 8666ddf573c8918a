"""The commands that make and read records: deal, replay and move."""

from typing import Annotated

import typer

from stonetable.cli.common.bots import OPPONENT_OR_BOT, chosen_opponent
from stonetable.cli.common.options import (
    AsJson,
    GameName,
    Seed,
    seed_or_fresh,
)
from stonetable.cli.common.output import SEATS, console, print_json, print_view
from stonetable.cli.common.records import (
    GameNumber,
    RecordFile,
    RecordFiles,
    answer_each,
    read_record,
)
from stonetable.cli.common.rules import (
    RulesFile,
    TwistName,
    VariantName,
    choose_rules,
    only_file,
    print_house_rules,
)
from stonetable.core.position import Position
from stonetable.games import GAMES, find_game


def deal(
    game: GameName,
    variant: VariantName = None,
    seed: Seed = None,
    rules: RulesFile = None,
    twist: TwistName = None,
    as_json: AsJson = False,
) -> None:
    """Deal a game. With --json, prints a record with no moves."""
    seed = seed_or_fresh(seed)
    position = choose_rules(find_game(game), variant, only_file(rules), twist).seeded(seed)
    if as_json:
        print_json({**position.record(), "seed": seed})
    else:
        console().print(f"{GAMES[position.game].title}, {position.variant}, seed {seed}")
        print_house_rules(position)
        console().print()
        print_view(position.view())


def replay(files: RecordFiles, number: GameNumber = None, as_json: AsJson = False) -> None:
    """Check records, and show what each move did."""
    answer_each(files, number, as_json, Position.report, _print_game)


def _print_game(position: Position) -> None:
    out, game = console(), GAMES[position.game]
    out.print(f"{game.title}, {position.variant}")
    print_house_rules(position)
    width = max(map(len, position.moves), default=0)
    for number, after in enumerate(position.history()[1:], start=1):
        assert after.last_turn is not None
        sentence = game.presenter.tell(after.last_turn, SEATS)
        out.print(f"{number:>3}. {after.moves[-1]:<{width}}  {sentence}")
    out.print()
    view = position.view()
    print_view(view)
    out.print(game.presenter.verdict(view, SEATS) if view.over else f"Seat {view.to_move} to move.")


def move(
    file: RecordFile,
    opponent: Annotated[str, typer.Option(help=OPPONENT_OR_BOT, show_default=False)],
    seed: Seed = None,
    number: GameNumber = None,
    as_json: AsJson = False,
) -> None:
    """Ask an opponent for the next move of a record."""
    position = read_record(file, number)
    game, seed = GAMES[position.game], seed_or_fresh(seed)
    player = chosen_opponent(game, opponent, seed)
    chosen = player.choose(position.view(), seed)
    if as_json:
        print_json({"move": chosen, "opponent": player.name, "seed": seed})
    else:
        perspective = SEATS._replace(names=(player.title, "Seat 1"))
        if position.to_move:
            perspective = SEATS._replace(names=("Seat 0", player.title))
        console().print(chosen, style="bold")
        console().print(
            f"{game.presenter.tell(position.preview(chosen), perspective)} (seed {seed})"
        )
