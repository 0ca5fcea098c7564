"""The placement test: a few questions that follow the answers, to find the learner's level."""

from copy import deepcopy

from quizapp.core.coach.placement import placement_order
from quizapp.core.errors import QuizError
from quizapp.core.learning import policy
from quizapp.core.learning.attempt import Attempt, Outcome
from quizapp.study.coach import Coach
from quizapp.study.live_question import LiveQuestion
from quizapp.study.session import Ending, Session
from quizapp.study.study import Study
from quizapp.study.work import Work


class PlacementSession(Session):
    title = "Placement"
    policy = policy.PLACEMENT
    parting = "The placement test will resume where it stands."
    greeting = "It finds your level, so expect to miss some. Give up at once on any that you do not know."

    def __init__(self, study: Study) -> None:
        super().__init__(study)
        study.history.refresh()
        self._size = Coach(study).placement_size
        self._is_a_retake = len(self._decided) >= self._size

    @property
    def _decided(self) -> list[Attempt]:
        return [attempt for _, attempt in sorted(self.study.progress.placement.items()) if attempt.outcome]

    @property
    def position(self) -> str:
        return f"Question {self.asked[-1].attempt.dealt.place} of {self._size}"

    @property
    def first_tries(self) -> list[Outcome]:
        return [attempt.outcome for attempt in self._decided if attempt.outcome]

    def _next(self, swap: bool) -> Work[LiveQuestion | None]:
        study, before = self.study, [] if self._is_a_retake and not self.asked else self._decided
        place = len(before) + 1
        if not self._size:
            raise self._nothing_works()
        if place > self._size:
            return None
        if (waiting := study.progress.placement.get(place)) and not waiting.outcome:
            try:
                question = yield from study.dealer.as_dealt(waiting.dealt)
                if waiting.ask <= question.template.main:
                    return LiveQuestion(study, question, deepcopy(waiting), self.policy)
            except QuizError as error:
                study.notice(f"The open question was replaced. {error}")
        coach, asked = Coach(study), [attempt.dealt.template or "" for attempt in before]
        for entry in placement_order(coach.track, coach.topics, coach.ability, asked, study.progress.met, study.rng):
            if drawn := (yield from study.draw(entry, self.policy, replacing=waiting)):
                return LiveQuestion.deal(study, drawn, self.policy, place=place)
        if not before:
            raise self._nothing_works()
        return None

    def ending(self) -> Ending:
        coach = Coach(self.study)
        chance, low, high = coach.ability.overall(coach.topics)
        note = (
            f"Your chance of solving an unseen interview-level question is about {chance:.0%}, and likely between "
            f"{low:.0%} and {high:.0%}. So few questions hardly tell which topics are weakest. Later work will. "
            "The working of each miss is under Progress."
        )
        return Ending("Placement is done", self.first_tries, note=note)
