"""Parting a note into its question and its answers."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from quizapp.text.folded import split_folded
from quizapp.text.folds import opening_tag
from quizapp.text.verbatim import blanked

_LONGEST_QUESTION_LINES = 80
_WORD = (
    r"(?:(?:the|my|our|final|short|correct|detailed|full|model|official|step-by-step) )*(answer|solution|ans|soln?)s?"
)
_NUMBERED = r"(?: ?#?\d+[a-z]?| \(.{1,30}\)| [ivx]+\b)?"
_HEADING = re.compile(r" {0,3}(#{1,6}) +(.*)|<h([1-6])[^>]*>(.*)")
_ANSWER_HEADING = re.compile(
    rf"[\W\d_]*{_WORD}{_NUMBERED}[*_]*(?:[\W_]*$| *[:.–—-][*_ ]*(.*)| (?:to|for|and|with|using|by|via|in|key|&) .*)",
    re.I,
)
_MARGIN = r"[ >]*(?:[-*+] +)?[^\w\s$`|\[(<\"'*]{0,2} ?(?:[*_]{1,3}|<(?:b|strong|u)>)?"
_SHUT = r"(?:[*_]{1,3}|</(?:b|strong|u)>)"
_ANSWER_LABEL = re.compile(rf"{_MARGIN}{_WORD}{_NUMBERED}(?:{_SHUT}? ?[:：]{_SHUT}?|\.?{_SHUT}\.?| *$|\. )(.*)", re.I)
_LETTER_LABEL = re.compile(rf"{_MARGIN}(A)\d*{_SHUT}?[:：]{_SHUT}?(.*)")
_CALLOUT = re.compile(r"[ >]*> *\[!(answer|solution)\]\+?(.*)", re.I)
_ASKING = re.compile(rf"(?:#+ +)?{_MARGIN}(?:Q ?\d*[*_]*[:.：)]|Q\d|(?i:question|problem|exercise|example|puzzle)\b)")
_NUMBERED_ITEM = re.compile(r"[*_]*\d+[.)] ")
_BREAK = re.compile(r"(?:-{3,}|\*{3,}|_{3,}) *$")
_FOLDED_CALLOUT = re.compile(
    r"^(> *\[![\w-]+\])-(?=.*\n(?:>(?! *\[!).*\n)*?> *> *\[!(?:answer|solution)\]-)", re.M | re.I
)


class Answer(NamedTuple):
    """A `brief` one was called the answer, so it may open with the result. A solution opens with its first step."""

    text: str
    brief: bool


class _Marker(NamedTuple):
    line: int
    word: str
    rest: str


def with_answers_folded(body: str, tags: Iterable[str]) -> str:
    """A fold with its answer folded inside it is a question. Obsidian's flashcards are parted by a lone ? or by ::."""
    body = _FOLDED_CALLOUT.sub(r"\1", body)
    if "<!--SR:" not in body and not any(tag.startswith(("flashcard", "card")) for tag in tags):
        return body
    lines: list[str] = []
    is_open = False
    for line, seen in zip([*body.split("\n"), ""], [*blanked(body).split("\n"), ""], strict=True):
        if is_open and not line.strip():
            lines, is_open = [*lines, "</details>", ""], False
        elif not is_open and seen.strip() in ("?", "??"):
            lines, is_open = [*lines, "", opening_tag("Answer")], True
        elif not is_open and (parted := re.search(r":{2,3}(?= *\S)", seen)):
            lines.append(f"{line[: parted.start()]} → <spoiler>{line[parted.end() :].strip()}</spoiler><br>")
        else:
            lines.append(line)
    return "\n".join(lines)


def split_sides(body: str) -> tuple[str, list[Answer]]:
    """The note without its answers, and each of those. A note may hold many questions, each with its own."""
    lines = body.split("\n")
    visible = _outside_folds(body, lines)
    markers = [marker for at in range(len(lines)) if (marker := _marker(visible, lines, at))]
    asked, answers, start = lines[: markers[0].line] if markers else lines, [], 0
    for marker, following in zip(markers, [*markers[1:], None], strict=False):
        end = _next_question(visible, start, marker.line, following.line) if following else len(lines)
        text = "\n".join([marker.rest, *lines[marker.line + 1 : end]]).strip()
        text = re.sub(r"\A[-=]{3,} *\n\s*", "", text)
        answers.append(Answer(text, marker.word.lower().startswith("a")))
        if following and end < following.line:
            asked, start = [*asked, "", *lines[end : following.line]], end
    question = re.sub(r"\n\n(?:---+|\*\*\*+)$", "", "\n".join(asked).rstrip()).strip("\n")
    folds = [fold for fold in split_folded(question)[1] if not re.search(r"hint|contents", fold.title, re.I)]
    answers += (Answer(fold.text, bool(re.search(r"answer|spoiler|^$", fold.title, re.I))) for fold in folds)
    return question, [answer for answer in answers if answer.text]


def _outside_folds(body: str, lines: list[str]) -> list[str]:
    """The lines, with those in code, comments or a fold made blank, since what is folded is hidden already."""
    seen = blanked(body).split("\n")
    shown, folds = split_folded(body)
    if not folds:
        return seen
    depth, kept = 0, {line.strip() for line in shown.split("\n")}
    for at, line in enumerate(seen):
        opened = len(re.findall("<details(?! open)", line))
        if depth or opened or (lines[at].strip() not in kept and not _HEADING.match(line)):
            seen[at] = "\0" * bool(line)
        depth = max(0, depth + opened - line.count("</details"))
    return seen


def _marker(visible: list[str], lines: list[str], at: int) -> _Marker | None:
    line = visible[at]
    if heading := _HEADING.match(line):
        is_title = heading[1] == "#" and not any(each.strip() for each in lines[:at])
        words = re.sub(r"</?\w+>", "", lines[at][heading.start(2 if heading[1] else 4) :])
        found = None if is_title and len(words.split()) > 1 else _ANSWER_HEADING.fullmatch(words)
        return _Marker(at, found[1], found[2] or "") if found else None
    found = _ANSWER_LABEL.fullmatch(line) or _CALLOUT.fullmatch(line)
    if not found and (found := _LETTER_LABEL.fullmatch(line)):
        # Otherwise A is an option, an event or a player.
        is_listed = any(re.match(rf"{_MARGIN}B\b", each) for each in visible[at + 1 : at + 3])
        found = None if is_listed or not _follows_a_q(visible, at) else found
    if not found or (line.strip().rstrip(".") == found[1] and found[1].islower()):
        return None
    return _Marker(at, found[1], lines[at][found.start(2) :])


def _follows_a_q(lines: list[str], at: int) -> bool:
    return any(re.search(r"\bQ ?\d*\W", line[:12]) for line in lines[max(0, at - _LONGEST_QUESTION_LINES) : at])


def _level(line: str) -> int:
    heading = _HEADING.match(line)
    return 0 if not heading else len(heading[1]) if heading[1] else int(heading[3])


def _next_question(lines: list[str], start: int, answer: int, following: int) -> int:
    """Where the answer on one line ends, given that there is another further down. It may be to the same question."""
    between, start = range(answer + 1, following), max(start, answer - _LONGEST_QUESTION_LINES)
    own = _level(lines[answer]) or 7
    above = next((level for at in reversed(range(start, answer)) if (level := _level(lines[at]))), 0)
    has_own_heading = start > 0 or sum(bool(_level(line)) for line in lines[:answer]) > 1 or above > 1
    for at in between:
        level = _level(lines[at])
        is_beside = level and level < own and level <= above and has_own_heading
        if is_beside or _ASKING.match(lines[at]):
            return at
    if any(_NUMBERED_ITEM.match(line) for line in lines[start:answer]) and own == 7:
        numbered = [at for at in between if _NUMBERED_ITEM.match(lines[at])]
        if numbered:
            return numbered[-1]
    # With no heading or number to go by, a question is the paragraph just before an answer of the same form.
    before = [at for at in between if lines[at].strip() and not _BREAK.match(lines[at])]
    is_alike = lines[answer].strip()[:7] == lines[following].strip()[:7]
    if before and is_alike and (own == 7 or "?" in lines[before[-1]]):
        gaps = [at for at in range(answer + 1, before[-1]) if not lines[at].strip()]
        return gaps[-1] + 1 if gaps else following
    return following
