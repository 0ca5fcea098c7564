"""What each mode allows, shows and schedules."""

from dataclasses import dataclass

from quizapp.core.answers.key import Conditions
from quizapp.core.learning.events import Mode


@dataclass(frozen=True)
class Policy:
    mode: Mode
    name: str
    hints: bool = True
    # Whether a verdict follows each answer. Without it, no reply may depend on the answer.
    feedback: bool = True
    # Spotting the method is half the skill, so the title, the code and the chapter wait for the answer.
    anonymous: bool = False
    follow_ups: bool = True
    numbers_only: bool = False
    # Whether the numbers that a lesson works out may be dealt.
    deals_taught: bool = False
    # Whether what is tried comes back for review.
    schedules: bool = False
    hint_cost: str = "After a hint this is not a right first try, and it comes back sooner."
    # Empty where giving up needs no second thought.
    give_up_cost: str = "Giving up counts as a miss."

    @property
    def conditions(self) -> Conditions:
        return Conditions(self.numbers_only, blind=not self.feedback)


CHECK = Policy(
    "check",
    "Checks",
    schedules=True,
    hint_cost="A hint costs this first try: it will not count as right toward Learned.",
    give_up_cost="Giving up costs this first try: it counts as a miss toward Learned.",
)
PRACTICE = Policy("practice", "Practice", deals_taught=True, schedules=True)
REVIEW = Policy("review", "Review", anonymous=True, schedules=True)
# Follow-ups would spend the clock and score nothing.
MOCK = Policy(
    "mock", "Mocks", hints=False, feedback=False, anonymous=True, follow_ups=False, numbers_only=True, schedules=True
)
POLICIES: dict[str | None, Policy] = {policy.mode: policy for policy in (CHECK, PRACTICE, REVIEW, MOCK)}
