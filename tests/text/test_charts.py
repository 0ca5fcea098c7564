import pytest
from hypothesis import given
from hypothesis import strategies as st

from quizapp.core.values import Bars, Plot, Table
from quizapp.text.axes import level_axis, upright_axis
from quizapp.text.charts import as_table, draw_bars, draw_plot, sparkline
from quizapp.text.lines import text_of, width_of

NUMBERS = st.floats() | st.integers(-50, 50).map(float)
LABELS = st.text(max_size=40) | st.sampled_from(["价格" * 20, "\x1b[31mred\nline"])
CURVES = st.lists(st.tuples(LABELS, st.lists(st.tuples(NUMBERS, NUMBERS), max_size=6)), max_size=6)
CROSS = Plot("price", "profit", (("long", ((0, -10), (100, 10))), ("short", ((0, 10), (100, -10)))))


def test_bars_are_in_proportion_to_an_eighth_of_a_cell():
    bars = Bars("Odds", (("a", 16, "16"), ("b", 2.5, "2.5"), ("c", 1e-9, "~0"), ("d", 0, "0")))
    assert text_of(draw_bars(bars, 23)).splitlines() == ["Odds", f"a │{'█' * 16} 16", "b │██▌ 2.5", "c │▏ ~0", "d │ 0"]


def test_negative_bars_run_left_on_the_same_scale():
    bars = Bars("", (("a", 10, "10"), ("b", -5, "-5")))
    assert text_of(draw_bars(bars, 21)).splitlines() == ["a      │██████████ 10", "b █████│ −5"]


@given(LABELS, st.lists(st.tuples(LABELS, NUMBERS, LABELS), max_size=5), st.integers(20, 200))
def test_any_bars_fit(title, bars, width):
    lines = draw_bars(Bars(title, tuple(bars)), width)
    assert max(map(width_of, lines)) <= width
    assert "\x1b" not in text_of(lines)


@given(LABELS, LABELS, CURVES, st.integers(20, 200), st.integers(1, 40))
def test_any_plot_fits_and_has_a_table(x_label, y_label, series, width, height):
    plot = Plot(x_label, y_label, tuple(series))
    lines = draw_plot(plot, width, height)
    assert len(lines) == len(text_of(lines).split("\n")) == height
    assert max(map(width_of, lines)) <= width
    assert "\x1b" not in text_of(lines)
    assert len(as_table(plot).rows) <= 12


def test_a_plot_reads_without_colour():
    legend, *rest = text_of(draw_plot(CROSS, 76, 12)).splitlines()
    assert legend == "↑ profit  ● long  ▲ short"
    assert rest[-1].endswith("price →")
    assert rest[-2].split() == [str(tick) for tick in range(0, 101, 10)]
    assert any(line.startswith("  0┤┈") for line in rest)
    assert any(line.startswith(" 10┤") and line.endswith("●") for line in rest)
    assert "▲" in "".join(rest)


def test_two_points_are_joined_across_every_column():
    lines = draw_plot(Plot("", "", (("", ((1, 1), (2, 2))),)), 60, 10)
    rows = ["".join(span.text for span in line[1:]) for line in lines[:-2]]
    assert all("".join(column).strip() for column in zip(*rows, strict=True))


@given(st.floats(-1e6, 1e6), st.floats(1e-2, 1e6), st.integers(4, 50))
def test_ticks_are_where_their_values_fall(low, span, rows):
    upright, level = upright_axis(low, low + span, rows), level_axis(low, low + span, 70)
    assert min(len(upright.ticks), len(level.ticks)) >= 2
    assert -0.01 < upright.place(low) < upright.place(low + span) < rows - 0.99
    for axis, within in ((upright, 0.01), (level, 0.51)):
        for cell, text in axis.ticks.items():
            assert axis.place(float(text.replace(",", ""))) == pytest.approx(cell, abs=within)


def test_tables_keep_the_ends_and_the_numbers():
    table = as_table(Plot("n", "cost", (("cube", tuple((n, n**3) for n in range(101))), ("late", ((100, 0.1 + 0.2),)))))
    assert table.headers == ("n", "cube (cost)", "late (cost)")
    assert [row[0] for row in table.rows] == [str(n) for n in range(0, 101, 10)]
    assert (table.rows[0], table.rows[-1]) == (("0", "0", ""), ("100", "1,000,000", "0.3"))
    assert as_table(Bars("Odds", (("a", 0.5, "1/2"),))) == Table(("Odds", "value"), (("a", "1/2"),))


@pytest.mark.parametrize(
    ("values", "drawn"), [([], ""), ([3, 3], "▄▄"), (range(8), "▁▂▃▄▅▆▇█"), ([-1e308, float("nan"), 1e308], "▁ █")]
)
def test_sparkline(values, drawn):
    assert sparkline(values) == drawn
