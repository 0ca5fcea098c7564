"""A small bank whose answers can be read off its questions, and a learner to answer from any bank."""

import re
from random import Random

from quizapp.bank.catalog import Catalog
from quizapp.study.check import CheckSession
from quizapp.study.study import Study

WRONG = "-777"
TRAP = "-555"
TEMPLATE = """# Title of {id}

```toml
id = "{id}"
level = {level}
vary.n = {{ from = 1, to = {variants} }}
{settings}
{asks}
```

## Question

The number is [[n]].

## Hints

1. Look at the number.
2. Type the number.

## Solution

It was [[n]] all along.
"""
ASK = """[[ask]]
prompt = "Part {part}: which number is it, when [[n]] is given?"
answer = "{answer}"
main = {main}
traps = [{{ answer = "-555", message = "That is the usual slip." }}]
"""


def write_template(folder, name, variants=8, asks=1, main=1, level=2, settings="", answer="n"):
    parts = (ASK.format(part=part, answer=answer, main=str(part == main).lower()) for part in range(1, asks + 1))
    path = folder / f"{name}.md"
    folder.mkdir(parents=True, exist_ok=True)
    path.write_text(TEMPLATE.format(id=name, level=level, variants=variants, settings=settings, asks="".join(parts)))
    return path


def write_chapter(bank, chapter, templates=4, topic="sums", **options):
    """Its templates are `chapter`-1, `chapter`-2 and so on. It has no lesson."""
    folder = bank / topic / chapter
    for number in range(1, templates + 1):
        write_template(folder, f"{chapter}-{number}", **options)
    return folder


def number_asked(output):
    return re.findall(r"when (\d+) is given", output)[-1]


def answer(live, right=True):
    """Answer every ask that is left."""
    while not live.attempt.closed:
        assert live.submit(live.ask.key.model_answer if right else WRONG).verdict == ("wrong", "right")[right]
    return live


def check_of(study, chapter):
    return CheckSession(study, study.chapter(chapter))


def take_check(study, chapter, misses=0):
    """Finish a check, missing the first try at its first `misses` places."""
    session = check_of(study, chapter)
    while live := session.advance():
        dealt = live.attempt.dealt
        answer(live, right=dealt.retry or dealt.place > misses)
    return session


def standing(study, topic="sums"):
    return study.standing(study.catalog.topics[topic])


def events_of(study):
    return list(study.history.log.in_order())


class Launcher:
    """Each call is a new start of the app on one history. They share a solver, whose start is the slow part."""

    def __init__(self, bank, clock, solver):
        self.bank, self.clock, self.solver, self.studies = bank, clock, solver, []

    def __call__(self, beside=False):
        if not beside:
            self.close()
        study = Study(Catalog([self.bank]), self.clock, Random(len(self.studies)))
        study.solver = self.solver
        self.studies.append(study)
        return study

    def close(self):
        for study in filter(None, self.studies):
            study.history.close()
        self.studies = [None] * len(self.studies)
