"""Saving a note, and making a template of one. Neither ever writes over a file."""

import json
import os
import re
from itertools import count
from pathlib import Path
from typing import NamedTuple

from quizapp import places
from quizapp.bank.files.document import MOST_BYTES
from quizapp.bank.notes.card import load_note
from quizapp.bank.notes.outline import is_note, slug_of
from quizapp.core.course import Entry
from quizapp.core.errors import QuizError
from quizapp.core.numbers import rational
from quizapp.text.attachments import link_text
from quizapp.text.lines import inert
from quizapp.text.placeholders import LONGEST
from quizapp.text.verbatim import blanked

# Names that a bank, or Windows, reads as something else.
_RESERVED = re.compile(r"|lesson|topic|readme|con|prn|aux|nul|com\d|lpt\d")
_TEMPLATE = """# {title}

Made from a note, whose place and history it takes once it works. To draw new numbers, list them under `vary`, write
each in the text as its name in double square brackets, and give `answer` as a formula in those names.

```toml
id = "{id}"  # History is kept under this id, so leave it as it is.
level = 2
tags = {tags}
# vary.n = [4, 6, 8]

[[ask]]
prompt = "What is the answer?"
{answer}
# check = "the same answer, reached another way"
```

## Question

{question}

## Solution

{solution}
"""


class Draft(NamedTuple):
    question: str = ""
    answer: str = ""
    tags: tuple[str, ...] = ()


def save_note(draft: Draft) -> Path:
    question, answer = (_clean(text) for text in (draft.question, draft.answer))
    if not question:
        raise QuizError("A note needs a question.")
    tags = dict.fromkeys(filter(None, (slug_of(tag) for each in draft.tags for tag in re.split("[,#]", each))))
    text = f"---\ntags: [{', '.join(tags)}]\n---\n\n" * bool(tags) + f"{question}\n"
    text += f"\n## Answer\n\n{answer}\n" * bool(answer)
    if len(text) > LONGEST or len(text.encode()) > MOST_BYTES:
        raise QuizError(f"A note holds up to {LONGEST:,} characters and {MOST_BYTES // 1024} KB. Split this one.")
    if not is_note(text):
        raise QuizError("That would be read as a template, since it has a toml block. Mark the block as text instead.")
    return _create(places.user_bank() / "notes", slug_of(question.partition("\n")[0]), text)


def _clean(text: str) -> str:
    return inert(text.encode(errors="replace").decode()).strip()


def _create(folder: Path, name: str, text: str) -> Path:
    name = f"note-{name}".strip("-") if _RESERVED.fullmatch(name) else name
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for number in count(1):
            path = folder / f"{name}{f'--{number}' * (number > 1)}.md"
            try:
                file = path.open("x", encoding="utf-8")
            except FileExistsError:
                continue
            try:
                with file:
                    file.write(text)
                    file.flush()
                    os.fsync(file.fileno())
            except OSError:
                path.unlink()
                raise
            break
    except OSError as error:
        raise QuizError(f"Nothing could be saved in {folder}: {error.strerror}.") from None
    return path


def write_template(note: Entry) -> Path:
    """A new file with the note's id. Where the note states no number, `answer` is left to fill in."""
    card = load_note(Path(note.path))
    answer = '# Fill this in with a number or a formula, and take off the #:\n# answer = ""'
    if key := card.key:
        value = repr(key.answer) if isinstance(key.answer, float) else rational(key.answer)
        answer = f'answer = "{value}"' + f'\nunit = "{key.unit}"' * bool(key.unit)
    question = re.sub(rf"\A\s*# +{re.escape(card.title)} *\n", "", card.question[0].source).strip()
    text = _TEMPLATE.format(
        title=card.title,
        id=note.id,
        tags=json.dumps(list(note.tags), ensure_ascii=False),
        answer=answer,
        question=_as_template_text(question or card.title),
        solution=_as_template_text("\n\n".join(card.answers)) or "The working is still to be written.",
    )
    return _create(places.user_bank(), slug_of(card.title), text)


def _as_template_text(text: str) -> str:
    """In a template [[...]] is a placeholder, and a heading of the first two levels starts a section."""
    edits = re.finditer(r"^ {0,3}#{1,2}(?= )|(?<![\w\]\\])(!?)\[\[([^][\n]+)\]\]|(?<!\\)\[\[", blanked(text), re.M)
    for found in reversed(list(edits)):
        if found[2]:
            plain = f"![](<{found[2].partition('|')[0]}>)" if found[1] else link_text(found[2])
        else:
            plain = "\\[[" if found[0] == "[[" else "###"
        text = text[: found.start()] + plain + text[found.end() :]
    return text
