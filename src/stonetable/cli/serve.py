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
) -> None:
    """Serve the games to your browser."""
    # The other commands start sooner without the web framework.
    import uvicorn

    from stonetable.server.app import create_app
    from stonetable.server.listening import addresses, listen

    with listen(host, port) as socket:
        server = uvicorn.Server(uvicorn.Config(create_app(), log_level="warning"))
        here, nearby = addresses(*socket.getsockname()[:2])
        print(f"Stonetable is at {here}")
        for address in nearby:
            print(f"On a phone on the same network, open {address}")
        print("Press Ctrl-C to stop.", flush=True)
        if not no_browser:
            threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()
        server.run([socket])
