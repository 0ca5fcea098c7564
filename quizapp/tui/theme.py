"""The light and dark themes, and the style that each role of text takes in them."""

import sys
from functools import cache

from rich.console import Console
from rich.style import Style
from textual import constants
from textual.theme import Theme

DARK, LIGHT = "quizapp-dark", "quizapp-light"
_ROLES = ("background", "panel", "chosen", "faint", "muted", "text", "accent", "second", "maths", "good", "warn", "bad")
# With 256 colours Rich turns a shade under 15% saturation into a grey, and any other into a strong hue.
# So the backgrounds stay under 15%. `faint` is for lines and never for words.
_PALETTES = {
    DARK: "#16171d #24262f #333642 #4d5162 #a9acbb #e1e2e8 #86adff #c9a8ff #8fdcec #7edb9a #f0c674 #ff8f9a",
    LIGHT: "#fcfcfc #f0f0f3 #e3e3ea #b4b6c2 #595c6e #24262f #1f55bd #6d2fb8 #0a6070 #12682c #855400 #b01c2e",
}
# Sixteen colours have no shades for a panel or a selection, and no green or yellow that can be read on white.
_SIXTEEN_COLOURS = {
    DARK: "#000000 #000000 #000000 #555555 #aaaaaa #ffffff #55ffff #ff55ff #55ffff #55ff55 #ffff55 #ff7070",
    LIGHT: "#ffffff #ffffff #ffffff #aaaaaa #555555 #000000 #0000aa #aa00aa #0000aa #0000aa #aa00aa #aa0000",
}


@cache
def _has_few_colours() -> bool:
    console = Console(file=sys.__stderr__, legacy_windows=False, color_system=constants.COLOR_SYSTEM)  # type: ignore[arg-type]
    return console.color_system == "standard"


def _palette(theme: str) -> dict[str, str]:
    return dict(zip(_ROLES, (_SIXTEEN_COLOURS if _has_few_colours() else _PALETTES)[theme].split(), strict=True))


def _widget_variables(colours: dict[str, str]) -> dict[str, str]:
    """Left to itself, Textual blends these, and a blend can land on any of the 256 colours."""
    uses = {
        "background": "input-cursor-foreground input-selection-foreground screen-selection-foreground "
        "scrollbar-corner-color link-color-hover",
        "panel": "block-hover-background scrollbar-background",
        "chosen": "block-cursor-background block-cursor-blurred-background panel-lighten-1",
        "faint": "border-blurred",
        "muted": "text-muted text-disabled foreground-muted foreground-disabled scrollbar",
        "text": "text block-cursor-foreground block-cursor-blurred-foreground input-cursor-background",
        "accent": "input-selection-background screen-selection-background scrollbar-hover scrollbar-active",
        "good": "text-success",
        "warn": "text-warning",
        "bad": "text-error",
    }
    variables = {name: colours[role] for role, names in uses.items() for name in names.split()}
    if _has_few_colours():
        # OptionList ignores `reverse`.
        variables |= {"block-cursor-text-style": "bold underline", "block-cursor-blurred-text-style": "underline"}
    return variables


def themes() -> list[Theme]:
    return [
        Theme(
            name=name,
            dark=name == DARK,
            primary=colours["accent"],
            secondary=colours["second"],
            accent=colours["second"],
            success=colours["good"],
            warning=colours["warn"],
            error=colours["bad"],
            foreground=colours["text"],
            background=colours["background"],
            surface=colours["background"],
            panel=colours["panel"],
            variables=_widget_variables(colours),
        )
        for name in _PALETTES
        for colours in [_palette(name)]
    ]


@cache
def style_of(roles: str, theme: str) -> Style:
    colours = _palette(theme)
    aliases = {
        "bold": "bold",
        "italic": "italic",
        "title": f"bold {colours['second']}",
        "heading": f"bold {colours['accent']}",
        "subheading": f"bold {colours['second']}",
        "code": colours["warn"],
        "band": colours["faint"],
        "chosen": f"reverse {colours['text']}" if _has_few_colours() else f"on {colours['chosen']}",
        "badge": f"bold {colours['background']} on {colours['accent']}",
        "caret": "reverse",
        "field": f"on {colours['panel']}",
        "key": f"bold {colours['accent']}",
        **{f"series{n}": colours[role] for n, role in enumerate(("accent", "warn", "good", "second"), 1)},
    }
    return Style.parse(" ".join(aliases.get(role) or colours[role] for role in roles.split()) or "none")
