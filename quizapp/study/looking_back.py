"""Past questions, to look at and not to answer."""

from dataclasses import replace

from quizapp.core.errors import QuizError
from quizapp.core.learning.attempt import Attempt
from quizapp.core.learning.events import Event
from quizapp.core.learning.policy import POLICIES, PRACTICE
from quizapp.study.dealer import WouldGiveAway
from quizapp.study.live_question import LiveQuestion
from quizapp.study.study import Study
from quizapp.study.work import Work

MOST_MISSES = 500


def past_misses(study: Study) -> list[Event]:
    """Newest first. A part that was missed in a question still open is not yet past."""
    still_open = {attempt.dealt.question for attempt in study.open_attempts()}
    misses = study.history.log.misses(MOST_MISSES)
    return [miss for miss in misses if miss.template in study.catalog.templates and miss.question not in still_open]


def attempt_of(study: Study, event: Event) -> Attempt:
    """The whole try that an event belongs to, from the log."""
    story = study.history.log.story_of(event)
    if not story:
        raise QuizError("The log does not hold the start of that question.")
    attempt = Attempt(story[0])
    for later in story[1:]:
        attempt.apply(later)
    return attempt


def recall(study: Study, miss: Event) -> Work[LiveQuestion]:
    attempt = attempt_of(study, miss)
    attempt.closed = True
    question = yield from study.dealer.as_dealt(attempt.dealt)
    study.history.refresh()
    still_open = [each.dealt for each in study.open_attempts()]
    if miss.question in {each.question for each in still_open}:
        raise WouldGiveAway("That")
    yield from study.dealer.refuse_giveaway(question, still_open)
    return LiveQuestion(study, question, attempt, replace(POLICIES.get(miss.mode, PRACTICE), anonymous=False))
