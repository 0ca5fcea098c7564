"""What the learner has said of a question or a card: a dispute, a wish not to see it, a star or a private remark."""

from dataclasses import dataclass, field
from typing import NamedTuple

from quizapp.core.learning.events import Event, Mark

MARKS: dict[Mark, str] = {
    "wrong": "The key is wrong",
    "ambiguous": "It is ambiguous",
    "stop": "Stop showing it",
    "remark": "Private remark",
    "star": "Starred",
}
# These are about one draw, so a template can have several of each.
DISPUTES = ("wrong", "ambiguous")
MOST_REMARK_CHARACTERS = 2000


class Flag(NamedTuple):
    """`typed` and `key` have an entry for each ask, as they stood when it was flagged."""

    subject: str
    mark: Mark
    remark: str = ""
    code: str = ""
    values: str = "{}"
    typed: tuple[str, ...] = ()
    key: tuple[str, ...] = ()
    day: str = ""


@dataclass
class Flags:
    standing: list[Flag] = field(default_factory=list)

    def apply(self, event: Event) -> None:
        subject, details, code = event.template or "", event.details or {}, event.code or ""
        mark = details["mark"]
        self.standing = [
            each
            for each in self.standing
            if (each.subject, each.mark) != (subject, mark) or (mark in DISPUTES and each.code != code)
        ]
        if event.kind == "flag":
            typed, key = (tuple(details.get(name, ())) for name in ("typed", "key"))
            remark, values = details.get("remark", ""), event.values or "{}"
            self.standing.append(Flag(subject, mark, remark, code, values, typed, key, event.at[:10]))

    def move(self, old: str, new: str) -> None:
        self.standing = [each._replace(subject=new) if each.subject == old else each for each in self.standing]

    def forget(self, subject: str) -> None:
        self.standing = [each for each in self.standing if each.subject != subject]

    def on(self, subject: str) -> list[Flag]:
        return [each for each in self.standing if each.subject == subject]

    def find(self, subject: str, mark: Mark, code: str = "") -> Flag | None:
        alike = (each for each in self.on(subject) if each.mark == mark)
        return next((each for each in alike if mark not in DISPUTES or each.code == code), None)

    def marked(self, mark: Mark) -> list[str]:
        return list(dict.fromkeys(each.subject for each in self.standing if each.mark == mark))

    @property
    def retired(self) -> set[str]:
        return set(self.marked("stop"))
