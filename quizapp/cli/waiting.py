"""Say what a slow start is doing."""

import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_QUIET_SECONDS, _TICK_SECONDS = 1.0, 0.5


@contextmanager
def waiting(stage: str) -> Iterator[Callable[[str], None]]:
    """On a terminal, past a second, one line names the stage and counts the seconds. Call what it gives to move on."""
    stages, done, started = [stage], threading.Event(), time.monotonic()

    def show() -> None:
        width = 0
        while not done.wait(_TICK_SECONDS if width else _QUIET_SECONDS):
            line = f"{stages[-1]}... {time.monotonic() - started:.0f} s"
            width = max(width, len(line))
            print(f"\r{line:{width}}", end="", file=sys.stderr, flush=True)
        print(f"\r{'':{width}}\r" * bool(width), end="", file=sys.stderr, flush=True)

    watcher = threading.Thread(target=show if sys.stderr and sys.stderr.isatty() else None)
    watcher.start()
    try:
        yield stages.append
    finally:
        done.set()
        watcher.join()
