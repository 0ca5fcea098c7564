"""Files as people save and mistype them."""

from fractions import Fraction

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from quizapp.bank.drawing import draw_numbered
from quizapp.bank.files.document import MOST_BYTES, split_document
from quizapp.bank.files.template_file import parse_template
from quizapp.bank.loading import load_template
from quizapp.bank.problems import FileError
from quizapp.bank.template import Template
from quizapp.bank.verify.runner import verify_file
from quizapp.text.markdown import plain
from tests.bank.files import GAME, LAB, PROVED, assert_found, lesson, template, write

TEXT = template(code="def twice():\n    return 2 * n", solution="Pólya gets [[twice()]].")

SAVED = {
    "CRLF": TEXT.replace("\n", "\r\n"),
    "CR": TEXT.replace("\n", "\r"),
    "byte-order mark": "\ufeff" + TEXT,
    "no final newline": TEXT.rstrip(),
    "trailing spaces": TEXT.replace("\n", " \t \n"),
    "blank lines first": "\n\n" + TEXT,
    "headings": TEXT.replace("## Question", "## question").replace("## Hints", "## Hint").replace("# Sol", "#SOL"),
    "languages": TEXT.replace("```toml", "```TOML").replace("```python", "``` py"),
    "accents apart": TEXT.replace("ó", "o\u0301"),
    "tildes": TEXT.replace("```", "~~~"),
    "bullets": TEXT.replace("1. ", "- ").replace("2. ", "- "),
    "tabs": TEXT.replace("    return", "\treturn").replace("answer =", "\tanswer ="),
}

MISTYPED = {
    "unknown key": ("prompt =", "promt =", "promt", "unknown key `promt`; did you mean `prompt`?"),
    "unknown key at the top": ("vary.n", "levle = 1\nvary.n", "levle", "did you mean `level`?"),
    "unknown key in a range": ("[2, 3]", "{ form = 1, to = 2 }", "vary.n", "did you mean `from`?"),
    "key below its place": (PROVED, PROVED + "\nlevel = 1", "level", "move it above the first [[ask]]"),
    "missing answer": (PROVED, '[[ ask ]]\nprompt = "B"\nanswer = 1', "[[ask]]", "`ask.answer` is missing"),
    "single brackets": ("[[ask]]", "[ask]", "[ask]", "write its heading as [[ask]]"),
    "curly quotes": ('"How many?"', "“How many?”", "prompt", "curly quotes"),
    "hard space": ("prompt =", "prompt\xa0=", "prompt", "non-breaking space"),
    "frac in double quotes": ("How many?", "$\\frac{1}{2}$", "prompt", "use single quotes"),
    "times in double quotes": ("How many?", "$2 \\times 3$", "prompt", "use single quotes"),
    "sqrt in double quotes": ("How many?", "$\\sqrt{2}$", "prompt", "use single quotes"),
    "bare fraction": ("[2, 3]", "[1/2]", "vary.n", "a fraction needs quotes"),
    "bare expression": ('"2 * n"', "2 * n", "answer =", "need quotes"),
    "bad name": ("vary.n", "vary.my-n", "vary.", "`vary.my-n`: `my-n` cannot be a name"),
    "empty range": ("[2, 3]", "{ from = 3, to = 2 }", "vary.n", "the range is empty"),
    "vast range": ("[2, 3]", "{ from = 1, to = 1e12 }", "vary.n", "limit of 100,000"),
    "vast number": ("[2, 3]", f"[[1, {'9' * 4250}]]", "vary.n", "too many digits"),
    "too many names": ("[2, 3]", "[2]" + "".join(f"\nvary.a{k} = [1]" for k in range(20)), "vary.n", "limit of 20"),
    "taught elsewhere": ("[2, 3]", "[2, 3]\ntaught = [{ m = 1 }]", "taught", "not in `vary`"),
    "unknown section": ("## Hints", "## Hnits", "Hnits", "did you mean `hints`?"),
    "no solution": ("## Solution", "", "# Title", "no `## Solution` section"),
    "unclosed block": ('n + n"\n```', 'n + n"', "```toml", "never closed"),
    "unclosed placeholder": ("[[n]]", "[[n]", "Double", "is not closed"),
    "unknown format": ("[[n]]", "[[n:2f]]", "Double", "unknown format"),
}


def drawn(path, text, solver):
    question = draw_numbered(load_template(write(path, text)), 1234, solver)
    texts = [plain(prose, 80) for prose in (question.text, *question.hints, question.solution)]
    return question.template.title, question.values, question.asks[0].key, texts


@pytest.mark.parametrize("saved", SAVED.values(), ids=SAVED)
def test_another_way_of_saving_gives_the_same_question(tmp_path, path, solver, saved):
    assert drawn(tmp_path / "mes énigmes/dé à six.md", saved, solver) == drawn(path, TEXT, solver)


@pytest.mark.parametrize(("typed", "answer"), [("7", 7), ("0.1", Fraction(1, 10)), ("-2.5e-3", Fraction(-1, 400))])
def test_a_plain_number_is_an_exact_answer(path, solver, typed, answer):
    assert drawn(path, template(ask=f"answer = {typed}"), solver)[2].answer == answer


def test_values_in_vary_are_exact(path):
    top = 'vary.n = [0.3, "1/3", "red", [2, 0.5]]\nvary.m = { from = 0.1, to = 0.3, step = 0.1 }'
    assert load_template(write(path, template(top=top))).variants.vary == {
        "n": (Fraction(3, 10), Fraction(1, 3), "red", (2, Fraction(1, 2))),
        "m": (Fraction(1, 10), Fraction(1, 5), Fraction(3, 10)),
    }


@pytest.mark.parametrize(("last", "main"), [("", 1), ("main = true", 2)])
def test_the_main_ask_is_the_marked_one_or_the_first_with_a_number(path, last, main):
    asks = 'choices = { a = "A", b = "B" }\nanswer = "\'a\'"\n' + '[[ask]]\nprompt = "B"\nanswer = 1\n' * 2 + last
    assert load_template(write(path, template(ask=asks))).main == main


@pytest.mark.parametrize(("right", "wrong", "marker", "words"), MISTYPED.values(), ids=MISTYPED)
def test_a_slip_is_named_on_its_line(path, solver, right, wrong, marker, words):
    assert_found(path, TEXT.replace(right, wrong), solver, marker, words)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le"])
def test_another_encoding_is_named(path, encoding):
    with pytest.raises(FileError, match="save it as UTF-8"):
        load_template(write(path, TEXT.encode(encoding)))


def test_a_file_past_the_size_limit_is_refused(path):
    with pytest.raises(FileError, match="limit of 256 KB"):
        load_template(write(path, TEXT + "x" * MOST_BYTES))


@pytest.mark.parametrize("line", ["```" + "a" * 200_000 + "`", "~" * 200_000 + "`"], ids=["backticks", "tildes"])
def test_a_long_line_that_is_nearly_a_fence_is_text(path, line):
    assert line in load_template(write(path, template(solution=line))).solution.text


def test_only_the_first_of_very_many_slips_are_traced(path):
    with pytest.raises(FileError) as caught:
        load_template(write(path, template(top="\n".join(f"key{k} = 1" for k in range(5000)))))
    assert len(caught.value.problems) == 30


PIECES = [*"\n\"'[]{}$\\=.,#-0 é\x1b\0", "[[", "]]", "```", "## ", '"""', "1e400", "true", "None", "[]", "{}", "/0"]


@st.composite
def mutated(draw, text):
    for _ in range(draw(st.integers(1, 3))):
        start = draw(st.sampled_from(range(len(text))))
        text = text[:start] + draw(st.sampled_from(["", *PIECES])) + text[start + draw(st.integers(0, 8)) :]
    return text


@settings(max_examples=300, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(text=mutated(TEXT))
def test_a_damaged_file_is_a_template_or_a_file_error(path, text):
    try:
        assert isinstance(parse_template(split_document(path, text)), Template)
    except FileError as error:
        assert error.problems


@pytest.mark.parametrize(
    ("name", "original"),
    [("a.md", TEXT), ("a.lab.md", LAB), ("b.lab.md", GAME), ("lesson.md", lesson(body="## A\n\n$x^[[1 / 2]]$"))],
    ids=["template", "lab", "game", "lesson"],
)
@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=st.data())
def test_the_checker_points_into_a_damaged_file(tmp_path, solver, name, original, data):
    text = data.draw(mutated(original))
    for problem in verify_file(write(tmp_path / name, text), solver).problems:
        assert 1 <= problem.line <= text.count("\n") + 1
        assert "\x1b" not in str(problem)
