"""A mock with an interviewer, who asks how sure you are, follows up a right answer and nudges a wrong one."""

from dataclasses import replace

from quizapp.core.learning import policy
from quizapp.core.learning.attempt import Attempt
from quizapp.core.learning.mock import MockSettings
from quizapp.study.live_question import LiveQuestion
from quizapp.study.mock import MockSession
from quizapp.study.study import Study
from quizapp.study.work import Work


def _on_moving_on(attempt: Attempt) -> str:
    """It is the reply to the last thing that was said, and a pass is not a wrong answer."""
    if attempt.gave_up or not (attempt.answers and attempt.answers[-1].typed):
        return "Let's move on."
    return "That's right. Next question." if attempt.answers[-1].right else "No. Let's move on."


class OnsiteSession(MockSession):
    def __init__(self, study: Study, settings: MockSettings) -> None:
        super().__init__(study, settings)
        self.policy = replace(policy.ONSITE, numbers_only=settings.numbers_only)

    @property
    def can_swap(self) -> bool:
        return False

    def _next(self, swap: bool) -> Work[LiveQuestion | None]:
        last = self.current
        if (
            last
            and self._is_running
            and last.attempt.outcome == "missed"
            and not (last.attempt.gave_up or last.attempt.dealt.retry)
        ):
            second_go = replace(self.policy, hints=True, starts_at_main=True, asks_confidence=False)
            live = LiveQuestion.deal(self.study, last.question, second_go, retry=True, place=last.attempt.dealt.place)
            live.in_time = last.in_time
            live.take_hint()
            live.policy = replace(second_go, hints=False)
            self.remark = "Not quite. " + (
                "Here is a hint; have another go." if live.hints_taken else "Have another go."
            )
            return live
        if last:
            self.remark = _on_moving_on(last.attempt)
        return (yield from super()._next(swap))


def mock_session(study: Study, settings: MockSettings) -> MockSession:
    return (OnsiteSession if settings.interactive else MockSession)(study, settings)
