"""Check files with the real loader, on every core."""

import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from multiprocessing.pool import ThreadPool
from pathlib import Path

from quizapp import cache, places
from quizapp.bank.catalog import Catalog, duplicate
from quizapp.bank.files.document import read_text
from quizapp.bank.files.folders import read_folder
from quizapp.bank.index import kind_at, kind_of, read_entry
from quizapp.bank.lab import load_lab
from quizapp.bank.lesson import load_lesson
from quizapp.bank.loading import load_template
from quizapp.bank.problems import FileError, Problem
from quizapp.bank.verify import proofs
from quizapp.bank.verify.lab import lab_problems, verifications_of
from quizapp.bank.verify.market import market_problems
from quizapp.bank.verify.note import note_problems
from quizapp.bank.verify.template import TemplateVerifier
from quizapp.core.course import Entry
from quizapp.core.errors import QuizError
from quizapp.solver.client import CannotStart, Solver

_EXAMPLES = 3


@dataclass
class Report:
    path: Path
    kind: str
    problems: list[Problem] = field(default_factory=list)
    variants: int = 0
    sampled: bool = False
    unchecked: list[int] = field(default_factory=list)


def verify_file(path: Path, solver: Solver) -> Report:
    report = Report(path, kind_at(path))
    found: list[Problem] = []
    try:
        for problem in _problems(report, solver):
            found.append(problem)  # One at a time, to keep those found before a fault ends the check.
    except FileError as error:
        found += error.problems
    except CannotStart:
        raise
    except QuizError as error:
        found.append(Problem(path, 1, str(error)))
    report.problems = _condensed(found)
    return report


def _problems(report: Report, solver: Solver) -> Iterator[Problem]:
    path = report.path
    if report.kind == "template":
        check = TemplateVerifier(load_template(path), solver)
        report.unchecked = [ask.answer.line for ask in check.template.asks if ask.check is None]
        try:
            yield from check.problems()
        finally:
            report.variants, report.sampled = check.variants, check.sampled
    elif report.kind == "lab":
        lab = load_lab(path)
        report.unchecked = [] if verifications_of(lab) else [lab.id_line]
        yield from lab_problems(lab, solver)
    elif report.kind == "note":
        yield from note_problems(path)
    elif report.kind == "market":
        yield from market_problems(path, solver)
    else:
        for part, prose in load_lesson(path).solve(solver):
            if part.kind != "lab":
                yield from proofs.undrawable(path, part.source, prose)
            elif not (path.parent / part.source.text).is_file():
                yield Problem(path, part.source.line, f"there is no lab `{part.source.text}` beside this lesson")


def _condensed(problems: Iterable[Problem]) -> list[Problem]:
    """In line order, with one fault that recurs on many variants told a few times and then counted."""
    kinds: dict[tuple[int, str], list[Problem]] = {}
    for problem in dict.fromkeys(problems):
        wording = "".join(filter(str.isalpha, problem.message)) if problem.values else problem.message
        kinds.setdefault((problem.line, wording), []).append(problem)
    condensed = []
    for _, alike in sorted(kinds.items()):
        condensed += alike[:_EXAMPLES]
        if len(alike) > _EXAMPLES:
            condensed[-1] = condensed[-1]._replace(values=f"{condensed[-1].values}; and {len(alike) - _EXAMPLES} more")
    return condensed


def verify_files(paths: Sequence[Path]) -> Iterator[Report]:
    """Each file's report, in order. The work is in the solvers' processes, so threads are enough to fill the cores."""
    with ThreadPool() as pool:
        yield from pool.imap(_check_alone, paths)


def _check_alone(path: Path) -> Report:
    """A file that passed is not proved again while its text, the files beside it and our code are all unchanged."""
    if kind_at(path) == "note":
        return verify_file(path, Solver())
    memo, basis = places.cache_file("verified", path), _basis(path)
    known_basis, fields = cache.load(memo) or (None, ())
    if basis and known_basis == basis:
        return Report(path, kind_of(path.name), [], *fields)
    with Solver() as solver:
        report = verify_file(path, solver)
    # A file saved in the meantime may not be the one that was proved.
    if basis and not report.problems and _basis(path) == basis:
        cache.save(memo, (basis, (report.variants, report.sampled, report.unchecked)))
    return report


def _basis(path: Path) -> tuple[object, ...] | None:
    try:
        labs = sorted(each.name for each in path.parent.iterdir() if kind_of(each.name) == "lab" and each.is_file())
        text = read_text(path)
    except (FileError, OSError):
        return None
    # A lesson may link to a lab in another folder.
    links_away = kind_of(path.name) in ("lesson", "topic") and re.search(r"/[^()\s]*\.lab\.md", text)
    return None if links_away else (path.name, text, labs, sys.version)


def files_under(paths: Iterable[Path]) -> tuple[list[Path], list[Problem]]:
    files: dict[Path, Path] = {}
    problems: list[Problem] = []
    for path in paths:
        found = [Path(file.path) for file in read_folder(str(path), problems).all_files()] if path.is_dir() else [path]
        if not found:
            problems.append(Problem(path, 1, "there are no .md files in this folder"))
        files.update({file.resolve(): file for file in found})
    return list(files.values()), problems


def duplicate_ids(files: Iterable[Path], catalog: Catalog) -> Iterator[Problem]:
    """Ids used twice among these files, and ids that would clash with the bank once a file joins it."""
    first: dict[tuple[str, str], Entry] = {}
    in_bank = set(catalog.files)
    for path in files:
        try:
            entry = read_entry(path)
        except FileError:
            continue
        if entry.is_note:
            continue
        kind = kind_of(path.name).replace("lab", "template")
        owner = (catalog.templates.get(entry.id) or catalog.labs.get(entry.id)) if kind == "template" else None
        owner = catalog.markets.get(entry.id) if kind == "market" else owner
        resolved = str(path.resolve())
        if resolved in in_bank:
            yield from (found._replace(path=path) for found in catalog.problems if str(found.path) == resolved)
        elif entry.id and first.setdefault((kind, entry.id), entry) is not entry:
            yield duplicate(entry, first[kind, entry.id])
        elif owner and Path(owner.path).resolve() != path.resolve():
            message = f"the id `{entry.id}` is also used by {owner.path}, so the bank would skip this file"
            yield Problem(path, entry.id_line, message, warning=True)
