"""A sitting of estimation. It lives in the log, so it can be taken up again from any window."""

from random import Random

from quizapp.bank.quantities import load_quantities
from quizapp.core.errors import QuizError
from quizapp.core.estimation.quantity import Quantity
from quizapp.core.estimation.rules import deal, judge, read_ends
from quizapp.core.learning.estimates import Sitting
from quizapp.core.learning.events import Event, Scoring
from quizapp.store.history import new_id
from quizapp.study.study import Study


class AlreadyEstimated(QuizError):
    def __init__(self) -> None:
        super().__init__("Another window had already given a range for this one, and that range stands.")


def asked_in(sitting: Sitting) -> list[Quantity]:
    """Less any that a later release has dropped."""
    known = load_quantities()
    return [known[name] for name in sitting.quantities if name in known]


def _waiting_in(sitting: Sitting) -> Quantity | None:
    return next((quantity for quantity in asked_in(sitting) if quantity.id not in sitting.estimates), None)


def unfinished(study: Study, scoring: Scoring, seed: int | None) -> Sitting | None:
    """The latest sitting that was left part-way, of those with this seed if one is given."""
    sittings = reversed(study.progress.estimates.under(scoring))
    return next((each for each in sittings if seed in (None, each.seed) and _waiting_in(each)), None)


class Estimating:
    def __init__(self, study: Study, scoring: Scoring, seed: int | None = None) -> None:
        self.study = study
        with study.history.writing():
            resumed = unfinished(study, scoring, seed)
            self._id = resumed.id if resumed else self._begin(scoring, seed)
        self.waiting: Quantity | None = None
        self.advance()

    def _begin(self, scoring: Scoring, seed: int | None) -> str:
        # A seed deals the same to everyone, whatever they have seen.
        seen, rng = (self.study.progress.estimates.last_seen, self.study.rng) if seed is None else ({}, Random(seed))
        names = [quantity.id for quantity in deal(load_quantities().values(), seen, rng)]
        event = Event("sitting", question=new_id(), details={"scoring": scoring, "seed": seed, "quantities": names})
        return self.study.history.record(event).question or ""

    @property
    def sitting(self) -> Sitting:
        return self.study.progress.estimates.sittings[self._id]

    @property
    def quantities(self) -> list[Quantity]:
        return asked_in(self.sitting)

    def advance(self) -> Quantity | None:
        """Move on to the next quantity, which is about to be shown."""
        self.study.history.refresh()
        self.waiting, self._shown_at = _waiting_in(self.sitting), self.study.clock.seconds()
        return self.waiting

    def answer(self, typed: str) -> None:
        """Raises Unreadable, which costs nothing. Otherwise the answer is saved by the time that this returns."""
        quantity = self.waiting
        assert quantity
        low, high = read_ends(typed, quantity)
        hit, score = judge(self.sitting.scoring, low, high, quantity)
        event = Event(
            "estimate",
            question=self._id,
            typed=typed,
            verdict="right" if hit else "wrong",
            score=score,
            seconds=max(0.0, self.study.clock.seconds() - self._shown_at),
            details={"quantity": quantity.id, "low": float(low), "high": float(high), "truth": float(quantity.value)},
        )
        with self.study.history.writing():
            if quantity.id in self.sitting.estimates:
                raise AlreadyEstimated
            self.study.history.record(event)
