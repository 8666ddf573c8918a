"""The command that serves the games."""

import threading
import webbrowser
from typing import Annotated

import typer


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets a phone on your network in.")] = (
        "127.0.0.1"
    ),
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    database: Annotated[
        str | None,
        typer.Option(
            metavar="URL",
            help="Where online games are kept: sqlite:///FILE or postgresql://USER@HOST/NAME. "
            "By default STONETABLE_DATABASE, or else a file in your data folder.",
        ),
    ] = None,
    max_rooms: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="Refuse new online games while this many are being played. "
            "The default suits two cores.",
        ),
    ] = None,
    push_service: Annotated[
        list[str] | None,
        typer.Option(
            metavar="ORIGIN",
            help="Also send notifications through this push service, such as "
            "https://push.example.org. It can be repeated. The browsers' own need no naming.",
        ),
    ] = None,
) -> None:
    """Serve the games to your browser."""
    # Imported here, so that the other commands do not wait for the web framework to load.
    from stonetable.server.app import create_app, create_server
    from stonetable.server.listening import addresses, listen
    from stonetable.server.tuning import tune_process

    with listen(host, port) as socket:
        here, nearby = addresses(*socket.getsockname()[:2])
        server = create_server(create_app(database, nearby, max_rooms, push_service or ()))
        tune_process()
        print(f"Stonetable is at {here}")
        for address in nearby:
            print(f"On a phone on the same network, open {address}")
        print("Press Ctrl-C to stop.", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
        server.run([socket])
