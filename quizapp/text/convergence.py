"""Pictures of a simulation: its mean closing in on the exact answer, and the spread of its outcomes."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import partial

from quizapp.core.numbers import decimal, true_minus
from quizapp.core.simulation.trials import Trials
from quizapp.text.axes import Axis, anchored_axis, count_axis, percent_axis
from quizapp.text.canvas import Canvas
from quizapp.text.charts import RISING, draw_curves, series_key, series_style
from quizapp.text.lines import Line, Span

_WIDEST_BAR = 10
_MOST_BARS = 40


def _settled_range(trials: Trials, exact: float) -> tuple[float, float]:
    """A range round the exact value that leaves out the first wild swings, which would flatten the rest."""
    settled = [point for point in trials.path if point[0] >= trials.count**0.4]
    ends = [exact, *(mean for _, mean, _ in settled)]
    if settled:
        reach = 2 * trials.standard_error * (trials.count / settled[0][0]) ** 0.5
        ends += [exact - reach, exact + reach]
    least, most = trials.extremes
    return min(exact, max(min(ends), least)), max(exact, min(max(ends), most))


def _means(trials: Trials) -> list[tuple[float, float]]:
    return [(count, mean) for count, mean, _ in trials.path]


def _shade_band(canvas: Canvas, trials: Trials) -> None:
    path = trials.path
    places = [canvas.x.place(count) for count, _, _ in path]
    for column in range(round(places[-1]) + 1 if path else 0):
        _, mean, error = path[min(bisect_left(places, column), len(path) - 1)]
        if error:
            for row in range(canvas.row_of(mean - 2 * error), canvas.row_of(mean + 2 * error) + 1):
                canvas.put(column, row, "░", "band")


def draw_convergence(trials: Trials, exact: float, width: int, height: int, yours: float | None = None) -> list[Line]:
    low, high = _settled_range(trials, exact)
    legend = [
        [Span("⠒⠒ ", "series1"), Span("mean")],
        [Span("░ ", "band"), Span("±2 s.e.")],
        [Span("── ", "good"), Span(true_minus(f"exact {decimal(exact)}"))],
    ]
    if yours is not None:
        legend.append([Span("╌╌ ", "warn"), Span(true_minus(f"yours {decimal(yours)}"))])
        near = (high - low) / 2
        if low - near <= yours <= high + near:
            low, high = min(low, yours), max(high, yours)
    x_axis, y_axis = partial(count_axis, trials.count), partial(anchored_axis, exact, decimal(exact))
    canvas = Canvas((width, height), ("trials", ""), legend, x_axis, (low, high), y_axis)
    _shade_band(canvas, trials)
    if yours is not None:
        canvas.rule(yours, "╌", "warn")
    canvas.rule(exact, "─", "good")
    canvas.curve(_means(trials), "series1")
    if yours is not None:
        _mark_yours(canvas, yours, exact)
    return canvas.lines()


def _mark_yours(canvas: Canvas, yours: float, exact: float) -> None:
    """A note at the edge if the answer is off the scale, or on the exact line if it shares that row."""
    row, top = canvas.row_of(yours), canvas.y.cells - 1
    if not 0 <= row <= top:
        note = f" {'↓' if row < 0 else '↑'} yours {decimal(yours)}"
        note += ", off the scale" if canvas.x.cells > 40 else ""
        canvas.write(max(0, canvas.x.cells - len(note)), max(0, min(row, top)), note, "warn")
    elif row == canvas.row_of(exact):
        canvas.write(0, row, "╌╌ yours ╌╌" if canvas.x.cells > 40 else "╌╌", "warn")


def draw_race(runs: Sequence[tuple[str, Trials, float]], width: int, height: int) -> list[Line]:
    ends = [end for _, trials, exact in runs for end in _settled_range(trials, exact)] or [0.0, 1.0]
    legend = [series_key(index, f"{name} ({decimal(exact)})") for index, (name, _, exact) in enumerate(runs)]
    legend.append([Span("⠂⠂ exact", "muted")])
    x_axis = partial(count_axis, max((trials.count for _, trials, _ in runs), default=0))
    canvas = Canvas((width, height), ("trials", "mean"), legend, x_axis, (min(ends), max(ends)))
    for index, (_, _, exact) in enumerate(runs):
        canvas.dotted_rule(exact, series_style(index))
    draw_curves(canvas, [_means(trials) for _, trials, _ in runs])
    return canvas.lines()


def draw_histogram(trials: Trials, width: int, height: int) -> list[Line]:
    bars = trials.histogram(max(2, min(_MOST_BARS, (width - 6) // 3)))
    shares = [100 * count / trials.count for _, count in bars]

    def pitch(columns: int) -> int:
        return max(1, min(_WIDEST_BAR, columns // max(1, len(bars))))

    def x_axis(columns: int) -> Axis:
        step = pitch(columns)
        return Axis(columns, lambda bar: bar * step, _bar_ticks([label for label, _ in bars], step, columns))

    labels = ("outcome", "share of trials")
    canvas = Canvas((width, height), labels, [], x_axis, (0, max(shares, default=100)), percent_axis)
    step = pitch(canvas.x.cells)
    for bar, share in enumerate(shares):
        eighths = max(1, round((canvas.y.place(share) + 1) * 8)) if share else 0
        for row in range(canvas.y.cells):
            canvas.write(bar * step, row, RISING[max(0, min(8, eighths - 8 * row))] * max(1, step - 1), "series1")
    return canvas.lines()


def _bar_ticks(labels: Sequence[str], pitch: int, columns: int) -> dict[int, str]:
    """Evenly spaced labels under the middles of bars, and always the last, which may be a gathered tail."""
    longest = max(map(len, labels), default=0)
    stride = longest // pitch + 1
    last = len(labels) - 1
    shown = [*range(0, last - stride + 1, stride), last] if labels else []
    return {min(columns - 1, bar * pitch + max(0, pitch - 2) // 2): labels[bar] for bar in shown}
