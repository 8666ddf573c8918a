"""The command that writes the static site."""

from datetime import date
from pathlib import Path
from typing import Annotated

import typer

from stonetable.cli.common.options import AsJson
from stonetable.cli.common.output import console, print_json


def export(
    folder: Annotated[
        Path, typer.Argument(metavar="DIR", help="A new or empty folder, or an earlier export.")
    ],
    url: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS", help="The site's public address, for link previews and shared links."
        ),
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Write the games as a site for any static host. It works offline, and needs no server."""
    # Imported here because they are slow to load, and no other command needs them.
    from stonetable.export.contents import site_files
    from stonetable.export.folder import check_folder, write_folder
    from stonetable.export.link_preview import public_address

    address = None if url is None else public_address(url)
    check_folder(folder)
    console(stderr=True).print("Rendering the sounds and the coming dailies...")
    files = site_files(date.today(), address)
    write_folder(folder, files)
    if as_json:
        print_json({"folder": str(folder), "files": len(files)})
    else:
        console().print(f"Wrote {len(files)} files to {folder}. Any static host can serve them.")
