"""The bank, as text and as JSON."""

from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from quizapp.bank.catalog import OWN_TOPIC, Catalog
from quizapp.bank.problems import FileError
from quizapp.core.course import Chapter, Entry, Topic
from quizapp.core.errors import QuizError
from quizapp.solver.client import Solver
from quizapp.study.notes import ALL_NOTES


def _with_notes(catalog: Catalog) -> tuple[list[Topic], dict[Chapter, list[Entry]]]:
    """A note is listed in the chapter whose folder it shares, and otherwise in one that is there only for listing."""
    loose, topics = Chapter(*ALL_NOTES, OWN_TOPIC[0]), dict(catalog.topics)
    files = ((entry, each) for each in catalog.course_order() for entry in (*each.templates, each.lesson))
    folders = {Path(entry.path).parent: chapter for entry, chapter in files if entry} if catalog.notes else {}
    notes: dict[Chapter, list[Entry]] = {}
    for note in catalog.notes.values():
        notes.setdefault(folders.get(Path(note.path).parent, loose), []).append(note)
    if loose in notes:
        own = topics.get(loose.topic) or Topic(*OWN_TOPIC)
        topics[own.id] = replace(own, chapters=[*own.chapters, loose])
    return list(topics.values()), notes


def print_bank(catalog: Catalog) -> None:
    topics, notes = _with_notes(catalog)
    for topic in topics:
        click.echo(f"{topic.title}  [{topic.id}]")
        for chapter in topic.chapters:
            click.echo(f"  {chapter.title}  [{chapter.id}]")
            for entry in (*chapter.templates, *chapter.labs, *notes.get(chapter, ())):
                click.echo(f"    {_row(entry, catalog)}")
    if catalog.markets:
        click.echo("Markets to make, with `quizapp trade ID`")
        for entry in catalog.markets.values():
            click.echo(f"    {_row(entry, catalog)}")


def _row(thing: Chapter | Entry, catalog: Catalog) -> str:
    kind = "chapter" if isinstance(thing, Chapter) else f"level {thing.level}" if thing.level else "lab"
    kind = "note" if isinstance(thing, Entry) and thing.is_note else kind
    return f"{thing.id:<28} {'market' if catalog.is_market(thing) else kind:<7}  {thing.title}"


def print_matches(catalog: Catalog, query: str) -> None:
    matches = catalog.search.find(query)
    if not matches:
        nearest = "".join(f"\n{_row(thing, catalog)}" for thing in catalog.search.nearest(query))
        raise QuizError(f"Nothing matches `{query[:100]}`.{nearest and ' The nearest titles are:'}{nearest}")
    for thing in matches:
        click.echo(_row(thing, catalog))


def bank_json(catalog: Catalog) -> dict[str, Any]:
    from quizapp.bank.drawing import count_variants
    from quizapp.bank.loading import load_template

    def template_json(entry: Entry) -> dict[str, Any]:
        try:
            variants = count_variants(load_template(Path(entry.path)), solver)
        except FileError as error:
            catalog.problems += error.problems
            variants = 0
        return {**named(entry), "level": entry.level, "variants": variants, "checked": entry.checked}

    def named(entry: Entry) -> dict[str, Any]:
        return {"id": entry.id, "title": entry.title, "path": entry.path}

    def chapter_json(chapter: Chapter) -> dict[str, Any]:
        return {
            "id": chapter.id,
            "title": chapter.title,
            "lesson": chapter.lesson is not None,
            "labs": list(map(named, chapter.labs)),
            "notes": [{**named(note), "tags": note.tags} for note in notes.get(chapter, ())],
            "templates": list(map(template_json, chapter.templates)),
        }

    listed, notes = _with_notes(catalog)
    with Solver() as solver:
        topics = [
            {"id": topic.id, "title": topic.title, "chapters": list(map(chapter_json, topic.chapters))}
            for topic in listed
        ]
    markets = [{**named(entry), "level": entry.level} for entry in catalog.markets.values()]
    return {"topics": topics, "markets": markets, "problems": list(map(str, catalog.problems))}
