"""One learner, one bank and one solver: what every mode starts from."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Self

from quizapp import places
from quizapp.bank.catalog import Catalog, load_catalog
from quizapp.core.course import Chapter, Entry, Topic
from quizapp.core.errors import QuizError
from quizapp.core.learning import review
from quizapp.core.learning.events import Event
from quizapp.core.learning.learned import TopicStanding, topic_standing
from quizapp.core.learning.next_step import NextStep, next_step
from quizapp.core.learning.plan import Outlook, Plan, outlook, plan_in_force
from quizapp.core.learning.progress import Progress
from quizapp.solver.client import Solver
from quizapp.store.history import History
from quizapp.study.clock import Clock

if TYPE_CHECKING:
    from quizapp.bank.question import Question


class Study:
    def __init__(self, catalog: Catalog | None = None, clock: Clock | None = None, rng: Random | None = None) -> None:
        self.catalog = catalog or load_catalog()
        self.clock = clock or Clock()
        self.rng = rng or Random()
        self.history = History(places.progress_folder(), self.clock.now)
        self._notices: dict[str, bool] = {}
        self._hopeless: dict[str, object] = {}
        self._failed: set[str] = set()
        self._prepared: dict[str, tuple[object, Question]] = {}
        for message in self.history.notices:
            self.notice(message)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.solver.close()
        try:
            self.history.close()
        except (QuizError, OSError) as error:
            self.notice(f"Your answers are saved, but the backup failed. {error}")

    @cached_property
    def solver(self) -> Solver:
        return Solver()

    @property
    def progress(self) -> Progress:
        return self.history.progress

    @property
    def today(self) -> date:
        return self.clock.now().date()

    def notice(self, message: object) -> None:
        self._notices.setdefault(str(message), False)

    def take_notices(self) -> list[str]:
        """What the learner should be told, each thing once."""
        fresh = [message for message, told in self._notices.items() if not told]
        self._notices.update(dict.fromkeys(fresh, True))
        return fresh

    def chapter(self, name: str) -> Chapter:
        if name not in self.catalog.chapters:
            if name in self.catalog.topics:
                inside = ", ".join(chapter.id for chapter in self.catalog.topics[name].chapters)
                raise QuizError(f"`{name}` is a topic. Its chapters are {inside}.")
            raise self.catalog.unknown("chapter", name, self.catalog.chapters)
        return self.catalog.chapters[name]

    def standing(self, topic: Topic) -> TopicStanding:
        return topic_standing(topic, self.progress)

    def standings(self) -> list[TopicStanding]:
        return list(map(self.standing, self.catalog.topics.values()))

    def award_learned(self, topics: Sequence[Topic]) -> None:
        """Within `history.writing`, record each topic that has just met the rule."""
        for standing in map(self.standing, topics):
            if standing.qualifies and standing.learned_on is None:
                self.history.record(Event("learned", topic=standing.topic.id))

    def record(self, event: Event) -> Event:
        with self.history.writing():
            return self.history.record(event)

    def review_queue(self, beyond_cap: bool = False) -> list[str]:
        """A file that has failed stays due, so it is left out here, or it would hold its place for good."""
        known = self.catalog.chapter_of
        if self._failed:
            known = {template: chapter for template, chapter in known.items() if template not in self._failed}
        return review.queue(self.progress, known, self.today, beyond_cap)

    def outlook_for(self, plan: Plan) -> Outlook:
        from quizapp.bank.tracks import load_track

        return outlook(plan, load_track(plan.track, self.catalog), self.progress, self.today)

    def outlook(self) -> Outlook | None:
        plan = plan_in_force(self.progress, self.today)
        try:
            return self.outlook_for(plan) if plan else None
        except QuizError as error:
            self.notice(f"Your plan cannot be followed. {error}")
            return None

    def set_plan(self, plan: Plan | None) -> None:
        if plan:
            self.outlook_for(plan)
        self.record(Event("plan", details=plan.to_plain() if plan else None))

    def next_step(self, with_reviews: bool = True) -> NextStep | None:
        ahead = self.outlook()
        planned = (*ahead.fits, *ahead.left_out) if ahead else ()
        return next_step(self.standings(), self.progress, len(self.review_queue()) * with_reviews, planned)

    def draw(self, entry: Entry, avoid_taught: bool = False) -> "Question | None":
        """A question with fresh numbers, from the file as it is now. A broken file gives a notice and None.

        Until it is dealt or its file changes, drawing again gives the same question at once. So a screen can get the
        next one ready while the learner reads.
        """
        from quizapp.bank.drawing import draw_fresh
        from quizapp.bank.loading import load_template
        from quizapp.bank.problems import FileError

        template = None
        try:
            template = load_template(Path(entry.path))
            # A file that ran into a limit would make the learner wait again, so it rests until it is edited.
            if self._hopeless.get(entry.path) is template:
                return None
            basis = (self.history.log.values_dealt(template.id), avoid_taught)
            ready_for, question = self._prepared.get(entry.path, (None, None))
            if question is None or question.template is not template or ready_for != basis:
                barred = template.taught if avoid_taught else ()
                question = draw_fresh(template, basis[0], barred, self.rng, self.solver, self.notice)
                self._prepared = dict([*list(self._prepared.items())[-2:], (entry.path, (basis, question))])
            self._failed.discard(entry.id)
            return question
        except FileError as error:
            self._failed.add(entry.id)
            if error.at_limit and template:
                self._hopeless[entry.path] = template
            self.notice(f"Skipped a broken question. {error.problems[0]}")
            return None
