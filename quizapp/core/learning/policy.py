"""What each mode allows, shows and schedules."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Literal

from quizapp.core.learning.events import Mode

if TYPE_CHECKING:
    from quizapp.core.answers.key import Conditions


@dataclass(frozen=True)
class Policy:
    mode: Mode
    name: str
    hints: bool = True
    # Whether a verdict follows each answer, and the answers and the working each question.
    feedback: bool = True
    shows_working: bool = True
    # Whether nothing is sent back to be typed again, where that would tell something of the answer.
    blind: bool = False
    # Spotting the method is half the skill, so the title, the code and the chapter wait for the answer.
    anonymous: bool = False
    starts_at_main: bool = False
    follow_ups: Literal["always", "never", "on request", "if right"] = "always"
    asks_confidence: bool = False
    numbers_only: bool = False
    # Whether the numbers that a lesson works out may be dealt.
    deals_taught: bool = False
    # Whether what is tried comes back for review.
    schedules: bool = False
    hint_cost: str = "After a hint this is not a right first try, and it comes back sooner."
    # Empty where giving up needs no second thought.
    give_up_cost: str = "Giving up counts as a miss."

    @property
    def conditions(self) -> "Conditions":
        from quizapp.core.answers.key import Conditions

        return Conditions(self.numbers_only, self.blind)


CHECK = Policy(
    "check",
    "Checks",
    schedules=True,
    hint_cost="A hint costs this first try: it will not count as right toward Learned.",
    give_up_cost="Giving up costs this first try: it counts as a miss toward Learned.",
)
PRACTICE = Policy("practice", "Practice", deals_taught=True, schedules=True)
REVIEW = Policy("review", "Review", anonymous=True, starts_at_main=True, follow_ups="on request", schedules=True)
# Follow-ups would spend the clock and score nothing.
MOCK = Policy(
    "mock",
    "Mocks",
    hints=False,
    feedback=False,
    shows_working=False,
    blind=True,
    anonymous=True,
    follow_ups="never",
    numbers_only=True,
    schedules=True,
)
ONSITE = replace(MOCK, feedback=True, follow_ups="if right", asks_confidence=True)
PLACEMENT = replace(
    MOCK, mode="placement", name="Placement", starts_at_main=True, numbers_only=False, schedules=False, give_up_cost=""
)
POLICIES: dict[str | None, Policy] = {policy.mode: policy for policy in (CHECK, PRACTICE, REVIEW, MOCK, PLACEMENT)}
