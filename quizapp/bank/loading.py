"""Load a template, without validating a file whose very text has been validated before."""

from fractions import Fraction
from functools import lru_cache
from pathlib import Path

from quizapp import cache, places
from quizapp.bank.files.document import read_text, split_document
from quizapp.bank.template import AskTemplate, Template
from quizapp.core.answers.key import Key
from quizapp.core.variants import Variants
from quizapp.solver.wire import Source


def load_template(path: Path) -> Template:
    """The file as it is now. It is parsed again whenever its text differs at all, and otherwise is the same object."""
    return _parsed(path, read_text(path))


@lru_cache(maxsize=32)
def _parsed(path: Path, text: str) -> Template:
    # Importing pydantic takes longer than all the rest of `quizapp grade`, so what it has passed is kept.
    file = places.cache_file("template", path)
    known_text, fields = cache.load(file, (AskTemplate, Source, Variants, Fraction, Key)) or (None, {})
    if known_text == text:
        return Template(path=path, **fields)
    from quizapp.bank.files.template_file import parse_template

    template = parse_template(split_document(path, text))
    cache.save(file, (text, {name: value for name, value in vars(template).items() if name != "path"}))
    return template
