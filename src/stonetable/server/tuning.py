"""Process settings for serving hundreds of rooms at once. `make soak` measures the effect."""

import gc
import sys
from contextlib import suppress

_SOCKETS = 10_240


def tune_process() -> None:
    """Call this once everything is loaded."""
    _allow_many_sockets()
    # A frame is thousands of short-lived objects. At the usual threshold of 700 they trigger a
    # scan of every connection's objects several times a second, and each scan stalls every room.
    gc.freeze()
    gc.set_threshold(20_000)
    # A commit needs the GIL several times, and by default would wait 5 ms for each.
    sys.setswitchinterval(0.0005)


def _allow_many_sockets() -> None:
    """Each connection needs a file descriptor, and the usual limit is 256 or 1,024 files."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _SOCKETS:
            with suppress(OSError, ValueError):
                wanted = _SOCKETS if hard == resource.RLIM_INFINITY else min(hard, _SOCKETS)
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
