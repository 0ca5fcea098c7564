"""Work that waits on the solver, written once for an interface that may block and one that may not.

Such work is a generator. It yields each slow call, which touches neither the log nor a screen, and is sent the result.
"""

from collections.abc import Callable, Generator
from typing import Any, TypeVar

Result = TypeVar("Result")
Work = Generator[Callable[[], Any], Any, Result]


def slowly(call: Callable[[], Result]) -> Work[Result]:
    result: Result = yield call
    return result


def finish(work: Work[Result]) -> Result:
    """Do it all in this thread."""
    try:
        call = next(work)
        while True:
            try:
                result = call()
            except Exception as error:
                call = work.throw(error)
            else:
                call = work.send(result)
    except StopIteration as end:
        value: Result = end.value
        return value
