"""A paragraph's tokens as runs of text, each with its roles."""

from collections import Counter
from collections.abc import Iterator, Sequence

from markdown_it.token import Token

from quizapp.text.marks import MARK
from quizapp.text.tags import INLINE

Run = tuple[str, str]
# These are not styles: a run with one of them and no text opens a script, and a run of END closes it.
SCRIPTS, END = ("sup", "sub"), "end"

_ROLES = {"strong": "bold", "em": "italic", "link": "accent", "s": "struck"}


def runs(tokens: Sequence[Token], style: str = "") -> Iterator[Run]:
    """Each stretch of text, and each mark on its own."""
    active = Counter(style.split())
    previous = ""
    for token in tokens:
        is_tag = token.type == "tag"
        role = INLINE.get(token.tag, "") if is_tag else _ROLES.get(token.type.rpartition("_")[0], "")
        step = token.meta["step"] if is_tag else token.nesting
        if role in SCRIPTS:
            yield from [("", role if step > 0 else END)] * abs(step)
        elif role == "struck":
            # Few terminals strike text out, and no screen reader does.
            yield "~~", "muted"
        elif role:
            active[role] = max(0, active[role] + step)
            style = " ".join(role for role, count in active.items() if count)
        elif token.type == "code_inline":
            yield token.content, f"{style} code".strip()
        elif token.type in ("softbreak", "hardbreak"):
            # A <br> at the end of a line is one break.
            if previous != "br" or "step" in token.meta:
                yield " " if token.type == "softbreak" else "\n", style
        elif token.type == "footnote_ref":
            yield f"[{token.meta['label']}]", "muted"
        else:
            yield from ((part, style) for part in MARK.split(token.content) if part)
        if token.type != "text" or token.content.strip():
            previous = "br" if token.type == "hardbreak" and "step" in token.meta else ""
