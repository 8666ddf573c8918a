"""Writes a site into a folder, without changing any file that an export did not write."""

import os
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path

from stonetable.core.errors import StonetableError

MARKER = ".stonetable-site"
"""Lists the files of the last export, one to a line."""


def check_folder(folder: Path) -> None:
    """Raise an error unless the folder is new, is empty, or holds an earlier export."""
    try:
        if folder.exists() and any(folder.iterdir()) and not (folder / MARKER).is_file():
            raise StonetableError(
                f"{str(folder)!r} holds files that 'export' did not write. "
                "Name a new folder or an empty one."
            )
    except OSError as error:
        raise _cannot_write(folder, error) from None


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Replace the last export, and keep any files added since, such as `.git` or `CNAME`."""
    check_folder(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        listed = _read_marker(folder)
        for path in files:
            _check_writable(folder, path, listed)
        stale = listed - files.keys()
        # Write the marker first, so that an interrupted export can be run again.
        _write_marker(folder, [*files, *stale])
        for path, data in files.items():
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).unlink(missing_ok=True)  # Never write through a symbolic or hard link.
            (folder / path).write_bytes(data)
        for path in stale:
            _remove(folder.resolve(), path)
        _write_marker(folder, files)
    except OSError as error:
        raise _cannot_write(folder, error) from None


def _check_writable(folder: Path, path: str, listed: set[str]) -> None:
    symlinks = [parent for parent in Path(path).parents[:-1] if os.path.islink(folder / parent)]
    if symlinks or (path not in listed and os.path.lexists(folder / path)):
        other = folder / (symlinks[0] if symlinks else path)
        raise StonetableError(
            f"{str(other)!r} is in the way, and 'export' did not write it. "
            "Move it, or name a new folder."
        )


def _read_marker(folder: Path) -> set[str]:
    marker = folder / MARKER
    return set(marker.read_text("utf-8", "replace").splitlines()) if marker.exists() else set()


def _write_marker(folder: Path, paths: Iterable[str]) -> None:
    (folder / MARKER).write_text("".join(f"{path}\n" for path in sorted(paths)), "utf-8")


def _remove(folder: Path, path: str) -> None:
    file = folder / path
    if os.path.isfile(file) and file.resolve().is_relative_to(folder):
        file.unlink()
        with suppress(OSError):  # This fails, as it should, if the folder is not empty.
            file.parent.rmdir()


def _cannot_write(folder: Path, error: OSError) -> StonetableError:
    return StonetableError(f"Cannot write the site to {str(folder)!r}: {error.strerror}.")
