"""The real time. Tests put their own clock in its place."""

import time
from datetime import datetime


class Clock:
    def now(self) -> datetime:
        """Local time, with its offset."""
        return datetime.now().astimezone()

    def seconds(self) -> float:
        """For durations: it never jumps."""
        return time.monotonic()
