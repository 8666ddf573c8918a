"""A worker process: it reads pickled calls on standard input and writes each result to standard
output. The first message is the parent's `sys.path`. The one argument is the niceness to add.
"""

import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from queue import SimpleQueue
from typing import BinaryIO

from stonetable.core.errors import StonetableError

Call = tuple[Callable[..., object], tuple[object, ...]]


def main() -> None:
    _survive_ctrl_c()
    if sys.platform != "win32":
        os.nice(int(sys.argv[1]))
    requests, results = _take_pipes()
    calls: SimpleQueue[Call] = SimpleQueue()
    threading.Thread(target=_receive, args=[requests, calls], daemon=True).start()
    with suppress(BrokenPipeError):
        while True:
            pickle.dump(_result_or_error(*calls.get()), results)
            results.flush()
    # The parent has gone. A normal exit would flush the broken pipe again and print an error.
    os._exit(0)


def _survive_ctrl_c() -> None:
    """Leave Ctrl-C to the parent, which started this process with SIGINT blocked."""
    # Use an empty handler: a program that a task starts would inherit an ignored or blocked signal.
    signal.signal(signal.SIGINT, lambda *_: None)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the pipes off the standard streams, so that a task can safely print or read input."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    with open(os.devnull, "rb") as empty:
        os.dup2(empty.fileno(), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    if hasattr(os, "register_at_fork"):
        # A task's forked child would hold the pipe open, and so hide this worker's death.
        os.register_at_fork(after_in_child=partial(os.dup2, 0, pipes[1].fileno()))
    return pipes


def _receive(requests: BinaryIO, calls: SimpleQueue[Call]) -> None:
    try:
        sys.path[:] = pickle.load(requests)
        while True:
            calls.put(pickle.load(requests))
    except (EOFError, pickle.UnpicklingError):
        pass  # The pipe closes whenever the parent ends, even if it is killed.
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)  # This also ends a task that is still running.


def _result_or_error(function: Callable[..., object], arguments: tuple[object, ...]) -> object:
    try:
        return function(*arguments)
    except StonetableError as error:
        return error
    except Exception:
        return RuntimeError(f"A worker failed.\n{traceback.format_exc()}")


if __name__ == "__main__":
    main()
