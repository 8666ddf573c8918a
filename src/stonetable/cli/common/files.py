"""Opens a command's output file."""

import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, redirect_stdout, suppress

from stonetable.core.errors import StonetableError


@contextmanager
def output_file(name: str | None, *, as_json: bool) -> Iterator[Callable[[str], None]]:
    """Yield a function that writes to the file, or does nothing if `name` is None.

    An unwritable file fails at once. An existing file keeps its contents until the first write.
    "-" means standard output, and the command's other output then goes to standard error.
    """
    if name is None:
        yield lambda text: None
        return
    if name == "-" and as_json:
        raise StonetableError("With --json, standard output is taken: name a file, and not -.")
    is_untouched, is_new = True, name != "-" and not os.path.exists(name)

    def write(text: str) -> None:
        nonlocal is_untouched
        with _write_errors(name):
            if is_untouched and name != "-" and stat.S_ISREG(os.fstat(file.fileno()).st_mode):
                file.truncate(0)
            is_untouched = False
            file.write(text)
            file.flush()

    with _write_errors(name):
        file = open(os.dup(1) if name == "-" else name, "a", encoding="utf-8")  # noqa: SIM115
    try:
        with redirect_stdout(sys.stderr if name == "-" else sys.stdout):
            yield write
    finally:
        with suppress(OSError):  # An error here would repeat one that `write` has raised.
            file.close()
            if is_new and is_untouched:
                os.remove(os.path.realpath(name))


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
