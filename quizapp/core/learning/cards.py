"""Cards: the learner's notes, and the lessons' prompts to explain. They are scheduled, and prove nothing."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from quizapp.core.course import Entry

EXPLAIN = "explain:"
# A file's name, its title and the fingerprint of its text.
Trace = tuple[str, str, str]


@dataclass
class Cards:
    """Their memories are kept with the templates', so that a template can take over a note's id and history."""

    traces: dict[str, Trace] = field(default_factory=dict)
    reviewed_on: dict[int, int] = field(default_factory=dict)
    joined_on: dict[int, list[str]] = field(default_factory=dict)

    def trace(self, note: str, details: Mapping[str, Any]) -> None:
        self.traces.pop(details.get("was", ""), None)
        self.traces[note] = (details["name"], details["title"], details["fingerprint"])

    def reviewed(self, card: str, day: int, is_new: bool) -> None:
        self.reviewed_on[day] = self.reviewed_on.get(day, 0) + 1
        if is_new:
            self.joined_on.setdefault(day, []).append(card)


def trace_of(note: Entry) -> Trace:
    name = note.path.replace("\\", "/").rpartition("/")[2]
    return name.encode(errors="replace").decode(), note.title, note.fingerprint


def changes(traces: Mapping[str, Trace], notes: Mapping[str, Entry]) -> Iterator[tuple[Entry, str | None]]:
    """Each note with a history that has been edited or moved, and if it has moved, the id that it had."""
    yield from ((notes[name], None) for name in traces if name in notes and trace_of(notes[name]) != traces[name])
    lost = {name: trace for name, trace in traces.items() if name not in notes}
    found = {name: trace_of(note) for name, note in notes.items() if name not in traces and note.sides} if lost else {}
    clues: Iterable[Callable[[Trace], object]] = (lambda it: it, lambda it: it[2], lambda it: it[:2], lambda it: it[1])
    for clue in clues:
        before, now = _told_apart(lost, clue), _told_apart(found, clue)
        for alike in [each for each in before if each in now]:
            del lost[before[alike]], found[now[alike]]
            yield notes[now[alike]], before[alike]


def _told_apart(traces: Mapping[str, Trace], clue: Callable[[Trace], object]) -> dict[object, str]:
    counts = Counter(map(clue, traces.values()))
    return {clue(trace): name for name, trace in traces.items() if counts[clue(trace)] == 1}
