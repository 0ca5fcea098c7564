"""What reaches the eye on each kind of terminal, measured by WCAG's contrast ratio."""

import pytest
from rich.color import ColorSystem
from rich.style import Style
from rich.text import Text
from textual import constants
from textual.app import App
from textual.filter import monochrome_style
from textual.widgets import Input, OptionList, Static
from textual.widgets.option_list import Option

from quizapp.tui import theme as theming
from quizapp.tui.theme import DARK, LIGHT, style_of, themes

TEXT_ROLES = ["text", "muted", "accent", "second", "maths", "good", "warn", "bad", "title", "heading", "code", "key"]
TEXT_ROLES += ["subheading", "badge", "caret", "series1", "series2", "series3", "series4"]
SYSTEMS = {"truecolor": ColorSystem.TRUECOLOR, "256": ColorSystem.EIGHT_BIT, "standard": ColorSystem.STANDARD}
# The terminal chooses its own sixteen. These are VGA's, which the Linux console uses.
VGA = "000000 aa0000 00aa00 aa5500 0000aa aa00aa 00aaaa aaaaaa 555555 ff5555 55ff55 ffff55 5555ff ff55ff 55ffff ffffff"

pytestmark = pytest.mark.parametrize("theme", [DARK, LIGHT])


def forget_the_terminal():
    for each in vars(theming).values():
        getattr(each, "cache_clear", bool)()


@pytest.fixture(params=[(system, grey) for system in SYSTEMS for grey in ("colour", "NO_COLOR")], ids="-".join)
def seen(request, monkeypatch):
    """The ink and the paper of a style."""
    system, grey = request.param

    def shown(colour):
        colour = colour.downgrade(SYSTEMS[system])
        return tuple(bytes.fromhex(VGA.split()[colour.number]) if system == "standard" else colour.get_truecolor())

    def ink_and_paper(style):
        style = monochrome_style(style) if grey == "NO_COLOR" else style
        return (shown(style.color), shown(style.bgcolor))[:: -1 if style.reverse else 1]

    monkeypatch.setattr(constants, "COLOR_SYSTEM", system)
    forget_the_terminal()
    yield ink_and_paper
    forget_the_terminal()


def contrast(*pair):
    def luminance(colour):
        linear = [c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in colour]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, pair))
    return (lighter + 0.05) / (darker + 0.05)


def drawn(roles, theme):
    return Style(bgcolor=style_of("background", theme).color) + style_of(f"text {roles}", theme)


def test_every_role_can_be_read_on_every_background(theme, seen):
    uses = [f"{role} {ground}" for role in TEXT_ROLES if role != "badge" for ground in ("", "field", "chosen")]
    ratios = {roles: contrast(*seen(drawn(roles, theme))) for roles in [*uses, "badge"]}
    assert {roles: ratio for roles, ratio in ratios.items() if ratio < 4.5} == {}


def test_backgrounds_take_no_hue_and_the_selection_and_lines_show(theme, seen):
    page, panel, chosen = (seen(drawn(ground, theme))[1] for ground in ("", "field", "chosen"))
    assert all(max(colour) - min(colour) < 20 for colour in (page, panel, chosen))
    assert contrast(page, chosen) > 1.2
    assert contrast(*seen(drawn("faint", theme))) > 1.8


def test_256_colours_keep_the_hues_apart(theme):
    roles = ("text", "muted", "accent", "second", "maths", "good", "warn", "bad")
    assert len({style_of(role, theme).color.downgrade(ColorSystem.EIGHT_BIT).number for role in roles}) == len(roles)


class StockWidgets(App):
    CSS = "OptionList { height: 6; }"

    def __init__(self, theme):
        super().__init__()
        for each in themes():
            self.register_theme(each)
        self.theme = theme

    def compose(self):
        roles = Text.assemble(*((f"{role} ", style_of(role, self.theme)) for role in TEXT_ROLES[:8]))
        yield Input("typed")
        yield Input(placeholder="placeholder")
        yield OptionList(Text("chosen ") + roles, Text("hovered ") + roles, Option("disabled", disabled=True), *"abcde")
        yield Static("dragged over")

    def segments(self):
        return [segment for strip in self.screen._compositor.render_strips() for segment in strip]

    def style_at(self, word):
        return next(segment.style for segment in self.segments() if word in segment.text)


async def test_textuals_own_widgets(theme, seen):
    app = StockWidgets(theme)
    async with app.run_test(size=(100, 40), notifications=True) as pilot:

        def assert_readable(*words):
            found = {s.text: contrast(*seen(s.style)) for s in app.segments() if any(map(str.isalpha, s.text))}
            assert all(any(word in text for text in found) for word in words)
            assert {text: ratio for text, ratio in found.items() if ratio < 4.5} == {}

        def assert_stands_out(word):
            style = app.style_at(word)
            assert style.underline or contrast(seen(style)[1], seen(drawn("", theme))[1]) > 1.2

        await pilot.pause()
        assert_readable("typed", "placeholder", "chosen", "disabled")
        assert_stands_out("typed")
        app.query_one(Input).cursor_blink = False
        await pilot.press("home")
        assert_readable("yped")

        await pilot.press("tab", "tab")
        await pilot.hover(OptionList, (4, 2))
        app.query_one(Static).text_select_all()
        for severity in ("information", "warning", "error"):
            app.notify("message", title=severity, severity=severity)
        await pilot.pause()
        await pilot.pause()
        assert_readable("hovered", "dragged", "message", "information", "warning", "error")
        assert_stands_out("chosen")
        assert_stands_out("dragged")
        bar = app.query_one(OptionList).styles
        assert (
            contrast(*seen(Style.from_color(bar.scrollbar_color.rich_color, bar.scrollbar_background.rich_color))) > 3
        )
