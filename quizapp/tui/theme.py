"""The light and dark themes, and the style that each role of text takes in them."""

from functools import cache

from rich.style import Style
from textual.theme import Theme

DARK, LIGHT = "quizapp-dark", "quizapp-light"
_ROLES = ("background", "panel", "chosen", "faint", "muted", "text", "accent", "second", "maths", "good", "warn", "bad")
_PALETTES = {
    DARK: "#14161f #1f2333 #2b3453 #3f4663 #929bbd #dce1f2 #7fa8ff #c4a1ff #8fdcec #7edb9a #f0c674 #ff8095",
    LIGHT: "#fbfaf7 #ecebf2 #dbe4fb #bfc1cf #626780 #22253a #2657c9 #7a3fc4 #0a6a80 #17753d #925c00 #c22545",
}


def _palette(theme: str) -> dict[str, str]:
    return dict(zip(_ROLES, _PALETTES[theme].split(), strict=True))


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
            variables={"border-blurred": colours["faint"], "text-muted": colours["muted"]},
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
        "chosen": f"on {colours['chosen']}",
        "badge": f"bold {colours['background']} on {colours['accent']}",
        "caret": "reverse",
        "field": f"on {colours['panel']}",
        "key": f"bold {colours['accent']}",
        **{f"series{n}": colours[role] for n, role in enumerate(("accent", "warn", "good", "second"), 1)},
    }
    return Style.parse(" ".join(aliases.get(role) or colours[role] for role in roles.split()) or "none")
