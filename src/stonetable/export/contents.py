"""Builds the contents of every file in the site, exported or served."""

import json
import logging
from codecs import BOM_UTF8
from collections.abc import Mapping
from datetime import date
from pathlib import Path

from stonetable import sound
from stonetable.core.errors import StonetableError
from stonetable.export import link_preview
from stonetable.export.edition import Edition, Page, digest, edition
from stonetable.export.icons import icon
from stonetable.export.modules import browser_needs
from stonetable.export.precomputed import precomputed_files, span
from stonetable.export.runtime import BYTECODE, CLIENT, RUNTIME, python_files

RENDERED = CLIENT / "rendered"
"""Where the build puts `rendered_files`, so that a server need not spend seconds on them."""

POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src 'self'; "
    "style-src 'self'; img-src 'self' data: blob:; connect-src 'self'; manifest-src 'self'; "
    "font-src 'self'; base-uri 'none'; form-action 'none'"
)

_ICON_SIZES = (192, 512)
_WALNUT = "#17100c"
_MANIFEST = {
    "name": "Stonetable",
    "description": "Two short tabletop games, with a new puzzle in each every day.",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": _WALNUT,
    "theme_color": _WALNUT,
    "icons": [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png", "purpose": use}
        for size in _ICON_SIZES
        for use in ("any", "maskable")
    ],
}


def site_files(today: date, address: str | None = None) -> dict[str, bytes]:
    """Each file of an export by its path, in the order to write them.

    `address` is where the site will be published, if that is known.
    """
    _check_built(RUNTIME / BYTECODE)
    dates = span(today)
    python, precomputed = python_files(browser_needs()), precomputed_files(dates)
    # Precomputed responses depend only on the Python, so exporting the same release again keeps
    # their URLs.
    folder = f"precomputed-{digest(python)}/"
    cached, site = _common_files(python, rendered_files())
    cached[f"{folder}home.json"] = precomputed.pop("home.json")
    picture = cached.pop(link_preview.PICTURE)
    site |= {"precomputed": folder, "from": dates[0].isoformat(), "until": dates[-1].isoformat()}
    return {
        ".nojekyll": b"",
        link_preview.PICTURE: picture,
        **_in_folder(folder, precomputed),
        **edition(Page(*_templates(), "worker", POLICY, site, address), cached).files,
    }


def served_files(policy: str, address: str | None) -> Edition:
    """The site as a server gives it. The server itself stands in for precomputed responses."""
    _check_built(RUNTIME / BYTECODE, RENDERED)
    try:
        python = python_files(browser_needs())
    except StonetableError as error:
        logging.getLogger("stonetable").warning("This server will answer every request. %s", error)
        python = {}
    cached, site = _common_files(python, _read_folder(RENDERED, RENDERED))
    picture = cached.pop(link_preview.PICTURE)
    served = edition(Page(*_templates(), "server", policy, site, address), cached)
    served.files[link_preview.PICTURE] = picture
    return served


def rendered_files() -> dict[str, bytes]:
    """The sounds and pictures, which code makes."""
    return {
        **{f"sounds/{name}.wav": sound.render(name) for name in sound.NAMES},
        **{f"icon-{size}.png": icon(size) for size in _ICON_SIZES},
        link_preview.PICTURE: link_preview.picture(),
    }


def _check_built(*paths: Path) -> None:
    if not all(path.exists() for path in paths):
        raise StonetableError(
            "The browser client has not been built. Run 'make dev', or install Stonetable again."
        )


def _common_files(
    python: Mapping[str, bytes], rendered: Mapping[str, bytes]
) -> tuple[dict[str, bytes], dict[str, object]]:
    """The files that both kinds of site have, and what the page is told about them."""
    # The folder's name holds a hash, so that no cache can mix two versions.
    folder = f"python-{digest(python)}/"
    notices = [(RUNTIME / "licences.md").read_bytes(), (CLIENT / "licences.md").read_bytes()]
    files = {
        **_in_folder(folder, python),
        **_read_folder(CLIENT / "assets", CLIENT),
        **rendered,
        "manifest.json": json.dumps(_MANIFEST, indent=2).encode(),
        # Static hosts send no charset for text files, so the byte-order mark declares it.
        "licences.txt": BOM_UTF8 + b"\n".join(notices),
    }
    return files, {"python": folder, "sizes": {name: len(data) for name, data in python.items()}}


def _templates() -> tuple[str, str]:
    return (CLIENT / "index.html").read_text("utf-8"), (CLIENT / "sw.js").read_text("utf-8")


def _read_folder(folder: Path, root: Path) -> dict[str, bytes]:
    files = sorted(file for file in folder.rglob("*") if file.is_file())
    return {file.relative_to(root).as_posix(): file.read_bytes() for file in files}


def _in_folder(folder: str, files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {folder + name: data for name, data in files.items()}
