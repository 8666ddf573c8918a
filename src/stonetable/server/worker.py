"""A process that thinks for the server: a pickled call comes in, and its result goes out."""

import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any

from stonetable.core.errors import StonetableError


def _receive(calls: SimpleQueue[Any]) -> None:
    try:
        with suppress(EOFError):
            while True:
                calls.put(pickle.load(sys.stdin.buffer))
    finally:
        # The pipe closes however the server ends, and this ends the process even in mid-thought.
        os._exit(0)


def _outcome(function: Callable[..., object], arguments: tuple[object, ...]) -> object:
    try:
        return function(*arguments)
    except StonetableError as refusal:
        return refusal
    except Exception:
        return RuntimeError(f"A worker failed.\n{traceback.format_exc()}")


def main() -> None:
    # Ctrl-C is the server's to deal with. Windows has no sessions to keep it from a worker.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(2)
    results, sys.stdout = sys.stdout.buffer, sys.stderr
    calls: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_receive, args=[calls], daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            function, arguments = calls.get()
            pickle.dump(_outcome(function, arguments), results)
            results.flush()
    # The server has gone. An orderly exit would try the pipe again, and complain.
    os._exit(0)


if __name__ == "__main__":
    main()
