"""Text as people write it on GitHub, in Obsidian and with chat assistants."""

from fractions import Fraction
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from quizapp.bank.filling import solve_texts
from quizapp.bank.problems import FileError
from quizapp.solver.client import Solver
from quizapp.solver.wire import Source
from quizapp.text.folded import Fold, split_folded
from quizapp.text.lines import Span
from quizapp.text.markdown import inline, plain, plain_inline, problems, render
from quizapp.text.placeholders import Caution, Prose, TextError, find
from quizapp.tui.theme import DARK, style_of
from tests.text.sample_prose import prose

either = pytest.mark.parametrize("make", [Prose, Prose.note], ids=["template", "note"])


def styled(text, role):
    return [span.text for line in render(text, 200) for span in line if role in span.style]


@either
@pytest.mark.parametrize(
    "source",
    [
        r"Let \(\frac72\) be.",
        r"Let \( \frac72 \) be.",
        r"Let \\( \frac72 \\) be.",
        r"Let $\frac{7}{2} $ be.",
        r"Let $ \frac{7}{2}$ be.",
        r"Let $ 7/2 $ be.",
        r"Let $`\frac72`$ be.",
        r"Let $$\frac72$$ be.",
        r"Let \[ \frac72 \] be.",
        r"Let $\\frac72$ be.",
        r"Let ![](https://latex.codecogs.com/gif.latex?%5Cfrac{7}{2}) be.",
    ],
)
def test_inline_maths_however_it_is_delimited(make, source):
    assert (plain(make(source)), styled(make(source), "maths"), problems(make(source))) == ("Let 7/2 be.", ["7/2"], [])


@either
@pytest.mark.parametrize("margin", ["", "> ", "1. "])
@pytest.mark.parametrize(
    "source",
    [
        r"\[ x = \frac72 \]",
        "\\[\nx\n= \\frac72\n\\]",
        "\\\\[\nx = \\frac72\n\\\\]",
        "```math\nx = \\frac72\n```",
        "$$\nx =\n\n\\frac72\n$$",
        "\\begin{equation}\nx = \\frac72\n\\end{equation}",
    ],
)
def test_display_maths_however_it_is_delimited(make, margin, source):
    text = make(margin + source.replace("\n", "\n" + margin.replace("1.", "  ")))
    assert ([row.strip() for row in styled(text, "maths")], problems(text)) == (["7", "x = ───", "2"], [])


def test_a_note_may_have_lost_the_backslashes_of_its_delimiters():
    note = Prose.note("It is ( \\frac12 ) ( or so ):\n\n[\nE = (1 + 2)\n]\n\n- [ ] done")
    assert (styled(note, "maths"), problems(note)) == (["1/2", "E = (1 + 2)"], [])
    assert plain(note).startswith("It is 1/2 ( or so ):")


@either
@pytest.mark.parametrize(
    "source",
    [
        "Pay $5 to win $ 10.",
        "Pay $ 5 or $ 6.",
        "Win 5$ or lose 3$.",
        "1$, 2$ or 3$",
        "$5 + $ 6",
        "Pay $5 and win 10$.",
        "In $ and not in $ millions",
        "a<b and c>d, List<int>, 0<p<1",
        "||x|| <= ||y||",
        "a==b and c==d",
        "5![n](1-p)",
        "7 %% 2",
    ],
)
def test_what_only_looks_like_markup_is_shown_as_typed(make, source):
    assert (render(make(source), 80), problems(make(source))) == ([[Span(source)]], [])


@either
@pytest.mark.parametrize(
    ("source", "shown"),
    [
        (r"E\[X\] \[1\] \(see below\)", "E[X] [1] (see below)"),
        ("2<sup>3</sup> + x<sub>i</sub> + 10<sup>-5</sup>", "2³ + xᵢ + 10⁻⁵"),
        ("2<sup>n/2</sup>3 and 2<sup>2<sup>n</sup></sup>", "2^(n/2)3 and 2^(2ⁿ)"),
        ("a<br>b<BR/>\nc", "a\nb\nc"),
        ("a &lt; b &amp;&nbsp;c &#39;", "a < b & c '"),
        ("<p>a <em>b</em></p>\n<p>&nbsp;</p><p>c<hr>", "a b\n\nc\n\n" + "─" * 40),
        ('<div align="center">\n    <h2>a</h2>\n    b\n</div>', "a\n\nb"),
        ('<ol start="3">\n\t<li>a\n\t<li>b<ul><li>c</li></ul></li>\n</ol>', "3. a\n4. b\n   ◦ c"),
        ("<table><tr><th>a<th>b<tr><td>x|y<td>$z$</table>", "a     b\n───────\nx|y   z\n───────"),
        ("<pre>\n<b>In:</b> a*b*  [[1]] &lt; 2<sup>3</sup>\n</pre>", "  In: a*b*  [[1]] < 2³"),
        ("<blockquote>a</blockquote>", "│ a"),
        ("a<!-- b\n\n[[c -->d %% e %%f<script>g</script>", "ad f"),
        ("`<b>x</b> <!-- y -->`", "<b>x</b> <!-- y -->"),
        ("~~5~~ <del>6</del> ==7==", "~~5~~ ~~6~~ 7"),
        ("a[^1]\n\n[^1]: b", "a[1]\n\n[1] b"),
        ("[a][1] <https://example.org>\n\n[1]: https://example.org", "a https://example.org"),
        ("> [!NOTE]\n> a", "│ Note\n│ a"),
        ("> [!tip]+ Try\n> a", "│ Tip: Try\n│ a"),
        ("<details open><summary>a</summary>b</details>", "a\n\nb"),
    ],
)
def test_drawn(make, source, shown):
    assert (plain(make(source), 40), problems(make(source))) == (shown, [])


FOLDS = [
    "<details><summary>Answer</summary>3.5</details>",
    "<DETAILS>\n  <summary><b>Answer</b></summary>\n  <p>3.5</p>\n</DETAILS>",
    '<details markdown="1">\n\n<details><summary>Answer</summary>a</details>\n\n$3.5$\n\n</details>',
    "<div><details></div>3.5</details>",
    "<details>\n\n```\n</details>\n```\n\n3.5\n</details>",
    "> [!answer]- Answer\n> 3.5",
    ">[!answer]-\n3.5",
    "> [!question] Why?\n> a\n> > [!answer]-\n> > $$\n> > 3.5\n> > $$",
    "- > [!answer]-\n  > 3.5",
    "1. a\n   <details>\n   3.5\n   </details>",
    "| a | b |\n|-|-|\n| c | <details><summary>Answer</summary>3.5</details> |",
    ">! 3.5\n>! more",
    "It is >!3.5!< or so",
    "Answer: ||3.5||",
    "||3.5||",
    "[spoiler]3.5[/spoiler]",
    'It is <span class="spoiler">a <span>b</span> 3.5</span>',
    '??? note "Answer"\n\n    3.5',
    "::: details Answer\n3.5\n:::",
    "```ad-note\ntitle: Answer\ncollapse: closed\n$3.5$\n```",
]


@either
@pytest.mark.parametrize("fold", FOLDS)
def test_what_is_folded_is_hidden_until_it_is_opened(make, fold):
    text = make(f"Before\n\n{fold}\n\nAfter")
    for shown in (plain(text), plain(text, linear=True), plain_inline(text)):
        assert ("3.5" in shown, "[hidden" in shown, shown[:6], shown[-5:]) == (False, True, "Before", "After")
    assert "3.5" in plain(text.unfolded())
    assert "hidden" not in plain(text.unfolded())
    assert problems(text) == []


@pytest.mark.parametrize("fold", FOLDS)
def test_a_note_splits_into_what_is_shown_and_what_is_folded(fold):
    shown, [folded] = split_folded(f"Before\n\n{fold}\n\nAfter")
    assert ("3.5" in shown, shown[:6], shown[-5:]) == (False, "Before", "After")
    assert "3.5" in plain(Prose.note(folded.text))
    assert "After" not in folded.text


def test_a_split_keeps_the_text_as_typed():
    note = "Is [[a|b]] $x$?%% no %%\n> [!hint]- Try \\(y\\)\n> `c`\n> [!answer]-\n> 1/2"
    assert split_folded(note) == ("Is [[a|b]] $x$?", [Fold("Try \\(y\\)", "`c`"), Fold("Answer", "1/2")])


def test_values_keep_their_places_around_a_fold_and_a_comment():
    text = prose("[[n]] <!-- [[x]] --> >![[p]]!< `[[1]]` [[m]]")
    assert (plain(text), plain(text.unfolded())) == ("5  [hidden] [[1]] 12", "5  1/3 [[1]] 12")


@either
@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("![](tree.png)", "[picture: tree.png]"),
        ('![A *tree*](my files/a%20b.svg "title")', "[picture: A *tree*, my files/a b.svg]"),
        ('<img width=3 src="img/tree.png" alt="A tree"/>', "[picture: A tree, img/tree.png]"),
        ("![[tree.png|300]]", "[picture: tree.png]"),
        ("![](data:image/png;base64,AAAA)", "[picture: data:image/png;base64]"),
        ("<svg><text>a</text></svg>", "[svg, not shown]"),
        ("<blink>a</blink>", "<blink>a</blink>"),
        ("```mermaid\na --> b\n```", "  a --> b"),
    ],
)
def test_what_cannot_be_drawn_is_named(make, source, shown):
    text = (Prose.note if "[[" in source else make)(f"$$a\nb$$\n\n{source}")
    [(line, message)] = problems(text)
    assert (plain(text).split("\n")[-1], line, type(message)) == (shown, 3, Caution)


@either
@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("<details>a", "add </details>"),
        ("<!-- a", "add -->"),
        ("<details>$\\oops$</details>", "cannot draw \\oops"),
        ("$\\def\\a{\\a\\a}\\a$", "cannot draw \\a"),
    ],
)
def test_a_loss_is_a_problem(make, source, cause):
    [(line, message)] = problems(make(f"$$a\nb$$\n\n{source}"))
    assert (line, cause in message, isinstance(message, Caution)) == (3, True, False)


def test_html_nested_past_the_limit_shows_nothing():
    text = Prose.note("<div>" * 40 + "<details>3.5")
    assert "3.5" not in plain(text)
    assert "nests more than" in problems(text)[0][1]


@either
@pytest.mark.parametrize(
    "wrapper", ["`{}`", "```python\n{}\n```", "~~~\n{}\n~~~", "a\n\n    {}", "- ```\n  {}\n  ```", "<code>{}</code>"]
)
@pytest.mark.parametrize("code", ["np.array([[0, 1, 0]])", 'df[["a"]] = x[[i]]', "[[1, 2], [3"])
def test_code_is_shown_as_written(make, wrapper, code):
    text = make(wrapper.format(code))
    assert (find(text.source), styled(text, "code"), problems(text)) == ((), [code], [])


def test_a_block_can_ask_to_be_filled():
    text = prose("```python fill\nf([[x]], \\[[1]], $a$)\n```\n\n```math\n[[x]]^2\n```\n\n$`[[n]]`$ [[m]]")
    assert plain(text).split() == ["f(-3,", "[[1]],", "$a$)", "(−3)²", "5", "12"]
    [(_, message)] = problems(Prose("`range([[n]])`"))
    assert "fill" in message


def test_a_note_has_links_and_no_placeholders():
    note = Prose.note("[[Some page]], [[page|alias]], [[page#part]], [[1 + 1]], [[0, 1]], f([[a]]), \\[[b]]")
    assert plain(note) == "Some page, alias, page › part, 1 + 1, [[0, 1]], f([[a]]), [[b]]"
    assert (styled(note, "accent")[:2], problems(note)) == (["Some page", "alias"], [])


@pytest.mark.parametrize(
    "source", ["[[Some other page]]", "[[Bayes' rule]]", "[[a#b]]", "[[1, 2], [3, 4]]", "[[a: b]]"]
)
def test_in_a_template_the_message_names_the_escape(source):
    with pytest.raises(TextError, match=r"write \\\[\["):
        find(source)
    assert (plain(Prose("\\" + source)), problems(Prose("\\" + source))) == (source, [])


def test_a_row_of_numbers_does_not_lose_its_brackets_in_silence():
    assert "write \\[[" in problems(Prose("[[0, 1, 0]]", ((0, 1, 0),)))[0][1]
    assert plain_inline(prose(r"$\[[1], [[[n]]]]$")) == "[[1], [5]]"


def test_a_note_keeps_its_lines_but_not_an_editors_wrapping():
    wrapped = "A fair die is rolled again and again until two sixes have come up for\nAnn. How long?"
    note = Prose.note(f"---\ntags: [a]\n---\nQ: one\nA: two ^a1b2c3\n\nso it\nruns on\n\n{wrapped}")
    assert plain(note, 200) == "Q: one\nA: two\n\nso it runs on\n\n" + wrapped.replace("\n", " ")
    assert plain(Prose("Q: one\nA: two")) == "Q: one A: two"


@either
@pytest.mark.parametrize("cell", ["P(A|B)", "P(A | B)", "|x|", "E[X|Y] + |z|", "`a || b`"])
def test_a_bar_in_a_cell_loses_nothing(make, cell):
    text = make(f"| {cell} | n |\n|---|---|\n| {cell} | 7 |")
    rows = [row.rsplit(maxsplit=1) for row in plain(text, linear=True).split("\n")]
    assert (rows, problems(text)) == ([[cell.strip("`"), "n"], [cell.strip("`"), "7"]], [])


def test_cells_left_over_are_joined_and_reported():
    text = Prose("$$a\nb$$\n\n| a | b |\n|---|---|\n| 1 | 2 | 3 |")
    assert "2 | 3" in plain(text)
    assert [line for line, _ in problems(text)] == [5]


@pytest.mark.parametrize(
    ("source", "shown"),
    [
        ("[[x]]^2 + 1/[[p]]", "(−3)^2 + 1/(1/3)"),
        ("[[p]]² + [[x]]<sup>2</sup> + [[x]]**2 + 2^[[p]]", "(1/3)² + (−3)² + (−3)**2 + 2^(1/3)"),
        ("[[n]] - [[x]] × [[x]] ÷ [[p]]", "5 - (−3) × (−3) ÷ (1/3)"),
        ("-[[x]], -[[n]], [[n]]-[[m]], [[p]]x, [[p]]/2", "−(−3), −5, 5-12, (1/3)x, (1/3)/2"),
        ("([[x]])^2 = [[n]]^2, [[x]] + [[p]] is [[q]]!", "(−3)^2 = 5^2, −3 + 1/3 is −17/3!"),
        ("**[[x]]** and 2<sup>[[x]]</sup>", "−3 and 2⁻³"),
    ],
)
def test_a_value_in_prose_gets_the_brackets_that_keep_its_meaning(source, shown):
    assert plain(prose(source)) == shown


@pytest.mark.parametrize(
    ("source", "bold"),
    [
        ("is**five** now", ["five"]),
        ("[[n]]**%**, $x$**[[m]]**.", ["%", "12"]),
        ("**Answer:**3.5 and is**(a)** too", ["Answer:", "(a)"]),
        ("un**believ**able **2**nd", ["believ", "2"]),
        ("x**2 is **big**", ["big"]),
        ("(a+b)**2 + c**(n-1) + 2**-1", []),
    ],
)
def test_bold_may_touch_a_word(source, bold):
    assert styled(prose(source), "bold") == bold


def test_a_figure_in_a_hint_is_told_in_words():
    assert plain_inline(prose("See [[bars]]")) == "See Chance value; low 25%; high 75%"


@pytest.mark.parametrize("code", ['x = "a" * 1000000', 'x = ["a"] * 1000', "x = 10**3000", 'x = tree("a")'])
def test_the_text_limit_holds_after_filling(code):
    with Solver() as solver, pytest.raises(FileError, match=r"^q\.md:8: .*limit of 150,000 characters"):
        solve_texts(Path("q.md"), Source(code, 1), {}, [Source("a\n" + "[[x]] " * 3000, 7)], solver)


def test_many_ordinary_values_are_within_the_limit():
    with Solver() as solver:
        [text] = solve_texts(Path("q.md"), Source("x = 1 / 3", 1), {}, [Source("[[x]] " * 3000, 7)], solver)
    assert text.values == (Fraction(1, 3),) * 3000


PIECES = [
    *("<details>", "</details>", "<summary>", "</summary>", "<p>", "</p>", "<ul>", "<li>", "</ul>", "<table>", "<tr>"),
    *("<td>", "<pre>", "</pre>", "<sup>", "</sup>", "<code>", "</code>", "<b>", "</b>", "<br>", "<!--", "-->", "%%"),
    *(
        "> ",
        "- ",
        "[!a]-",
        "[!a]",
        ">!",
        "!<",
        "||",
        "??? a",
        ":::details",
        "```",
        "```math",
        "```ad-a",
        "`",
        "~~",
        "==",
    ),
    *("\\(", "\\)", "\\[", "\\]", "[ ", " ]", "$", "$$", "[[", "]]", "![", "](", ")", "[^a]", ":", "|", "|-|-|", "**"),
    *("\\underbrace", "\\substack", "\\overset", "\\tag", "\\rm ", "\\mathbb", "\\def\\a", "\\a", "{", "}", "_", "x"),
    *("\n", "\n\n", " ", "    ", "&#27;", "&#983040;", "&#1048577;", "![](%1b%F4%80%80%81.png)", "<http://a/%1b>"),
]


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join), st.booleans(), st.booleans(), st.integers(8, 80))
def test_any_note_is_drawn_safely_within_the_width(source, is_note, opened, width):
    text = Prose(source, is_note=is_note, opened=opened)
    lines = render(text, width)
    assert all(cell_len("".join(span.text for span in line)) <= width for line in lines)
    for span in (*inline(text), *(span for line in lines for span in line)):
        assert span.text.replace("\u00a0", " ").isprintable()
        style_of(span.style, DARK)
    assert all(0 <= line <= source.count("\n") for line, _ in problems(text))
    shown, folds = split_folded(source)
    assert max(shown + "".join(map("".join, folds)) + " ") < "\U000f0000"
