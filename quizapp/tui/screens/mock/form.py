"""Set up a mock interview."""

import re
from dataclasses import replace

from quizapp.bank.catalog import Catalog
from quizapp.core.errors import QuizError
from quizapp.core.inputs import Input, NumberInput, TextInput
from quizapp.core.learning.mock import COUNT_LIMITS, MINUTES_LIMITS, PRESETS, MockSettings, rules_of
from quizapp.core.values import Value
from quizapp.pages.page import Page, fitted, side_by_side, stacked
from quizapp.study.coach import Coach
from quizapp.study.onsite import mock_session
from quizapp.text.lines import Line, Span
from quizapp.tui import destinations as to
from quizapp.tui.screens.form import LEVEL_NAMES, Form, one_of

_PRESETS = {settings.title: settings for settings in PRESETS.values()}
_ANSWERS = {"Numbers and fractions": True, "Expressions too": False}


def _sizes(settings: MockSettings) -> dict[str, Input]:
    return {
        "count": NumberInput("Questions", settings.count, *COUNT_LIMITS, 1, True),
        "minutes": NumberInput("Minutes", settings.minutes, *MINUTES_LIMITS, 1, True),
        "level": one_of("Level", LEVEL_NAMES, settings.level),
    }


class MockForm(Form):
    def __init__(self, catalog: Catalog, preset: MockSettings | None) -> None:
        preset = preset or PRESETS["phone"]
        self._topics = list(catalog.topics.values())
        inputs: dict[str, Input | TextInput] = {
            "preset": one_of("Kind", _PRESETS, preset),
            **_sizes(preset),
            "answers": one_of("Answers", _ANSWERS),
            "topics": TextInput(
                "Topics", "Your track", "or all, or such as 1, 3, 5-8", self._read_topics, self._step_topics
            ),
        }
        super().__init__("Mock interview", inputs)

    def _numbers(self, text: str) -> list[int]:
        spans = re.findall(r"(\d{1,4})(?: *- *(\d{1,4}))?", text)
        return sorted({number for first, last in spans for number in range(int(first), int(last or first) + 1)})

    def _read_topics(self, typed: str) -> str:
        if typed.strip() and "your track".startswith(typed.strip().lower()):
            return "Your track"
        if typed.strip() and "all".startswith(typed.strip().lower()):
            return f"1-{len(self._topics)}"
        numbers = self._numbers(typed) if re.fullmatch(r"[\d, -]+", typed) else []
        if not numbers or numbers[0] < 1 or numbers[-1] > len(self._topics):
            raise QuizError(f"use all, or numbers from 1 to {len(self._topics)}")
        return ", ".join(map(str, numbers))

    def _step_topics(self, value: Value, by: int) -> str:
        return str((max(self._numbers(str(value)), default=0) + by) % (len(self._topics) + 1) or "Your track")

    def changed(self, name: str) -> None:
        if name == "preset":
            for size, input in _sizes(_PRESETS[self.text("preset")]).items():
                self.fields.fields[size].reset(input)

    @property
    def _settings(self) -> MockSettings:
        return replace(
            _PRESETS[self.text("preset")],
            count=self.number("count"),
            minutes=self.number("minutes"),
            level=LEVEL_NAMES[self.text("level")],
            numbers_only=_ANSWERS[self.text("answers")],
            topics=tuple(self._topics[number - 1].id for number in self._numbers(self.text("topics"))),
        )

    def describe(self, page: Page) -> list[Line]:
        settings = self._settings
        rows, on_track = [], {chapter.topic for chapter in Coach(self.study).next_track}
        for number, topic in enumerate(self._topics, 1):
            chosen = topic.id in (settings.topics or on_track)
            rows.append(
                [
                    Span(f"{number:>2}{'✓' if chosen else ' '}", "good" if chosen else "muted"),
                    Span(" "),
                    Span(topic.title, "bold" if chosen else "muted"),
                ]
            )
        tall = (len(rows) + 2) // 3
        columns = [[fitted(row, page.width // 3 - 1) for row in rows[at * tall :][:tall]] for at in range(3)]
        width = page.width // 3
        listed = side_by_side(columns[0], side_by_side(columns[1], columns[2], width), width)
        return stacked(listed, page.text(rules_of(settings), "muted"))

    async def start(self) -> None:
        self.go(to.Questions(mock_session(self.study, self._settings)))
