import re
from fractions import Fraction
from itertools import count
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from rich.cells import cell_len

from quizapp.core.numbers import needs_rounding
from quizapp.solver.client import Solver
from quizapp.solver.diagrams import grid, states, tree
from quizapp.solver.planes import path, region
from quizapp.solver.wire import Source, decode, encode
from quizapp.text.markdown import plain, problems
from quizapp.text.placeholders import Prose

MANUAL = (Path(__file__).parents[2] / "docs/text.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(r"^```text picture\n\[\[([^\n]*)\]\]\n\n(.*?)\n```$", MANUAL, re.M | re.S)


def shown(picture, width=76, linear=False):
    return plain(Prose("[[picture]]", (decode(encode(picture)),)), width, linear)


def told(picture):
    return shown(picture, 200, linear=True).split("\n")


def test_the_manual_shows_what_its_examples_draw():
    assert {call.partition("(")[0] for call, _ in EXAMPLES} == {"tree", "states", "path", "region", "grid"}
    with Solver() as solver:
        for call, drawing in EXAMPLES:
            [picture] = solver.evaluate(Source("", 1), {}, [Source(call, 1)]).values()
            assert shown(picture) == drawing
            assert problems(Prose("[[picture]]", (picture,))) == []
            assert not re.search("[\u2190-\u21ff\u2500-\u28ff]", shown(picture, linear=True))
            assert not needs_rounding(picture, "")


def test_a_tree_in_words():
    inner = tree("again", (Fraction(1, 2), -2), (Fraction(1, 3), 5))
    assert told(tree("Roll", {"keep": 3, "reroll": inner}, mark="reroll", format="$", title="Choose")) == [
        *("Choose", "A tree, from Roll:", "- keep: $3", "- reroll: again (marked)", "  - 1/2: −$2", "  - 1/3: $5"),
    ]
    assert told(tree([[4], [8, 2]], mark=2))[1:] == ["- Start: 4", "- Step 1: 8; 2 (marked)"]


def test_states_in_words_with_like_arrows_merged():
    moves = {"a": [(Fraction(1, 6), "a"), (Fraction(1, 6), "a"), (0, "c"), (Fraction(2, 3), "b")], "b": [(1, "b")]}
    assert told(states("a", moves.get, names=str.upper)) == [
        *("A chain of states, starting at A.", "- From A: stay (1/3); to B (2/3).", "- B is an end."),
    ]


def test_paths_in_words():
    assert told(path("HTT", start=1, levels={"ruin": -1}, marks={"peak": (1, 2)}))[1:] == [
        "- The path: from (0, 1) to (3, 0), with height 1, 2, 1, 0.",
        "- ruin: level at −1.",
        "- peak: at (1, 2).",
    ]
    route = "- The path: from (0, 0), right 2, up 1, to (2, 1)."
    assert told(path("EEN"))[1] == told(path([(0, 0), (2, 0), (2, 1)]))[1] == route


def test_a_region_in_words_gives_slices_and_survives_its_edges():
    assert told(region(lambda x, y: y < 1 / x, x=4, y=2))[2:] == [
        f"- where x is {x}: y from 0 to {y}" for x, y in enumerate(("2", "1", "0.5", "0.333", "0.25"))
    ]


def test_a_board_in_words():
    assert told(grid([" .", [-1, "K"]], shade="chess"))[1:] == ["- Row 1: no cell, shaded", "- Row 2: −1 (shaded), K"]


def test_a_region_is_shaded_the_right_way_up():
    picture = region({"low": lambda x, y: y < 0.25, "left": lambda x, y: x < 0.25})
    rows = re.findall("[│┤](.{29})│", shown(picture))
    assert (rows[0][0], rows[0][-1], rows[-1][0], rows[-1][-1]) == ("░", " ", "█", "▒")
    assert all(key in shown(picture) for key in ("▒▒ only low", "░░ only left", "██ low and left"))


def test_a_picture_that_does_not_fit_is_told_and_reported():
    wide = states([(n, "a long label", n + 1) for n in range(8)])
    assert "- From 7: to 8 (a long label)." in shown(wide)
    assert "╔" in shown(wide, 200)
    [(line, message)] = problems(Prose("a\n\n[[picture]]", (wide,)))
    assert (line, "columns wide" in message) == (2, True)


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: tree("a", ("b", "c", "d")), "a branch is"),
        (lambda: tree("a", count()), "at most 20 leaves"),
        (lambda: tree("a", *[tree("b", *"cdefghi")] * 3), "at most 20 leaves"),
        (lambda: tree("a", "b", mark="c"), "`c` is not one"),
        (lambda: tree("a", ("b", {"c": 1})), "not a dict"),
        (lambda: tree([[1], [2, 3], [4, 5]]), "1, 2, 3"),
        (lambda: tree([[1], [2, 3]], "up"), "name them all"),
        (lambda: states([("a", "b")]), "(from, label, to)"),
        (lambda: states(("a", 1, "b"), ("b", 1, "a")), "in one list"),
        (lambda: states(0, lambda n: [(1, n + 1)]), "at most 40 arrows"),
        (lambda: states([("a", 1, "b")], order="a"), "`b` is not one"),
        (lambda: path("UX"), "`X` is not a step"),
        (lambda: path(count()), "at most 500 points"),
        (lambda: path("UD", marks={"top": 1}), "a point is two"),
        (lambda: path([]), "needs a point"),
        (lambda: region(True), "a function"),
        (lambda: region(min, x="you"), "`labels`"),
        (lambda: region(min, marks={"P": (2, 0)}), "outside"),
        (lambda: grid([1, 2]), "list of rows"),
        (lambda: grid([".."], shade=[(1, 0)]), "`1, 0` is not one"),
        (lambda: grid([".."], top="abc"), "each of 2 columns"),
    ],
)
def test_a_wrong_call_names_the_cause(build, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        build()


@settings(max_examples=150)
@given(st.sets(st.tuples(st.integers(0, 5), st.integers(0, 5)), min_size=1, max_size=14))
def test_every_arrow_can_be_followed_from_its_label_to_its_state(ends):
    arrows = [(source, chr(97 + number), target) for number, (source, target) in enumerate(sorted(ends))]
    rows = shown(states(arrows), 400).split("\n")
    cells = {(x, y): glyph for y, row in enumerate(rows) for x, glyph in enumerate(row)}
    [middle] = {y for (_, y), glyph in cells.items() if glyph.isdigit()}
    boxes = [(int(box[1]), range(*box.span())) for box in re.finditer(r"[│║] *(\d) *[│║├]", rows[middle])]

    def state_at(x):
        return next(state for state, columns in boxes if x in columns)

    def follow(x, y, step):
        while cells[x, y] not in "╭╮╰╯├┤":
            x += step
        y += (down := 1 if y < middle else -1)
        while abs(y - middle) > 2:
            assert cells[x, y] in "│├┤"
            y += down
        return cells[x, y] in "▲▼", state_at(x)

    for source, label, target in arrows:
        [(x, y)] = [cell for cell, glyph in cells.items() if glyph == label]
        if y == middle - 1:
            assert state_at(rows[middle].rindex("├", 0, x)) == source
            assert state_at(rows[middle].index("►", x) + 1) == target
        else:
            assert sorted([follow(x, y, -1), follow(x, y, 1)]) == [(False, source), (True, target)]


@given(st.text("UD", min_size=1, max_size=12), st.integers(-3, 3))
def test_every_point_of_a_walk_is_on_its_own_row_and_in_order(steps, start):
    rows = [re.fullmatch(r" *(−?\d+)┤(.*)", row) for row in shown(path(steps, start=start)).split("\n")]
    drawn = sorted(
        (dot.start(), int(row[1].replace("−", "-"))) for row in rows if row for dot in re.finditer("●", row[2])
    )
    assert [height for _, height in drawn] == [start + 2 * steps[:n].count("U") - n for n in range(len(steps) + 1)]


labels = st.text("a 日é\u0304\x1b\n-1", max_size=6) | st.integers() | st.fractions(max_denominator=9)
numbers = st.integers(-20, 20) | st.floats(-1e12, 1e12)
points = st.tuples(numbers, numbers)
marks = st.dictionaries(labels, points, max_size=2)
routes = st.text("RLUD", max_size=30) | st.lists(numbers, min_size=1) | st.lists(points, min_size=1)
pictures = st.one_of(
    st.builds(
        tree,
        labels,
        st.lists(
            st.tuples(labels, labels | st.builds(tree, labels, st.lists(st.tuples(labels, labels), max_size=4))),
            max_size=4,
        ),
    ),
    st.builds(states, st.lists(st.tuples(st.integers(0, 4), labels, st.integers(0, 4)), min_size=1, max_size=9)),
    st.builds(path, routes, levels=st.dictionaries(labels, numbers | st.just(abs), max_size=2), marks=marks, y=labels),
    st.builds(
        region, st.just(lambda x, y: x < y), st.sets(numbers, min_size=2, max_size=4), labels=st.tuples(labels, labels)
    ),
    st.builds(
        grid, st.lists(st.text("ab. ", max_size=11).map("a".__add__), min_size=1, max_size=11), join=st.booleans()
    ),
)


@settings(max_examples=200)
@given(pictures, st.integers(10, 100), st.booleans())
def test_any_picture_is_drawn_safely_within_the_width(picture, width, linear):
    text = shown(picture, width, linear)
    assert text.strip()
    assert "\x1b" not in text
    assert all(cell_len(line) <= width for line in text.split("\n"))
