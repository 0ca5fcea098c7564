"""What tests of every layer share."""

from datetime import datetime, timedelta, timezone

A_MONDAY_EVENING = datetime(2027, 3, 1, 18, 0, tzinfo=timezone(timedelta(hours=1)))


class FakeClock:
    """Stands in for quizapp.study.clock.Clock."""

    def __init__(self, start=A_MONDAY_EVENING):
        self.moment = start
        self.elapsed = 0.0

    def now(self):
        return self.moment

    def seconds(self):
        return self.elapsed

    def advance(self, **amount):
        self.moment += timedelta(**amount)
        self.elapsed += timedelta(**amount).total_seconds()
