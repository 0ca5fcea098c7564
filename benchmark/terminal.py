"""A real process in a pseudo-terminal, timed from the outside."""

import contextlib
import fcntl
import os
import pty
import select
import signal
import struct
import subprocess
import sys
import termios
import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

import psutil

ROOT = Path(__file__).resolve().parents[1]
_PATIENCE_SECONDS = 120
# Also the pause between keys: far less than anyone takes to read a question or a working.
_QUIET_SECONDS = 0.1


class Terminal:
    def __init__(self, arguments: Sequence[str], environment: Mapping[str, str] | None = None) -> None:
        self.master, child = pty.openpty()
        self.output = b""
        self._set_size(80, 24)
        settings = {**os.environ, "TERM": "xterm-256color", "COLORTERM": "truecolor", **(environment or {})}
        self.started = time.perf_counter()
        self.process = subprocess.Popen(
            [sys.executable, *arguments],
            stdin=child,
            stdout=child,
            stderr=child,
            env={name: value for name, value in settings.items() if name not in ("COLUMNS", "LINES")},
            cwd=ROOT,
            start_new_session=True,
        )
        os.close(child)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        try:
            if self.process.poll() is None:
                self.process.terminate()
                self.finish()
        finally:
            self.process.kill()
            with contextlib.suppress(OSError):
                os.close(self.master)

    def _set_size(self, columns: int, rows: int) -> None:
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def resize(self, columns: int, rows: int) -> None:
        self._set_size(columns, rows)
        self.process.send_signal(signal.SIGWINCH)

    def read(self, seconds: float) -> bool:
        try:
            chunk = os.read(self.master, 2**16) if select.select([self.master], [], [], seconds)[0] else b""
        except OSError:
            return False
        self.output += chunk
        return bool(chunk)

    def wait_for(self, text: str) -> float:
        """Seconds from the start of the process until the text is drawn, since the last key."""
        while text.encode() not in self.output:
            if not self.read(_PATIENCE_SECONDS):
                raise RuntimeError(f"{text!r} was never drawn: {self.output[-2000:]!r}")
        return time.perf_counter() - self.started

    def settle(self, quiet: float = _QUIET_SECONDS) -> float:
        """Read until the drawing stops, and give the time of its last byte."""
        last = time.perf_counter()
        while self.read(quiet):
            last = time.perf_counter()
        return last

    def send(self, keys: str) -> None:
        self.output = b""
        waiting = keys.encode()
        while waiting:
            waiting = waiting[os.write(self.master, waiting[:1024]) :]

    def press(self, key: str, until: str = "\x1b") -> float:
        """Seconds from a key to the last byte of all that it redraws."""
        pressed = time.perf_counter()
        self.send(key)
        self.wait_for(until)
        return self.settle() - pressed

    def finish(self) -> int:
        while self.read(_PATIENCE_SECONDS):
            pass
        return self.process.wait(_PATIENCE_SECONDS)

    def family(self) -> list[psutil.Process]:
        app = psutil.Process(self.process.pid)
        return [app, *app.children(recursive=True)]

    def resident_bytes(self) -> int:
        return sum(process.memory_info().rss for process in self.family())
