"""Opens a command's output file."""

import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout, suppress
from itertools import count
from tempfile import NamedTemporaryFile
from typing import TextIO

from stonetable.cli.common.output import print_error
from stonetable.core.errors import StonetableError


@contextmanager
def output_file(
    name: str | None, *, as_json: bool, earlier: Callable[[], Iterable[str]] | None = None
) -> Iterator[Callable[[str], None]]:
    """Yield a function that writes to the file, or does nothing if `name` is None.

    An unwritable file fails at once. An existing file is left alone until the first write, and
    is then renamed and kept. With `earlier`, it is replaced by the lines that this gives instead.
    "-" means standard output, and the command's other output then goes to standard error.
    """
    if name is None:
        yield lambda text: None
        return
    if name == "-" and as_json:
        raise StonetableError("With --json, standard output is taken: name a file, and not -.")
    path = os.path.realpath(name)
    is_new = name != "-" and not os.path.exists(name)
    file: TextIO | None = None

    def has_contents() -> bool:
        return name != "-" and os.path.isfile(path) and os.path.getsize(path) > 0

    def open_or_refuse() -> TextIO:
        if has_contents() and not os.access(os.path.dirname(path), os.W_OK):
            raise StonetableError(
                f"Cannot keep what {name!r} holds now, as its folder is read-only. Name a new file."
            )
        with _write_errors(name):
            return _append_to(os.dup(1) if name == "-" else name)

    def write(text: str) -> None:
        nonlocal file
        with _write_errors(name):
            if file is None:
                file = opened or open_or_refuse()
                if has_contents():
                    file.close()
                    file = _rewrite(path, earlier()) if earlier else _start_afresh(path, name)
            file.write(text)
            file.flush()

    # A file that is resumed may be finished, and then it is only read.
    opened = None if earlier else open_or_refuse()
    try:
        with redirect_stdout(sys.stderr if name == "-" else sys.stdout):
            yield write
    finally:
        with suppress(OSError):  # An error here would repeat one that `write` has raised.
            if last := file or opened:
                last.close()
            if is_new and file is None and not has_contents():
                os.remove(path)


def _append_to(file: str | int) -> TextIO:
    return open(file, "a", encoding="utf-8")


def _start_afresh(path: str, name: str) -> TextIO:
    """Move the file to NAME.1.bak, or the next number that is free, and open an empty one."""
    backup = next(each for n in count(1) if not os.path.lexists(each := f"{path}.{n}.bak"))
    os.rename(path, backup)
    print_error(f"The earlier {name!r} is kept as {os.path.relpath(backup)!r}.")
    file = _append_to(path)
    shutil.copymode(backup, path)
    return file


def _rewrite(path: str, lines: Iterable[str]) -> TextIO:
    """Replace the file in one step, so that a kill leaves either the old one or the new."""
    folder, name = os.path.split(path)
    with NamedTemporaryFile(
        "w", encoding="utf-8", dir=folder, prefix=f".{name}.", delete=False
    ) as new:
        try:
            new.writelines(lines)
            new.flush()
            os.fsync(new.fileno())
            new.close()
            shutil.copymode(path, new.name)
            os.replace(new.name, path)
        finally:
            with suppress(FileNotFoundError):
                os.remove(new.name)
    return _append_to(path)


def check_distinct(outputs: Mapping[str, str | None], rules_files: Iterable[str | None]) -> None:
    """Refuse an output file, given by its option, that is a rules file or another output."""
    taken = [(name, "the rules file") for name in rules_files if name != "-"]
    for option, name in outputs.items():
        for other, what in taken:
            if name and other and _is_same(name, other):
                raise StonetableError(f"{option} would overwrite {what}.")
        taken.append((name, f"what {option} writes"))


def _is_same(name: str, other: str) -> bool:
    try:
        return os.path.samefile(name, other)
    except OSError:  # One of them does not exist yet.
        return os.path.realpath(name) == os.path.realpath(other)


@contextmanager
def _write_errors(name: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise StonetableError(f"Cannot write {name!r}: {error.strerror}.") from None
