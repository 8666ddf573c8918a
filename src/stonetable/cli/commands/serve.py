"""The command that serves the games."""

import threading
import webbrowser
from typing import Annotated, Literal

import typer

Database = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        help="Where online games are kept: sqlite:///FILE or postgresql://USER@HOST/NAME. "
        "By default STONETABLE_DATABASE, or else a file in your data folder.",
    ),
]


def serve(
    host: Annotated[str, typer.Option(help="0.0.0.0 lets a phone on your network in.")] = (
        "127.0.0.1"
    ),
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    database: Database = None,
    max_rooms: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="Refuse new online games while this many are being played. "
            "The default suits two cores.",
        ),
    ] = None,
    new_games: Annotated[
        int | None,
        typer.Option(
            min=1,
            metavar="N",
            help="The most new online games an hour from one address, 120 by default. "
            "A club on one Wi-Fi is one address.",
        ),
    ] = None,
    url: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS", help="The site's public address, for link previews and shared links."
        ),
    ] = None,
    log_level: Annotated[
        Literal["debug", "info", "warning", "error"],
        typer.Option(case_sensitive=False, help="How much to log on standard error."),
    ] = "info",
    metrics: Annotated[
        bool, typer.Option("--metrics", help="Answer GET /metrics, in Prometheus's format.")
    ] = False,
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
    from stonetable.export.link_preview import public_address
    from stonetable.online import limits
    from stonetable.server.app import create_app, create_server
    from stonetable.server.listening import addresses, listen
    from stonetable.server.logs import start_logging
    from stonetable.server.settings import Settings
    from stonetable.server.tuning import tune_process

    public = None if url is None else public_address(url)
    with listen(host, port) as socket:
        here, nearby = addresses(*socket.getsockname()[:2])
        settings = Settings(
            database=database,
            url=public,
            nearby=nearby,
            max_rooms=max_rooms or limits.ACTIVE_ROOMS,
            new_games=new_games or limits.GAMES_AN_HOUR,
            metrics=metrics,
            push_services=push_service or (),
        )
        server = create_server(create_app(settings, start_logging(log_level)))
        tune_process()
        print(f"Stonetable is at {here}")
        for address in nearby:
            print(f"On a phone on the same network, open {address}")
        print("Press Ctrl-C to stop.", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
        server.run([socket])
