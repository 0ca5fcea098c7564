"""Words that read badly on some draw, or that give an answer away."""

import re
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import combinations

from quizapp.bank.filling import expressions_in
from quizapp.bank.problems import Problem
from quizapp.bank.question import Question, Results
from quizapp.bank.template import Template
from quizapp.core.answers.number import NumberKey
from quizapp.core.numbers import show
from quizapp.core.values import Table, Value, describe
from quizapp.solver.wire import Source
from quizapp.text.placeholders import locate

_PLURAL = re.compile(
    r"\** ((?:more |other )?(?:balls|cards|chips|coins|days|dice|draws|faces|flips|games|heads|hours|items|lots|"
    r"marbles|minutes|months|pairs|paths|people|pieces|places|players|points|rolls|rounds|seats|shares|steps|tails|throws|"
    r"tickets|tosses|trades|trials|turns|ways|weeks|years))\b"
)
_SAID_WITH_AN = re.compile(r"8|1[18](?:,\d{3})*(?![\d,])")
_LOOSE_EXACT = re.compile(r"\b(exactly (what|how|which)|(what|how|which) exactly|(the|an|your) exact)\b", re.IGNORECASE)
_FEWEST_TO_JUDGE = 4


def _slip(before: str, value: Value, shown: str, after: str) -> str | None:
    word = before[:-1].rpartition(" ")[2].lower() if before.endswith(" ") else ""
    if isinstance(value, Table) and len(value.rows) < 2:
        return "this table has fewer than two rows"
    if isinstance(value, bool) or not isinstance(value, int | Fraction | float):
        return None
    if shown == "1" and (noun := _PLURAL.match(after)) and word not in ("or", "to", "and", "in", "of", "×", "−", "+"):
        return f"this reads `1 {noun[1]}`; use plural()"
    if word in ("a", "an") and shown[0].isdigit() and (word == "an") != bool(_SAID_WITH_AN.match(shown)):
        return f"this reads `{word} {shown}`"
    if word == "all" and shown in ("0", "1", "2") and after.startswith(" "):
        return f"this reads `all {shown}`"
    return None


def on_this_draw(template: Template, results: Results) -> Iterator[tuple[int, str]]:
    for text in template.texts:
        for found, source in zip(locate(text.text), expressions_in(text), strict=True):
            value = results[source]
            shown = show(value, found.placeholder.spec) if isinstance(value, int | Fraction | float) else ""
            before = text.text[max(0, found.start - 12) : found.start].replace("\n", " ")
            if slip := _slip(before, value, shown, text.text[found.end : found.end + 20].replace("\n", " ")):
                yield source.line, f"{slip}; reword it, or `avoid` these values"


def in_prompts(template: Template) -> Iterator[Problem]:
    for ask in template.asks:
        if isinstance(ask.key, NumberKey) and not ask.key.exact and (found := _LOOSE_EXACT.search(ask.prompt.text)):
            message = f"`{found[0]}` promises that only the very number will do, but 1% off passes; reword it"
            yield Problem(template.path, ask.prompt.line, message, warning=True)


def giveaways(template: Template, draws: Sequence[tuple[Question, Results]]) -> Iterator[Problem]:
    """A placeholder that holds an answer on most draws does not do so by chance."""
    for at, ask in enumerate(template.asks):
        keys = [question.asks[at].key for question, _ in draws]
        if not isinstance(ask.key, NumberKey) or len({key.answer for key in keys}) < _FEWEST_TO_JUDGE:
            continue
        texts: list[Source] = [template.question, *(each.prompt for each in template.asks)]
        # A review shows the main ask's working before it offers the follow-ups.
        if at > template.main and ask.working.text:
            texts += [template.solution, *(each.working for each in template.asks[: template.main + 1])]
        for source in expressions_in(*texts):
            shown = (results[source] for _, results in draws)
            hits = sum(
                isinstance(v, int | Fraction | float) and key.accepts(v) for key, v in zip(keys, shown, strict=True)
            )
            if 2 * hits > len(draws):
                message = f"[[{source.text}]] shows the answer to ask {at + 1} on most draws"
                yield Problem(template.path, source.line, message, warning=True)


def echoes(template: Template, questions: Sequence[Question]) -> Iterator[Problem]:
    """A draw on which an ask can be passed by repeating an earlier answer. If every draw is one, that is the point."""
    for (before, earlier), (at, ask) in combinations(enumerate(template.asks), 2):
        if isinstance(earlier.key, NumberKey) and isinstance(ask.key, NumberKey) and earlier.key.unit == ask.key.unit:
            ties = [each for each in questions if each.asks[at].key.accepts(each.asks[before].key.answer)]
            message = f"the answer to ask {before + 1} would pass here too; rule these values out with `avoid`"
            for question in ties if len(ties) < len(questions) else ():
                yield Problem(template.path, ask.answer.line, message, warning=True, values=describe(question.values))
