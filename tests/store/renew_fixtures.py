"""Write the fixtures of the current format again: `python -m tests.store.renew_fixtures`.

Until that format is released, add an event to LATER for each new kind or field, and renew them. After that, never.
"""

import shutil
import tempfile
from contextlib import closing
from pathlib import Path

from quizapp.core.learning.events import Event
from quizapp.store.exports import json_lines, read_export
from quizapp.store.log import Log
from quizapp.store.schema import FORMAT_VERSION
from tests.store.stores import FIXTURES, write_store

_DEALT = Event("dealt", mode="practice", question="later", template="gone", code="gone@7", values='{"n": 7}', level=4)
_GAME = {"game": "played", "kind": "taking", "name": "taking", "seed": 7}
_SCORE = {"skill": 0.9, "result": 40, "luck": 0.05, "recalled": 0, "asked": 0, "ranked": True}
_RANGE = {"quantity": "gone", "low": 100.0, "high": 1000.0, "truth": 500.0}
# They change none of the figures that test_formats.py expects of every format.
LATER = [
    _DEALT,
    _DEALT._replace(kind="skipped", ask=1, note="Read as 3.5.", score=0.25, confidence=0.8),
    _DEALT._replace(kind="revised", mode="mock", ask=1, typed="7/2", verdict="right"),
    _DEALT._replace(mode="placement", question="placed", place=1),
    Event("lesson", topic="gone", chapter="gone", seconds=600.0),
    Event("known", topic="gone", chapter="gone"),
    Event("not_known", topic="gone", chapter="gone"),
    Event("note", template="note-b", details={"name": "b.md", "title": "B", "fingerprint": "0f", "was": "note-a"}),
    Event("card", template="note-b", verdict="right", hints=1, typed="3.5", seconds=8.0),
    Event(
        "flag", template="gone", code="gone@7", details={"mark": "wrong", "remark": "", "typed": ["7"], "key": ["8"]}
    ),
    Event("unflag", template="gone", code="gone@7", details={"mark": "wrong"}),
    Event("game_begun", details={**_GAME, "title": "Taking", "path": "", "stamp": "", "clock": 45, "blotter": False}),
    Event("game_move", seconds=9.0, details={"game": "played", "step": 1, "move": "buy 20"}),
    Event("game_ended", details={**_GAME, **_SCORE}),
    Event("sitting", question="sat", details={"scoring": "calibration", "seed": None, "quantities": ["gone"]}),
    Event("estimate", question="sat", typed="100 to 1k", verdict="right", score=1.0, details=_RANGE),
]


def renew(folder):
    earlier = list(read_export(FIXTURES / f"format-{FORMAT_VERSION - 1}" / "history.jsonl"))
    last = earlier[-1]
    later = [
        event._replace(id=f"format-{FORMAT_VERSION}-{number}", sequence=last.sequence + number, at=last.at)
        for number, event in enumerate(LATER, 1)
    ]
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, closing(Log(Path(scratch))) as log:
        shutil.copyfile(write_store(Path(scratch), [*earlier, *later]), folder / "progress.sqlite3")
        (folder / "history.jsonl").write_bytes("".join(json_lines(log.in_order(), log.totals().events)).encode())


if __name__ == "__main__":
    renew(FIXTURES / f"format-{FORMAT_VERSION}")
