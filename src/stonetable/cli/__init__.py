"""The `stonetable` command."""

import sys
from typing import Annotated

import typer

from stonetable import __version__
from stonetable.cli.commands import (
    daily,
    endgame,
    export,
    opponents,
    play,
    records,
    review,
    rooms,
    serve,
    twists,
)
from stonetable.cli.common.output import print_error
from stonetable.cli.common.streams import discard_failed_output, prepare_streams
from stonetable.cli.lab import commands as lab
from stonetable.core.build import engines
from stonetable.core.errors import StonetableError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

app.command()(serve.serve)
app.command()(play.play)
app.command()(records.deal)
app.command()(records.replay)
app.command()(records.move)
app.command()(review.review)
app.command()(endgame.endgame)
app.command()(daily.daily)
app.command()(opponents.opponents)
app.command()(twists.twists)
app.command()(lab.match)
app.command()(lab.balance)
app.command()(lab.tune)
app.command()(export.export)
app.add_typer(rooms.app, name="rooms")


@app.callback(invoke_without_command=True)
def root(
    context: typer.Context,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Coterie and Bulwark. With no command, serves the games to your browser."""
    if version:
        print(f"stonetable {__version__}\nengines: {engines()}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        serve.serve()


def main(arguments: list[str] | None = None) -> None:
    """Run a command. Bad input of any kind ends in one plain message and exit status 2."""
    prepare_streams()
    try:
        status = app(arguments, prog_name="stonetable", standalone_mode=False)
        sys.stdout.flush()
    except StonetableError as error:
        print_error(str(error))
        status = 2
    except typer.TyperException as error:
        context = getattr(error, "ctx", None)
        command = context.command_path if context else "stonetable"
        cause = error.format_message()
        print_error(f"{cause}{'' if cause.endswith(('.', '?')) else '.'} See '{command} --help'.")
        status = 2
    except typer.Abort:
        status = 130
    except BrokenPipeError:
        discard_failed_output()
        status = 1
    except OSError as error:
        discard_failed_output()
        print_error(f"Input or output failed: {error}.")
        status = 2
    sys.exit(status or 0)
