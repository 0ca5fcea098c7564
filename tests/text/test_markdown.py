import unicodedata
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from quizapp.core.values import Bars, Plot, Table
from quizapp.text.lines import Span, inert
from quizapp.text.markdown import inline, plain, plain_inline, problems, render
from quizapp.text.placeholders import Prose
from tests.text.sample_prose import VALUES, prose


def maths_in(source):
    return [span.text for span in inline(prose(source)) if "maths" in span.style]


@pytest.mark.parametrize(
    ("source", "shown", "maths"),
    [
        ("Pay $3 to win $10 with chance $p$.", "Pay $3 to win $10 with chance p.", ["p"]),
        ("$[[n]]-$[[m]]", "$5-$12", []),
        ("costs $5 ($p$ is small)", "costs $5 (p is small)", ["p"]),
        ("**$5** or **$6**", "$5 or $6", []),
        ("**$5** or **$p$**", "$5 or p", ["p"]),
        ("$5/$10 and $5/$n$", "$5/$10 and $5/n", ["n"]),
        ("Cost ($M) and gain ($M)", "Cost ($M) and gain ($M)", []),
        ("[[n:$]] or [[m:$]]", "$5 or $12", []),
        ("$3*4*5$", "3 * 4 * 5", ["3 * 4 * 5"]),
        ("$[[n]] + [[m]]$", "5 + 12", ["5 + 12"]),
        ("$2^n$ on the $n$th", "2ⁿ on the nth", ["2ⁿ", "n"]),
        (r"\$a\$ and $\$5$", "$a$ and $5", ["$5"]),
        (r"`$a$ \pi` and $5 `b$`", r"$a$ \pi and $5 b$", []),
    ],
)
def test_money_and_maths(source, shown, maths):
    assert (plain(prose(source)), maths_in(source), problems(prose(source))) == (shown, maths, [])


@pytest.mark.parametrize(
    "text", ["E[X]", "E[X](1-p)", "[bold]x[/bold]", "a<b>c", "3*4*5", "(a+b)*c*(d)", "2**3**4", "a_b_c", "x**2 + y**2"]
)
def test_shown_as_typed(text):
    assert render(Prose(text), 40) == [[Span(text)]]


@pytest.mark.parametrize("text", ["1. x", "- 3", "# 4", "> 5", "---"])
def test_inline_has_no_block_syntax(text):
    assert inline(Prose(text)) == [Span(text)]


def test_inline_styles():
    assert inline(prose("**[[n]] $x$** *n*th\n`[[n]]` [docs](https://example.org)")) == [
        Span("5 ", "bold"),
        Span("x", "bold maths"),
        Span(" "),
        Span("n", "italic"),
        Span("th "),
        Span("[[n]]", "code"),
        Span(" "),
        Span("docs", "accent"),
    ]


def test_values_are_shown_by_their_format():
    assert plain_inline(Prose("[[a:$]]", (Fraction("2.675"),))) == "$2.68"
    assert plain_inline(Prose("[[a:$]]", (Fraction("2.675"),), unrounded=True)) == "$2.675"


def test_blocks():
    source = "## Head\n\n9. one two three four five\n10. b\n    - c\n\n> $$a +\n> b$$\n\n---\n\n```\n$x$  \\pi\n```"
    assert plain(Prose(source), 20).split("\n") == [
        *("Head", ""),
        *(" 9. one two three", "    four five", "10. b", "    ◦ c", ""),
        *("│   a + b", ""),
        *("─" * 20, ""),
        "  $x$  \\pi",
    ]
    assert render(Prose(source), 20)[0] == [Span("Head", "heading")]
    assert problems(Prose(source)) == []


def test_a_short_formula_is_not_split_across_lines():
    assert plain(Prose("so we have that $a + b$"), 20) == "so we have that\na + b"


def test_a_bar_in_maths_does_not_split_a_cell():
    source = "| Event | n |\n|---|---|\n| $P(A|B)$ | 1 |\n| $P(A\\|B)$ | 20 |"
    assert plain(Prose(source)).split("\n") == ["Event     n", "─" * 11, "P(A|B)    1", "P(A|B)   20", "─" * 11]


def test_a_table_wraps_its_cells_and_then_gives_up_columns():
    source = "| Plan | Worth |\n|---|---|\n| keep any roll above the average | immeasurably |"
    assert plain(Prose(source), 30).split("\n")[2:4] == ["keep any roll     immeasurably", "above the"]
    assert plain(Prose(source), 20) == "Plan: keep any roll\n  above the average\nWorth: immeasurably"


def test_a_table_value_is_plain_text_with_numbers_on_the_right():
    assert plain(prose("[[table]]")).split("\n") == [
        "Face     Pays",
        "─" * 13,
        "*one*   $1.50",
        "six       $10",
        "─" * 13,
    ]
    assert problems(prose("[[table]]")) == []


def test_a_plot_takes_the_height_it_is_given():
    assert len(render(prose("[[plot]]"), 60, chart_height=16)) > len(render(prose("[[plot]]"), 60, chart_height=10))


def test_linear_has_no_art():
    shown = plain(prose("> $$\\boxed{\\frac{a+1}{b}}$$\n\n---\n\n[[bars]]\n\n[[plot]]\n\n[[table]]"), linear=True)
    assert all(part in shown for part in ("(a + 1)/b", "75%", "4.25", "$1.50"))
    assert shown.isascii()


@pytest.mark.parametrize(
    "value", [float("nan"), float("inf"), None, True, (1, "a"), (), pytest.param(10**5000, id="vast")]
)
def test_odd_values_are_shown_somehow(value):
    assert plain(Prose("is [[a:.2]] $$[[a]]^2$$", (value, value))).startswith("is")


@pytest.mark.parametrize(
    "unit", ["$", "$a", "$$", "[[", "[", "{", "(", "|", "*a ", "> ", "- ", "`", "\\frac", "x^", "\\over "]
)
@pytest.mark.parametrize("count", [300, 5000])
def test_thousands_of_one_thing(unit, count):
    for source in (unit * count, f"$${unit * count}$$"):
        assert all(cell_len(line) <= 20 for line in plain(Prose(source), 20).split("\n"))
        assert all(line == 0 for line, _ in problems(Prose(source)))


def test_text_past_a_limit_is_named():
    assert "nest too deeply" in problems(Prose("> " * 40 + "x"))[0][1]
    assert "longer than" in plain(Prose("x " * 100_000))


LATEX = r"""
\frac \dfrac \binom \sqrt \sqrt[ \text{ \left( \right) \left. \sum \boxed \bar \mathbb \not \over \operatorname \pmod
\begin{aligned} \end{aligned} \begin{cases} \end{cases} \begin{pmatrix} \end{pmatrix} \begin \quad \, \\ \ & { } {} ^ _
( ) [ ] | + - = / ! , % x 12 日 ❤️ [[a]] [[b]]
""".split()  # noqa: SIM905
MARKDOWN = [
    "$",
    "$$",
    " ",
    "\n",
    "\n\n",
    "- ",
    "1. ",
    "> ",
    "# ",
    "**",
    "`",
    "```",
    "|a|b|\n|-|-|\n",
    "\x1b",
    "\U000f0000",
]
formulas = st.lists(st.sampled_from([*LATEX, " "]), max_size=25).map("".join)
sources = st.lists(
    st.sampled_from(LATEX + MARKDOWN) | st.text(max_size=4) | formulas.map("$${}$$".format), max_size=20
).map("".join)
values = st.lists(st.sampled_from(list(VALUES.values())) | st.text() | st.fractions(), max_size=6).map(tuple)


@settings(max_examples=400)
@given(sources, values, st.integers(20, 80), st.booleans())
def test_any_text_is_drawn_safely_within_the_width(source, values, width, linear):
    text = Prose(source, values)
    lines = ["".join(span.text for span in line) for line in render(text, width, linear=linear)]
    assert all(cell_len(line) <= width for line in lines)
    shown = "".join([*lines, plain_inline(text), *(message for _, message in problems(text))])
    assert not any(unicodedata.category(character) in ("Cc", "Cs") for character in shown)


@given(
    st.text(st.sampled_from("$\\*_`|[]{}<>#^&-1a \x1b") | st.characters()),
    st.sampled_from(
        ["[[v]]", "**[[v]]**", "- [[v]]", "``` fill\n[[v]]\n```", "$[[v]]$", r"$$\text{[[v]]}$$", "|[[v]]|\n|-|"]
    ),
)
def test_inserted_text_stays_text(value, source):
    shown = plain(Prose(source, (value,)), 30)
    assert "".join(inert(value).replace("−", "-").split()) in "".join(shown.replace("−", "-").split())


@pytest.mark.parametrize(
    ("value", "spec", "shown"),
    [
        (-3, "", "−3"),
        (Fraction(-5, 2), ":$", "−$2.50"),
        ((1, -1), "", "1, −1"),
        (-1.5e-9, "", "−1.5e−9"),
        ("from -2 to (-0.5)", "", "from −2 to (−0.5)"),
        ("5-3, T-1, 10%-20%, a - 1", "", "5-3, T-1, 10%-20%, a - 1"),
    ],
)
def test_a_negative_number_has_a_true_minus_sign(value, spec, shown):
    assert plain_inline(Prose(f"[[v{spec}]]", (value,))) == shown


def test_tables_and_charts_have_true_minus_signs():
    for figure in (
        Table(("a",), (("-$3",),)),
        Bars("", (("-1", -2.0, "-2"),)),
        Plot(
            "",
            "",
            (
                (
                    "",
                    ((-2, -9), (2, 9)),
                ),
            ),
        ),
    ):
        assert "−" in plain(Prose("[[v]]", (figure,)))
        assert "-" not in plain(Prose("[[v]]", (figure,)))
