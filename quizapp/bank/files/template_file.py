"""Validate a template's file."""

import re

from quizapp.bank.files.document import Document, Section, between, list_items, require_title_and_settings
from quizapp.bank.files.schema import MOST_COMBINATIONS, AskKeys, TemplateKeys
from quizapp.bank.files.toml_block import TomlBlock
from quizapp.bank.filling import refuse_bad_placeholders
from quizapp.bank.problems import FileError, Problem, nearest
from quizapp.bank.template import AskTemplate, Template
from quizapp.core.variants import Variants
from quizapp.solver.wire import Source

_ASK_HEADING = re.compile(r" {0,3}### +ask +([1-9]\d?):?", re.IGNORECASE)


def parse_template(document: Document) -> Template:
    path = document.path
    require_title_and_settings(document)
    settings = TomlBlock(document)
    sections, problems = _sections(document)
    try:
        keys = settings.read(TemplateKeys)
    except FileError as error:
        raise FileError(*error.problems, *problems) from None
    variants = Variants(keys.id, keys.vary)
    if problems := [*_conflicts(keys, variants, settings), *problems]:
        raise FileError(*problems)
    count = len(keys.ask)
    hints = _by_ask(sections.get("hint", Source("", 1)), count)
    workings = _by_ask(sections["solution"], count)
    asks = tuple(_ask(ask, settings, at, hints[at + 1], workings[at + 1]) for at, ask in enumerate(keys.ask))
    template = Template(
        path=path,
        id=keys.id,
        id_line=settings.line("id"),
        title=document.title,
        level=keys.level,
        tags=tuple(keys.tags),
        variants=variants,
        require=settings.optional(keys.require, "require"),
        avoid=settings.optional(keys.avoid, "avoid"),
        taught=tuple(taught for taught in keys.taught if taught),
        taught_line=settings.line("taught"),
        code=document.code,
        asks=asks,
        main=min(range(count), key=lambda at: (not keys.ask[at].main, asks[at].key.precedence)),
        question=sections["question"],
        hints=list_items(hints[0]),
        solution=workings[0],
    )
    refuse_bad_placeholders(path, template.texts)
    return template


def _ask(keys: AskKeys, settings: TomlBlock, number: int, hints: Source, working: Source) -> AskTemplate:
    place = ("ask", number)
    return AskTemplate(
        prompt=settings.source(keys.prompt, *place, "prompt"),
        answer=settings.source(keys.answer, *place, "answer"),
        check=settings.optional(keys.check, *place, "check"),
        simulate=settings.optional(keys.simulate, *place, "simulate"),
        key=keys.blank_key(),
        outcome=keys.outcome,
        hints=list_items(hints),
        working=working,
        labels={key: settings.source(text, *place, "choices", key) for key, text in (keys.choices or {}).items()},
        traps=tuple(
            (
                settings.source(trap.answer, *place, "traps", index, "answer"),
                settings.source(trap.message, *place, "traps", index, "message"),
            )
            for index, trap in enumerate(keys.traps)
        ),
    )


def _by_ask(body: Source, asks: int) -> list[Source]:
    """A section's text for the whole question, and then that under each `### Ask N`."""
    lines = body.text.split("\n")
    starts = {0: -1}
    for at, line in enumerate(lines):
        if (found := _ASK_HEADING.fullmatch(line)) and int(found[1]) <= asks:
            starts.setdefault(int(found[1]), at)
    ends = dict(zip(starts, [*list(starts.values())[1:], len(lines)], strict=True))
    parts = (between(lines, starts.get(number, 0) + 1, ends.get(number, 0)) for number in range(asks + 1))
    return [part._replace(line=part.line + body.line - 1) for part in parts]


def _conflicts(keys: TemplateKeys, variants: Variants, settings: TomlBlock) -> list[Problem]:
    found = []
    if variants.size > MOST_COMBINATIONS:
        found.append((settings.line("vary"), f"`vary` has more than the limit of {MOST_COMBINATIONS:.0e} combinations"))
    for number in [number for number, ask in enumerate(keys.ask) if ask.main][1:]:
        found.append((settings.line("ask", number, "main"), "only one ask can be `main`"))
    for number, ask in enumerate(keys.ask):
        for name in (ask.formula or {}).keys() & keys.vary.keys():
            message = f"`{name}` is drawn by `vary`, so it cannot also be left open in a formula; rename one of them"
            found.append((settings.line("ask", number, "formula"), message))
    for name in {name for taught in keys.taught for name in taught} - keys.vary.keys():
        found.append((settings.line("taught"), f"`taught` sets `{name}`, not in `vary`; {nearest(name, keys.vary)}"))
    return [Problem(settings.path, line, message) for line, message in found]


def _sections(document: Document) -> tuple[dict[str, Source], list[Problem]]:
    bodies: dict[str, Source] = {}
    found: list[tuple[int, str]] = []
    last = ""
    for section in document.sections:
        if section.name in bodies:
            found.append((section.line, f"this is a second `## {section.heading}`; a file holds one template"))
        elif section.name in ("question", "hint", "solution"):
            bodies[last := section.name] = section.body
        elif last == "solution":
            bodies[last] = _continued(bodies[last], section)
        else:
            fix = nearest(section.heading, ["question", "hints", "solution"])
            found.append((section.line, f"unknown section `## {section.heading}`; {fix}"))
    for name in ("question", "solution"):
        if name not in bodies:
            found.append((1, f"there is no `## {name.title()}` section"))
        elif not bodies[name].text:
            found.append((bodies[name].line - 1, f"the `## {name.title()}` section is empty"))
    return bodies, [Problem(document.path, line, message) for line, message in found]


def _continued(body: Source, section: Section) -> Source:
    """The solution with a further section joined on, every line keeping its number."""
    if not body.text:
        body = Source("", section.line)
    gap = "\n" * (section.line - body.line - body.text.count("\n"))
    below = "\n" * (section.body.line - section.line)
    return Source(f"{body.text}{gap}### {section.heading}{below}{section.body.text}", body.line)
