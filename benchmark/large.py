"""A big bank, a vault of notes and years of history, made from the built-in course."""

import re
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import count, cycle
from pathlib import Path
from random import Random

from quizapp import places
from quizapp.bank.catalog import Catalog
from quizapp.bank.loading import load_template
from quizapp.core.learning.check import PLACES
from quizapp.core.learning.events import Event
from quizapp.core.values import values_key
from quizapp.store.log import Log

TEMPLATES, NOTES, ATTEMPTS, DAYS = 2500, 5000, 100_000, 3 * 365


def write_bank(folder: Path) -> None:
    """Copies under new ids, five to a chapter and five chapters to a topic, like the course."""
    originals = Catalog([places.built_in_bank()]).templates.values()
    for number, entry in zip(range(TEMPLATES - len(originals)), cycle(originals)):
        path = folder / f"topic-{number // 25}" / f"chapter-{number // 5}" / f"{number}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        text = Path(entry.path).read_text(encoding="utf-8")
        path.write_text(re.sub(r'(?m)^id = "', f'id = "my-{number}-', text, count=1), encoding="utf-8")


def write_notes(folder: Path) -> None:
    """The text of the course's questions and workings, 25 to a folder."""
    originals = Catalog([places.built_in_bank()]).templates.values()
    templates = [load_template(Path(entry.path)) for entry in originals]
    for number, template in zip(range(NOTES), cycle(templates)):
        path = folder / f"Subject {number // 500}" / f"Part {number // 25}" / f"Note on question {number}.md"
        path.parent.mkdir(parents=True, exist_ok=True)
        head = f"---\ntags: [firm-{number % 20}]\n---\n\n# {template.title} {number}"
        path.write_text(f"{head}\n\n{template.question.text}\n\n## Solution\n\n{template.solution.text}\n", "utf-8")


def write_history(folder: Path, catalog: Catalog) -> None:
    log = Log(folder)
    with log.transaction(writing=True):
        log.append(_events(catalog))
    log.close()


def _events(catalog: Catalog) -> Iterator[Event]:
    rng, numbers = Random(0), count(1)
    variants = {name: load_template(Path(entry.path)).variants for name, entry in catalog.templates.items()}
    chapters = [chapter for chapter in catalog.course_order() if chapter.templates]
    start, answered = datetime.now().astimezone() - timedelta(days=DAYS), 0

    def stamped(event: Event) -> Event:
        at = start + timedelta(days=DAYS * answered / ATTEMPTS)
        return event._replace(id=f"{rng.getrandbits(128):032x}", sequence=next(numbers), at=at.isoformat())

    while True:
        chapter, mode = rng.choice(chapters), rng.choice(("check", "practice", "review"))
        check = f"{rng.getrandbits(128):032x}" if mode == "check" else None
        for place in range(1, PLACES + 1):
            template, right, retry = rng.choice(chapter.templates).id, False, False
            while not right:
                draw, right = rng.randrange(1000, 10_000), rng.random() < 0.75
                dealt = Event(
                    "dealt",
                    mode="check" if check else "review" if mode == "review" else "practice",
                    topic=chapter.topic,
                    chapter=chapter.id,
                    check=check,
                    place=place if check else None,
                    question=f"{rng.getrandbits(128):032x}",
                    template=template,
                    code=f"{template}@{draw}",
                    values=values_key(variants[template].values(draw)),
                    retry=retry,
                )
                yield stamped(dealt)
                answer = dealt._replace(kind="answer", ask=1, typed="4.25", seconds=90.0, decides=True, closes=True)
                trap = "That counts every pair twice." if not right and rng.random() < 0.3 else None
                yield stamped(answer._replace(verdict="right" if right else "wrong", trap=trap))
                answered, retry = answered + 1, True
                if answered == ATTEMPTS:
                    return
