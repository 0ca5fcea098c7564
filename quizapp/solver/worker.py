"""The worker process. It says "ready", and then it is one JSON request a line in, one JSON reply a line out."""

import contextlib
import faulthandler
import json
import sys
import threading
import traceback
import unicodedata  # noqa: F401  The compiler imports it for names such as π, and imports are refused by then.
import warnings
from fractions import Fraction
from typing import Any

from quizapp.solver import limits
from quizapp.solver.helpers import BUILTINS, RANDOM
from quizapp.solver.restrict import RUNTIME, Refused, compiled, did_you_mean
from quizapp.solver.wire import FILENAME, Source, decode, encode

Request = dict[str, Any]
_REFUSED_EVENTS = ("open", "import", "os.", "socket.", "subprocess.", "ctypes.", "shutil.", "winreg.", "_winapi.")
_FIXES = {
    "for ^": "write a power as **",
    "Fraction.__format__": 'write a number with fmt(x, ".2")',
    "not Fraction": "wrap it in int()",
    "non-int of type 'Fraction'": "wrap it in int()",
    "'Fraction' object cannot be interpreted": "wrap it in int()",
}


class Namespace:
    """One file's code and expressions, with one set of values."""

    def __init__(self, values: dict[str, Any]) -> None:
        self.names: dict[str, Any] = {name: decode(value) for name, value in values.items()}
        self.names["__builtins__"] = self._builtins = {**BUILTINS, **RUNTIME}
        self.line = 1

    def run(self, source: Source, mode: str = "eval") -> Any:
        self.line = source.line
        program = compiled(source, mode)
        self._builtins.update(program.constants)
        return eval(program.code, self.names)

    def start(self, code: Source) -> None:
        # A fixed seed keeps a draw reproducible even if its code uses random numbers.
        RANDOM.seed(0)
        self.run(code, "exec")

    def holds(self, require: Source, code: Source) -> bool:
        # The code runs only if `require` needs it, since it may fail on the very values that are ruled out.
        own_names = compiled(code, "exec").bound & self._builtins.keys()
        if not own_names & compiled(require, "eval").used.keys():
            with contextlib.suppress(NameError):
                return bool(self.run(require))
        self.start(code)
        return bool(self.run(require))

    def failure(self, error: Exception) -> dict[str, Any]:
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__) if frame.f_code.co_filename == FILENAME]
        line = error.line if isinstance(error, Refused) else lines[-1] if lines else self.line
        return {"error": self._explain(error)[:400], "line": line, "limit": isinstance(error, MemoryError)}

    def _explain(self, error: Exception) -> str:
        if isinstance(error, NameError) and error.name:
            return _undefined(error.name, [*self.names, *BUILTINS])
        if isinstance(error, ZeroDivisionError):
            return "division by zero; rule these values out with `require`"
        if isinstance(error, MemoryError):
            return f"the code needs more than the limit of {limits.MEMORY_BYTES // 2**20} MB of memory"
        if isinstance(error, RecursionError):
            return f"the code recurses more than {limits.RECURSION_DEPTH} calls deep"
        if isinstance(error, AssertionError):
            return f"an assertion fails: {error}".removesuffix(": ")
        if isinstance(error, Refused | ValueError):
            return str(error)
        fix = next((f"; {fix}" for sign, fix in _FIXES.items() if sign in str(error)), "")
        return f"{type(error).__name__}: {error}{fix}"


def _undefined(name: str, known: list[str]) -> str:
    return f"`{name}` is not defined" + did_you_mean(name, known)


def _evaluate(run: Namespace, code: Source, request: Request) -> Any:
    run.start(code)
    RANDOM.seed(request["seed"])
    return [encode(run.run(Source(*source))) for source in request["expressions"]]


def _admit(_: Namespace, code: Source, request: Request) -> Any:
    verdicts: list[Any] = []
    for values in request["candidates"]:
        run = Namespace(values)
        try:
            verdicts.append(run.holds(Source(*request["require"]), code))
        except Exception as error:
            verdicts.append(run.failure(error))
    return verdicts


def _simulate(run: Namespace, code: Source, request: Request) -> Any:
    run.start(code)
    RANDOM.seed(request["seed"])
    steps = [(name, Source(*source)) for name, source in request["steps"]]
    trial = Source(*request["trial"])
    outcomes = []
    for _ in range(request["trials"]):
        for name, source in steps:
            run.names[name] = run.run(source)
        outcome = run.run(trial)
        if outcome is not None:
            if not isinstance(outcome, int | float | Fraction):
                raise ValueError(f"a trial gives a number, True, False or None, not a {type(outcome).__name__}")
            outcomes.append(encode(float(outcome)))
    return outcomes


def _find_undefined(_: Namespace, code: Source, request: Request) -> Any:
    """Names that nothing defines, even on lines that never run."""
    block = compiled(code, "exec")
    known = {*request["names"], *BUILTINS, *block.bound}
    found = [(line, _undefined(name, list(known))) for name, line in block.used.items() if name not in known]
    for source in request["expressions"]:
        try:
            program = compiled(Source(*source), "eval")
        except Refused as refusal:
            found.append((refusal.line, str(refusal)))
            continue
        missing = program.used.keys() - known - program.bound
        found += [(program.used[name], _undefined(name, list(known))) for name in missing]
    return sorted(set(found))


_ACTIONS = {"evaluate": _evaluate, "admit": _admit, "simulate": _simulate, "undefined": _find_undefined}


def _answer(request: Request) -> str:
    run = Namespace(request["values"])
    try:
        reply = json.dumps({"result": _ACTIONS[request["action"]](run, Source(*request["code"]), request)})
        if len(reply) > limits.RESULT_BYTES:
            raise ValueError(f"the results are larger than the limit of {limits.RESULT_BYTES // 2**20} MB")
        return reply
    except Exception as error:
        if isinstance(error, MemoryError):
            run.names.clear()
        return json.dumps(run.failure(error))
    finally:
        run.names.clear()


def _refuse_outside_world(event: str, _: tuple[Any, ...]) -> None:
    if event.startswith(_REFUSED_EVENTS):
        raise PermissionError(f"{event} is not allowed")


def _limit_resources() -> None:
    if sys.platform != "win32":
        import resource

        # macOS refuses a limit on address space. The app watches the worker's memory on every platform.
        for kind, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, 2 * limits.MEMORY_BYTES)):
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))


def _send(line: str) -> None:
    sys.stdout.buffer.write(line.encode() + b"\n")
    sys.stdout.buffer.flush()


def _serve() -> None:
    _send("ready")
    for line in sys.stdin.buffer:
        request = json.loads(line)
        # This watchdog runs in C, so it also ends a single vast multiplication, and works if the app has died.
        faulthandler.dump_traceback_later(request["seconds"], exit=True)
        reply = _answer(request)
        faulthandler.cancel_dump_traceback_later()
        _send(reply)


def main() -> None:
    warnings.simplefilter("ignore")
    sys.setrecursionlimit(limits.RECURSION_DEPTH)
    _limit_resources()
    sys.addaudithook(_refuse_outside_world)
    # A thread of our own has the same stack on every platform, deep enough for the recursion limit.
    threading.stack_size(32 * 2**20)
    serving = threading.Thread(target=_serve)
    serving.start()
    serving.join()
