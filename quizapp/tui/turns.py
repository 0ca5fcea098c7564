"""One thing at a time, in the order in which it was typed.

Textual passes a key to the focused widget at once but to bindings only later, so that keys which arrive together can
overtake each other. Here each key waits its turn, and so does all that it sets off, including work on the solver.
"""

import asyncio
import inspect
from collections import deque
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from typing import Any

from quizapp.study.work import Result, Work

Job = Callable[[], object]


class Turns:
    def __init__(self, when_done: Callable[[], Awaitable[None]]) -> None:
        """`when_done` follows the last job that was waiting."""
        self._when_done = when_done
        self._waiting: deque[Job] = deque()
        self._set_off: list[Job] = []
        self._woken = asyncio.Event()
        self._runner: asyncio.Task[Any] | None = None
        self.idle = True

    def add(self, job: Job) -> None:
        """What a job adds is done straight after it. Anything else goes to the back."""
        (self._set_off if self._runner and asyncio.current_task() is self._runner else self._waiting).append(job)
        self.idle = False
        self._woken.set()

    async def run(self, guard: Callable[[], AbstractContextManager[None]]) -> None:
        self._runner = asyncio.current_task()
        while await self._woken.wait():
            while self._waiting:
                with guard():
                    if inspect.isawaitable(result := self._waiting.popleft()()):
                        await result
                if not (self._waiting or self._set_off):
                    await self._when_done()
                self._waiting.extendleft(reversed(self._set_off))
                self._set_off.clear()
            self._woken.clear()
            self.idle = True


async def off_loop(work: Work[Result]) -> Result:
    """Do its slow calls in a thread, so that clocks tick and the screen is drawn meanwhile."""
    try:
        call = next(work)
        while True:
            try:
                result = await asyncio.to_thread(call)
            except Exception as error:
                call = work.throw(error)
            else:
                call = work.send(result)
    except StopIteration as end:
        value: Result = end.value
        return value
