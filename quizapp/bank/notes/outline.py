"""Telling a note from a template, and what the index keeps of one. A vault has thousands, so nothing here parses."""

import re
import unicodedata
import zlib
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from quizapp.bank.files.document import MOST_BYTES
from quizapp.bank.words import words_in
from quizapp.core.course import Entry
from quizapp.text.lines import inert

_LONGEST_TITLE = 100
_TOML = re.compile(r"^[ \t>]*(?:`{3,}|~{3,}) *toml\b", re.M | re.I)
_SECTION = re.compile(r"^ {0,3}## +(\S*)", re.M)
_ID = r"""^ *id *= *["'“]"""
_SIGNS_OF_A_TEMPLATE = (
    (r"^ *\[\[?ask\]\]? *(?:#.*)?$", r"^ *(?:prompt|answer) *="),
    (_ID, r"^ *(?:prompt *=|vary\b.*=|\[vary\])"),
    (rf"^ *[`~']{{2,}} *(?:t[a-z]{{1,4}}|ya?ml|ini)? *\n{_ID}", r"^#+ *[Qq]uestion"),
)
_FRONT_MATTER = re.compile(r"---[ \t]*\n((?:[\w\"' -]+:.*\n)(?:.*\n)*?)?---[ \t]*(?:\n|\Z)")
# As Logseq and Dataview write them.
_PROPERTIES = re.compile(
    r"((?:(?:tags?|title|alias|aliases|up|parent|related|source|type|status|date|created)::.*\n)+)"
)
_TITLE, _TAGS = (re.compile(rf"^{name} *::?(.*(?:\n *- .*)*)", re.M | re.I) for name in ("title", "tags?"))
_HEADING = re.compile(r"\s*+(?:# +(.+)|(.+)\n={3,} *\n)")
_HASHTAG = re.compile(r"#(?<!\S#)([^\W\d_][\w/-]*)")
_COLOUR_CODE = re.compile(r"\x1b\[[\d;]*m")
_CODE = re.compile(r"```.*?```|`[^`\n]*`", re.S)
_PERHAPS_ANSWERED = re.compile(r"answer|solution|<details|\]-|\na:|\n\?\n")


class Head(NamedTuple):
    """`title` is that of the front matter or of an opening heading, and `body` is all below the front matter."""

    title: str
    tags: list[str]
    body: str


def is_note(text: str) -> bool:
    """Not if it has a template's block, or what is left of one. Further down, toml may be a note's own example."""
    if "=" not in text and "toml" not in text.lower():
        return True
    if block := _TOML.search(text):
        sections = list(_SECTION.finditer(text))
        if not sections or block.start() < sections[0].start() or any(it[1] == "Question" for it in sections):
            return False
    if "ask]" not in text and "id =" not in text and "id=" not in text:
        return True
    return not any(all(re.search(sign, text, re.M) for sign in signs) for signs in _SIGNS_OF_A_TEMPLATE)


def holds_a_note(path: str | Path) -> bool:
    """Even if it is too large, or in another encoding, so that such a note is not taken for a broken template."""
    with suppress(OSError):
        if Path(path).is_file():
            with Path(path).open(encoding="utf-8-sig", errors="ignore") as file:
                return is_note(file.read(MOST_BYTES).replace("\0", ""))
    return False


def head_of(text: str) -> Head:
    text = _COLOUR_CODE.sub("", text)
    front = _FRONT_MATTER.match(text) or _PROPERTIES.match(text)
    fields, body = (front[1] or "", text[front.end() :]) if front else ("", text)
    title, tags = (_TITLE.search(fields), _TAGS.search(fields)) if fields else (None, None)
    heading = _HEADING.match(body)
    listed = re.split(r"\n *- |," if re.search(r"[,\[\n]", tags[1]) else " ", tags[1]) if tags else []
    inline = _HASHTAG.findall(_CODE.sub("", body)) if _HASHTAG.search(body) else []
    return Head(
        title[1].strip().strip("\"'") if title else (heading[1] or heading[2]).strip(" #*") if heading else "",
        [tag for each in (*listed, *inline) if (tag := inert(each).strip(" []\"'#"))],
        "" if "excalidraw-plugin" in fields else body,
    )


def slug_of(text: str) -> str:
    """Whole words, short enough for a file's name on any system."""
    slug = "-".join(re.findall(r"[^\W_]+", text[:200].lower()))
    return slug if len(slug) <= 50 else slug[:51].rpartition("-")[0] or slug[:50]


def title_of(path: Path, head: Head) -> str:
    """A file that is named after its first words, as a jotted one is, has those for its title."""
    first = head.body.lstrip().partition("\n")[0].lstrip("# ")
    is_named_so = len(first) > len(path.stem) - 4 and slug_of(first) == re.sub(r"--\d+$", "", path.stem)
    title = head.title or (first if is_named_so else path.stem.encode(errors="replace").decode())
    title = " ".join(re.sub(r"</?(?:br|[biu]|em|strong)>", " ", inert(title)).split())
    return title if len(title) <= _LONGEST_TITLE else f"{title[: _LONGEST_TITLE - 1]}…"


def note_entry(path: Path, text: str, root: Path | None = None) -> Entry:
    """Its id follows its place within the bank, and its folders there are tags."""
    head = head_of(text)
    place = str(path).removeprefix(str(root or path.parent)).replace("\\", "/").strip("/")
    # macOS can store an accent apart from its letter, and an id must be the same everywhere.
    place = unicodedata.normalize("NFC", place)
    name = "-".join(re.findall("[a-z0-9]+", place.rpartition("/")[2].lower())[:-1][:4])[:30].strip("-")
    name = "-".join(filter(None, ("note", name, f"{_checksum(place):08x}")))
    tags = tuple(dict.fromkeys((*head.tags, *(each for each in place.split("/")[:-1] if each != "notes"))))
    lowered = head.body.lower()
    # Most of a long note is repeats, and splitting drops those faster than a pattern can.
    distinct = " ".join(dict.fromkeys(lowered.split()))
    words = " ".join(dict.fromkeys(re.findall(r"\w+", distinct) if distinct.isascii() else words_in(distinct)))
    sides = 0 if not lowered.strip() else 2 if _PERHAPS_ANSWERED.search(lowered) else 1
    fingerprint = f"{_checksum(head.body.strip()):08x}"
    return Entry(str(path), name, 1, title_of(path, head), 0, False, words, False, tags, sides, fingerprint)


def _checksum(text: str) -> int:
    return zlib.crc32(text.encode(errors="replace"))
