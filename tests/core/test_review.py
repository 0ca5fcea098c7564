"""The schedule as an interview comes near."""

from datetime import date, timedelta
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from quizapp.core.course import Chapter
from quizapp.core.learning import review
from quizapp.core.learning.events import Event
from quizapp.core.learning.plan import Interview, Plan
from quizapp.core.learning.progress import Progress

START = date(2027, 3, 1)
KNOWN = {f"t{number}": Chapter("c", "C", f"topic{number % 3}") for number in range(18)}


def tried(progress, template, day, right, mode="review"):
    verdict = "right" if right else "wrong"
    progress.apply(Event("answer", at=str(day), mode=mode, template=template, verdict=verdict, decides=True))


@settings(max_examples=60)
@given(st.integers(0, 1000), st.integers(0, 25))
def test_no_review_is_put_off_past_the_interview(seed, days):
    rng, progress = Random(seed), Progress()
    for template in KNOWN:
        for back in sorted(rng.sample(range(1, 40), rng.randint(1, 4)), reverse=True):
            tried(progress, template, START - timedelta(days=back), rng.random() < 0.85, "practice")
    interview = START + timedelta(days=days)
    progress.plan = Plan(30).with_interview(Interview(interview, "everything")).to_plain()
    for today in (START + timedelta(days=ahead) for ahead in range(days + 1)):
        assert max(review.due_days(progress, KNOWN, today).values()) <= interview.toordinal()
        for template in review.queue(progress, KNOWN, today):
            tried(progress, template, today, rng.random() < 0.85)
    for last, due, _, _ in progress.memories.values():
        assert last > interview.toordinal() - review.FINAL_DAYS
        assert due > interview.toordinal()


def test_a_plan_that_has_passed_no_longer_pulls_reviews_forward():
    progress = Progress(plan=Plan(30).with_interview(Interview(START + timedelta(days=1), "everything")).to_plain())
    for back in (30, 20, 0):
        tried(progress, "t0", START - timedelta(days=back), True)
    assert [review.queue(progress, KNOWN, START + timedelta(days=ahead)) for ahead in (1, 2)] == [["t0"], []]
