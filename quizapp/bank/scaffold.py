"""Write a working template or market for someone to edit."""

import os
import re
import secrets
from pathlib import Path

from quizapp import places
from quizapp.bank.index import kind_of
from quizapp.core.errors import QuizError


def write_starter(name: str) -> Path:
    """A bare name goes into the user's own bank, and a name with a folder or `.md` where it says."""
    has_ending = name.lower().endswith(".md")
    is_bare = not has_ending and not any(mark in name for mark in (os.sep, "/"))
    path = places.as_path(name if has_ending else f"{name}.md")
    path = places.user_bank() / path if is_bare else path.absolute()
    is_market = kind_of(path.name) == "market"
    words = re.findall(r"[^\W_]+", Path(path.stem).stem if is_market else path.stem)
    if not words or path.name.startswith((".", "~", "#")):
        raise QuizError("Give the question a name that starts with a letter, such as `quizapp new first-ace`.")
    if kind_of(path.name) not in ("template", "market") or path.name.lower() == "readme.md":
        raise QuizError(f"A file called {path.name} is not read as a template. Choose another name.")
    slug = "-".join(words).lower().removeprefix("my-")[:60]
    text = Path(__file__).with_name("starter-market.md" if is_market else "starter.md").read_text(encoding="utf-8")
    text = text.replace('"ID"'.ljust(20), f'"my-{slug}-{secrets.token_hex(3)}" ', 1)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text.replace("TITLE", " ".join(words).capitalize(), 1))
    except FileExistsError as error:
        raise QuizError(f"{error.filename} already exists, and was left as it is.") from None
    return path
