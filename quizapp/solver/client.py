"""The app's end of the worker: start it, ask it, and end it when it oversteps."""

import atexit
import contextlib
import json
import os
import re
import subprocess
import sys
import threading
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Self

from quizapp.core.errors import QuizError
from quizapp.core.values import Value, Values
from quizapp.solver import limits
from quizapp.solver.wire import FILENAME, Source, decode, encode_all

_START = "import sys; sys.path.append(sys.argv[1]); from quizapp.solver.worker import main; main()"
_MEMORY_POLL_SECONDS = 0.05
# What a Python may need in order to start. They are named in full, since LD_SDK_KEY, say, is somebody's secret.
_NEEDED_TO_START = (
    *("PYTHONHOME", "PYTHONPLATLIBDIR"),
    *("LD_LIBRARY_PATH", "LD_PRELOAD", "LIBPATH", "NIX_LD", "NIX_LD_LIBRARY_PATH"),
    *("DYLD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH", "DYLD_FRAMEWORK_PATH", "DYLD_FALLBACK_FRAMEWORK_PATH"),
    *(("SYSTEMROOT", "PATH") if sys.platform == "win32" else ()),
)


class CannotStart(QuizError):
    """The fault is the machine's, and no file is to blame."""

    def __init__(self, cause: str) -> None:
        super().__init__(f"quizapp works out answers in a second Python, and {sys.executable} did not start: {cause}")


class CodeError(QuizError):
    """A file's code failed. `at_limit` means out of time or memory, so other values are not worth trying."""

    def __init__(self, message: str, line: int, at_limit: bool = False) -> None:
        super().__init__(message)
        self.line = line
        self.at_limit = at_limit


class Solver:
    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._is_ready = False
        self._over_memory = False
        self._closed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def evaluate(
        self,
        code: Source,
        values: Values,
        expressions: Iterable[Source],
        seconds: float | None = None,
        seed: int = 0,
    ) -> dict[Source, Value]:
        wanted = list(dict.fromkeys(expressions))
        results = self._ask("evaluate", code, values, seconds or limits.DRAW_SECONDS, expressions=wanted, seed=seed)
        return dict(zip(wanted, map(decode, results), strict=True))

    def admit(self, code: Source, require: Source, candidates: Sequence[Values]) -> list[bool | CodeError]:
        """Whether `require` holds for each set of values."""
        sets = [encode_all(values) for values in candidates]
        verdicts = self._ask("admit", code, {}, limits.DRAW_SECONDS, require=require, candidates=sets)
        return [verdict if isinstance(verdict, bool) else _error(verdict) for verdict in verdicts]

    def simulate(
        self, code: Source, values: Values, steps: Sequence[tuple[str, Source]], trial: Source, trials: int, seed: int
    ) -> list[float]:
        """The outcomes that were not discarded. Each trial first gives every step's name a fresh value."""
        outcomes: list[float] = self._ask(
            "simulate", code, values, limits.CHECK_SECONDS, steps=steps, trial=trial, trials=trials, seed=seed
        )
        return outcomes

    def static_errors(self, code: Source, names: Iterable[str], expressions: Iterable[Source]) -> list[CodeError]:
        found = self._ask("undefined", code, {}, limits.DRAW_SECONDS, names=list(names), expressions=list(expressions))
        return [CodeError(message, line) for line, message in found]

    def start(self) -> subprocess.Popen[bytes] | None:
        """Starting early hides the wait from the first question, which is left to report a failure."""
        # Whoever holds the lock has started it already.
        if not self._closed and self._lock.acquire(blocking=False):
            try:
                with contextlib.suppress(CannotStart):
                    self._running()
            finally:
                self._lock.release()
        return self._process

    def _running(self) -> subprocess.Popen[bytes]:
        if self._closed:
            raise QuizError("The solver has been closed.")
        if self._process and self._process.poll() is not None:
            self._reap()
        if self._process is None:
            # A fixed hash seed keeps the order of sets, and so every draw, the same.
            environment = {"PYTHONHASHSEED": "0"} | {k: os.environ[k] for k in _NEEDED_TO_START if k in os.environ}
            self._is_ready = self._over_memory = False
            try:
                self._process = subprocess.Popen(
                    [sys.executable, "-S", "-P", "-c", _START, str(Path(__file__).parents[2])],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.PIPE,
                    env=environment,
                    start_new_session=True,
                )
            except OSError as error:
                raise CannotStart(error.strerror or str(error)) from None
            atexit.register(self._process.kill)
        return self._process

    def _ready(self) -> subprocess.Popen[bytes]:
        process = self._running()
        assert process.stdout
        # A wrapper around Python may print lines of its own first.
        self._is_ready = self._is_ready or any(line.endswith(b"ready\n") for line in process.stdout)
        if not self._is_ready:
            # Its output has ended, but a kill now could hide its own exit status.
            with contextlib.suppress(subprocess.TimeoutExpired):
                process.wait(limits.DRAW_SECONDS)
            raise CannotStart(_cause_in(self._reap()) or f"it ended with status {process.returncode}")
        return process

    def close(self) -> None:
        """End the worker, even in the middle of another thread's request."""
        self._closed = True
        if process := self._process:
            process.kill()
        with self._lock:
            self._reap()

    def _reap(self) -> str:
        process, self._process = self._process, None
        if process is None:
            return ""
        process.kill()
        atexit.unregister(process.kill)
        return process.communicate()[1].decode(errors="replace")

    def _ask(self, action: str, code: Source, values: Values, seconds: float, **details: object) -> Any:
        request = {"action": action, "code": code, "values": encode_all(values), "seconds": seconds, **details}
        with self._lock:
            process = self._ready()
            assert process.stdin and process.stdout
            answered = threading.Event()
            threading.Thread(target=self._watch_memory, args=(process, answered), daemon=True).start()
            try:
                process.stdin.write(json.dumps(request).encode() + b"\n")
                process.stdin.flush()
                line = process.stdout.readline()
            except OSError:
                line = b""
            except BaseException:
                self._reap()
                raise
            finally:
                answered.set()
            if not line.endswith(b"\n"):
                raise self._cause_of_death(self._reap(), code, seconds)
        reply = json.loads(line)
        if "error" in reply:
            raise _error(reply)
        return reply["result"]

    def _watch_memory(self, process: subprocess.Popen[bytes], answered: threading.Event) -> None:
        while not answered.wait(_MEMORY_POLL_SECONDS):
            import psutil

            with contextlib.suppress(psutil.Error):
                # On Windows a virtual environment's python.exe runs the real one as its child.
                worker = psutil.Process(process.pid)
                for each in [*(worker.children() if sys.platform == "win32" else ()), worker]:
                    if each.memory_info().rss > limits.MEMORY_BYTES:
                        self._over_memory = True
                        each.kill()

    def _cause_of_death(self, last_words: str, code: Source, seconds: float) -> CodeError:
        place = re.search(rf'"{FILENAME}", line (\d+)', last_words)
        if self._over_memory:
            message = f"the code needs more than the limit of {limits.MEMORY_BYTES // 2**20} MB of memory"
        elif "Timeout" in last_words:
            message = f"the code was stopped at the time limit of {seconds:g} seconds; look for an endless loop"
        else:
            message = "the process that runs the code stopped unexpectedly"
        return CodeError(message, int(place[1]) if place else code.line, at_limit=True)


def _cause_in(last_words: str) -> str:
    """A traceback ends with its cause, while a Python that fails earlier gives it among much else."""
    lines = last_words.strip().splitlines()
    return next((line for line in lines if line.startswith("Fatal Python error")), "".join(lines[-1:]))


def _error(reply: dict[str, Any]) -> CodeError:
    return CodeError(reply["error"], reply["line"], reply["limit"])
