"""The coach's view of one learner, as of now."""

from datetime import date
from functools import cached_property

from quizapp.bank.tracks import load_track
from quizapp.core.coach import placement
from quizapp.core.coach.ability import Ability, fit
from quizapp.core.coach.agenda import Agenda, agenda
from quizapp.core.coach.choosing import Chooser, importance
from quizapp.core.coach.next_step import NextStep
from quizapp.core.coach.outlook import Outlook, outlook
from quizapp.core.coach.pace import pace_of
from quizapp.core.course import Chapter, Topic
from quizapp.core.errors import QuizError
from quizapp.core.learning.events import Event
from quizapp.core.learning.plan import Plan, plan_in_force
from quizapp.core.trading.choosing import game_of_the_day, is_day_off
from quizapp.study.deck import Deck
from quizapp.study.study import Study

_PLACEMENT_MINUTES_EACH = 2
_GAME_MINUTES, _ESTIMATION_MINUTES = 5, 8
# A track with this chapter leads to interviews at which games are played.
_TRADING_CHAPTER = "making-a-market"


class Coach:
    """Make a new one after anything has been recorded. `plan` is one to try out in place of the stored one."""

    def __init__(self, study: Study, plan: Plan | None = None) -> None:
        self._study, self.today = study, study.today
        self.plan = plan or plan_in_force(study.progress, self.today)
        self._tracks: dict[str, list[Chapter]] = {}

    def _track(self, name: str) -> list[Chapter]:
        if name not in self._tracks:
            try:
                self._tracks[name] = load_track(name, self._study.catalog)
            except QuizError as error:
                self._study.notice(f"Your plan cannot be followed. {error}")
                self._tracks[name] = self._study.catalog.course_order()
        return self._tracks[name]

    def _days_until(self, day: date) -> int:
        return (day - self.today).days

    @cached_property
    def ability(self) -> Ability:
        return fit(self._study.progress.evidence, self._study.catalog.templates, self.today.toordinal())

    @cached_property
    def _weights(self) -> dict[Chapter, float]:
        """The nearer an interview, the more its track counts."""
        tracks = [(self._track(each.track), 1 / (1 + self._days_until(each.day))) for each in self.plan.interviews]
        return importance(tracks or [(self._track(self.plan.track), 1.0)])

    @property
    def track(self) -> list[Chapter]:
        """The chapters of every track in the plan, the most pressing first."""
        return list(self._weights)

    @property
    def syllabus(self) -> list[Chapter]:
        """The same chapters, in the order of the course."""
        return [chapter for chapter in self._study.catalog.course_order() if chapter in self._weights]

    @property
    def next_track(self) -> list[Chapter]:
        return self._track(self.plan.interviews[0].track if self.plan.interviews else self.plan.track)

    @property
    def topics(self) -> list[Topic]:
        wanted = {chapter.topic for chapter in self._weights if chapter.templates}
        return [topic for topic in self._study.catalog.topics.values() if topic.id in wanted]

    @cached_property
    def chooser(self) -> Chooser:
        study, topics = self._study, self.topics
        standings = [each for each in study.standings() if each.topic in topics]
        pace = pace_of(study.progress.evidence)
        return Chooser(self._weights, standings, study.progress, self.ability, pace, self.today.toordinal())

    @property
    def placement_size(self) -> int:
        return min(placement.QUESTIONS, sum(each.decides for chapter in self._weights for each in chapter.templates))

    @property
    def _game(self) -> NextStep | None:
        if not any(chapter.id == _TRADING_CHAPTER for chapter in self._weights):
            return None
        progress, markets, today = self._study.progress, self._study.catalog.markets, self.today.toordinal()
        if is_day_off(progress.games, today) and not progress.estimates.finished_on(today):
            return NextStep("estimate", None, "Estimate ten quantities", _ESTIMATION_MINUTES)
        name = game_of_the_day(progress.games, list(markets), today)
        if name is None:
            return None
        text = f"Make a market: {markets[name].title}" if name in markets else f"Play the {name} game"
        return NextStep("trade", None, text, _GAME_MINUTES, name=name)

    @cached_property
    def agenda(self) -> Agenda:
        placed = self._study.progress.placement
        left = self.placement_size - sum(attempt.outcome is not None for attempt in placed.values())
        is_fresh = any(attempt.dealt.day == self.today for attempt in placed.values())
        resume = [NextStep("place", None, "Finish the placement test", left * _PLACEMENT_MINUTES_EACH)]
        days_left = self._days_until(self.plan.next_day) if self.plan.next_day else None
        due, cards = len(self._study.review_queue()), len(Deck(self._study).cards())
        return agenda(
            self.chooser, self.plan.minutes, due, days_left, resume * (is_fresh and left > 0), self._game, cards
        )

    @cached_property
    def outlooks(self) -> list[Outlook]:
        minutes, interviews = self.plan.minutes, self.plan.interviews
        return [outlook(each, minutes, self._track(each.track), self.chooser, self.today) for each in interviews]


def save_plan(study: Study, plan: Plan | None) -> None:
    for name in {plan.track, *(each.track for each in plan.interviews)} if plan else ():
        load_track(name, study.catalog)
    study.record(Event("plans", details=plan.to_plain()) if plan else Event("plan"))


def mark_known(study: Study, chapter: Chapter, known: bool) -> None:
    """The agenda passes over a known chapter. It is not done, so it is no step toward Learned."""
    study.record(Event("known" if known else "not_known", topic=chapter.topic, chapter=chapter.id))
