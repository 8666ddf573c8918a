"""The commands with which a host looks after a server's online rooms.

Each imports the database's code only when it runs, so that other commands do not wait for it.
"""

from typing import Annotated

import typer

from stonetable.cli.commands.serve import Database
from stonetable.cli.common.options import AsJson
from stonetable.cli.common.output import print_json

app = typer.Typer(help="List a server's online rooms, or change one. It is safe while servers run.")

RoomName = Annotated[
    str,
    typer.Argument(metavar="ROOM", help="Its id, the first 8 digits of that, or a link to it."),
]


@app.command("list")
def list_rooms(database: Database = None, as_json: AsJson = False) -> None:
    """List every room, the most recently changed first."""
    from stonetable.online.db import admin

    with admin.existing_database(database) as engine:
        rooms = admin.list_rooms(engine)
    if as_json:
        print_json(rooms)
    elif not rooms:
        print("There are no rooms.")
    else:
        line = "{:32}  {:8}  {:10}  {:16}  {}".format
        print(line("room", "game", "state", "changed (UTC)", "names"))
        for room in rooms:
            # Players choose their names, and `repr` keeps one from acting on the terminal.
            names = ", ".join(repr(name) if name else "-" for name in room["names"])
            changed = room["changed"][:16].replace("T", " ")
            print(line(room["room"], room["game"] or "-", room["state"], changed, names))


@app.command()
def remove(room: RoomName, database: Database = None, as_json: AsJson = False) -> None:
    """Delete a room and its finished games. Anyone who has it open is told that it has gone."""
    from stonetable.online.db import admin

    with admin.existing_database(database) as engine:
        room_id = admin.remove_room(engine, room)
    _report(room_id, f"Removed the room {room_id}.", as_json)


@app.command()
def clear_names(room: RoomName, database: Database = None, as_json: AsJson = False) -> None:
    """Clear both players' names in a room. Their game goes on."""
    from stonetable.online.db import admin

    with admin.existing_database(database) as engine:
        room_id = admin.clear_names(engine, room)
    _report(room_id, f"Cleared the names in the room {room_id}.", as_json)


def _report(room_id: str, sentence: str, as_json: bool) -> None:
    if as_json:
        print_json({"room": room_id})
    else:
        print(sentence)
