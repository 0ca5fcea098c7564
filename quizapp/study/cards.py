"""A run of cards, as both interfaces drive it."""

from collections.abc import Sequence
from pathlib import Path

from quizapp.bank.notes.card import Card, load_note, load_prompt
from quizapp.core.answers.key import Grade
from quizapp.core.course import Entry
from quizapp.core.errors import QuizError
from quizapp.core.learning.attempt import Outcome
from quizapp.core.learning.cards import EXPLAIN
from quizapp.core.learning.events import Event
from quizapp.core.numbers import plural
from quizapp.study.deck import Deck
from quizapp.study.flags import Subject
from quizapp.study.study import Study
from quizapp.study.work import Work, slowly
from quizapp.text.lines import inert


class LiveCard:
    """One with a key is graded as it is answered. Any other is revealed, and then graded by the learner."""

    def __init__(self, study: Study, name: str, card: Card, note: Entry | None) -> None:
        self.id, self.card, self.note = name, card, note
        self._study, self._since = study, study.clock.seconds()
        self.revealed = not card.answers
        self.typed = ""
        self.outcome: Outcome | None = None

    @property
    def kind(self) -> str:
        return "Your note" if self.note else "Explain it aloud"

    @property
    def subject(self) -> Subject:
        """For a flag. The key is left out until it has been shown."""
        key = self.card.key
        return Subject(self.id, typed=(self.typed,), key=(key.shown,)) if key and self.revealed else Subject(self.id)

    def submit(self, typed: str) -> Grade:
        assert self.card.key and not self.revealed
        result = self.card.key.grade(typed)
        if result.verdict != "unread":
            self._settle("right" if result.verdict == "right" else "missed", inert(typed).strip())
        return result

    def reveal(self) -> None:
        """With a number to give, that is giving up."""
        if self.card.key and not self.revealed:
            self._settle("missed")
        self.revealed = True

    def grade(self, outcome: Outcome) -> None:
        if self.revealed and self.outcome is None:
            self._settle(outcome)

    def reload(self) -> None:
        """Its file has been edited."""
        if self.note:
            self.card = load_note(Path(self.note.path))
            self.note = self._study.catalog.read_note(Path(self.note.path), self.id)
            self.revealed |= not self.card.answers

    def _settle(self, outcome: Outcome, typed: str = "") -> None:
        study = self._study
        if self.note:
            study.trace(self.note)
        seconds = round(study.clock.seconds() - self._since, 3)
        event = Event("card", template=self.id, verdict="wrong" if outcome == "missed" else "right", seconds=seconds)
        study.record(event._replace(typed=typed or None, hints=int(outcome == "hinted")))
        self.revealed, self.outcome, self.typed = True, outcome, typed


class CardRun:
    def __init__(self, study: Study, title: str, names: Sequence[str]) -> None:
        self.study, self.title = study, title
        self._memories = {name: study.progress.memories.get(name) for name in names}
        self._waiting = list(reversed(names))
        self.shown: list[LiveCard] = []

    @classmethod
    def due(cls, study: Study, beyond_cap: bool = False) -> "CardRun":
        study.history.refresh()
        return cls(study, "Review", Deck(study).cards(beyond_cap))

    @property
    def position(self) -> str:
        return f"Card {len(self.shown)} of {len(self.shown) + len(self._waiting)}"

    @property
    def summary(self) -> str:
        graded = [live.outcome for live in self.shown if live.outcome]
        return f"You knew {graded.count('right')} of {plural(len(graded), 'card')}." * bool(graded)

    def advancing(self) -> Work[LiveCard | None]:
        study = self.study
        study.history.refresh()
        while self._waiting:
            name = self._waiting.pop()
            # Another window may have reviewed it since.
            if study.progress.memories.get(name) != self._memories[name]:
                continue
            try:
                self.shown.append((yield from self._load(name)))
            except QuizError as error:
                study.failed.add(name)
                study.notice(f"Skipped a card. {error}")
            else:
                return self.shown[-1]
        return None

    def _load(self, name: str) -> Work[LiveCard]:
        study = self.study
        if note := study.catalog.notes.get(name):
            return LiveCard(study, name, (yield from slowly(lambda: load_note(Path(note.path)))), note)
        chapter = study.catalog.chapters.get(name.removeprefix(EXPLAIN))
        if not (chapter and (lesson := chapter.lesson)):
            raise QuizError(f"`{name}` is no longer in the bank.")
        card = yield from slowly(lambda: load_prompt(Path(lesson.path), chapter.title, study.solver))
        return LiveCard(study, name, card, None)
