"""Lets SIGTERM and SIGHUP end a command as Ctrl-C does, with its results printed and saved."""

import os
import signal
from collections.abc import Iterator
from contextlib import contextmanager

_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


class Terminated(KeyboardInterrupt):
    def __init__(self, number: int) -> None:
        self.number = number


def exit_status(interrupt: KeyboardInterrupt) -> int:
    """What a shell reports for a program that the signal ended."""
    return 128 + (interrupt.number if isinstance(interrupt, Terminated) else signal.SIGINT)


@contextmanager
def interrupt_on_termination() -> Iterator[None]:
    """Raise `Terminated` at the first such signal. One that is ignored, as by nohup, stays so."""
    handled = [each for each in _SIGNALS if signal.getsignal(each) == signal.SIG_DFL]
    terminals = [descriptor for descriptor in (1, 2) if os.isatty(descriptor)]

    def interrupt(number: int, _: object) -> None:
        # A shell and `timeout` both signal twice, and the second must not cut the output short.
        while handled:
            signal.signal(handled.pop(), signal.SIG_IGN)
        for descriptor in terminals:
            if not os.isatty(descriptor):  # The terminal has closed, so a write to it would fail.
                os.dup2(os.open(os.devnull, os.O_WRONLY), descriptor)
        raise Terminated(number)

    for each in handled:
        signal.signal(each, interrupt)
    try:
        yield
    finally:
        for each in handled:
            signal.signal(each, signal.SIG_DFL)
