"""Which character each LaTeX command stands for, and what kind of symbol it is."""

import re
import unicodedata
from contextlib import suppress
from functools import cache

from quizapp.text.maths.tree import Kind, Symbol

_KINDS = {
    character: kind
    for kind, characters in {
        Kind.BINARY: "+−±∓×·÷*∗∘∙∩∪∧∨∖⊕⊗⊖⊙⋆",
        Kind.RELATION: "=<>:≤≥⩽⩾≠≈≃≅≡∼∝≪≫≲≳≮≯≰≱≺≻≼≽∈∉∋⊂⊃⊆⊇⊈⊊⊥∥∤≜≐≍∴∵→←↔⇒⇐⇔↦⇝⇌⪯⪰⟶⟵⟷⟹⟸⟺⟼",
        Kind.OPEN: "([{⟨⌊⌈",
        Kind.CLOSE: ")]}⟩⌋⌉",
        Kind.BAR: "|‖",
        Kind.COMMA: ",;",
        Kind.STOP: ".?",
        Kind.POSTFIX: "!%′°",
        Kind.SIGN: "$#¬£€",
        Kind.SLASH: "/",
        Kind.LARGE: "∑∏∐∫∬∭∮⋂⋃⋀⋁",
    }.items()
    for character in characters
}
_TYPED = {"-": "−", "'": "′"}
_FUNCTIONS = "arccos arcsin arctan arg cos cosh cot csc deg det dim exp gcd ker lg ln log Pr sec sin sinh tan tanh"
_FUNCTIONS += " coth Var Cov Corr tr rank sgn lcm"
_RENAMED = {
    "ne": "≠", "lt": "<", "gt": ">", "neg": "¬", "land": "∧", "lor": "∨", "implies": "⇒", "impliedby": "⇐", "iff": "⇔",
    "gets": "←", "prime": "′", "degree": "°", "epsilon": "ε", "phi": "φ", "|": "‖", "%": "%", "lbrack": "[",
    "rbrack": "]", "checkmark": "✓", "triangle": "△", "pounds": "£", "euro": "€", "bot": "⊥", "heartsuit": "♥",
    "spadesuit": "♠", "diamondsuit": "♦", "clubsuit": "♣", "Longrightarrow": "⇒", "Longleftrightarrow": "⇔",
    "longrightarrow": "→", "blacksquare": "■", "square": "□", "Box": "□", "qed": "□", "infin": "∞", "empty": "∅",
    "rarr": "→", "larr": "←", "Rarr": "⇒", "plusmn": "±", "intercal": "⊤", "*": "*", "bigstar": "★", "ldotp": ".",
    "R": "ℝ", "N": "ℕ", "Z": "ℤ", "Q": "ℚ", "E": "E", "P": "P", "Bbbk": "k", "dag": "†", "cdotp": "·", "sdot": "·",
    "Longleftarrow": "⇐", "varGamma": "Γ", "varDelta": "Δ", "varPhi": "Φ", "varOmega": "Ω",
    "lparen": "(", "rparen": ")",
}  # fmt: skip
_COMMANDS = {
    **{name: Symbol(name, Kind.FUNCTION) for name in _FUNCTIONS.split()},
    **{name: Symbol(name, Kind.LARGE) for name in ("lim", "max", "min", "sup", "inf", "argmax", "argmin")},
    **{name: Symbol(" ", Kind.SPACE) for name in (",", ";", ":", " ", "\n", ">", "enspace", "thinspace", "space")},
    "limsup": Symbol("lim sup", Kind.LARGE),
    "liminf": Symbol("lim inf", Kind.LARGE),
    "quad": Symbol("   ", Kind.QUAD),
    "qquad": Symbol("     ", Kind.QUAD),
    "mid": Symbol("|", Kind.RELATION),
    "coloneqq": Symbol(":=", Kind.RELATION),
    "colon": Symbol(":", Kind.COMMA),
    "bmod": Symbol("mod", Kind.BINARY),
    "mod": Symbol("mod", Kind.BINARY),
    "lvert": Symbol("|", Kind.OPEN),
    "rvert": Symbol("|", Kind.CLOSE),
    "lVert": Symbol("‖", Kind.OPEN),
    "rVert": Symbol("‖", Kind.CLOSE),
}

ACCENTS = {
    "bar": "\u0304", "overline": "\u0305", "underline": "\u0332", "hat": "\u0302", "widehat": "\u0302",
    "tilde": "\u0303", "widetilde": "\u0303", "vec": "\u20d7", "dot": "\u0307", "ddot": "\u0308", "check": "\u030c",
    "overrightarrow": "\u20d7", "cancel": "\u0336", "bcancel": "\u0336", "xcancel": "\u0336", "sout": "\u0336",
}  # fmt: skip
# Each font by the name that Unicode gives its letters.
FONTS = {
    **dict.fromkeys(("mathrm", "mathit", "mathsf", "mathtt", "mathnormal"), ""),
    **dict.fromkeys(("mathbf", "boldsymbol", "bm", "bold", "pmb"), "BOLD"),
    **dict.fromkeys(("mathbb", "Bbb", "mathbbm", "mathds"), "DOUBLE-STRUCK"),
    **dict.fromkeys(("mathcal", "mathscr"), "SCRIPT"),
    "mathfrak": "FRAKTUR",
}

_RAISED = dict(
    zip(
        "0123456789+−=()abcdefghijklmnoprstuvwxyzABDEGHIJKLMNOPRTUVW⊤*∗⋆′∘†",
        "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻᴬᴮᴰᴱᴳᴴᴵᴶᴷᴸᴹᴺᴼᴾᴿᵀᵁⱽᵂᵀ***′°†",
        strict=True,
    )
)
_LOWERED = dict(zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))


def raised(text: str) -> str | None:
    """The text in superscript characters, if they all exist."""
    if len(text) > 1 and any(character in "*∗⋆∘" for character in text.strip("*")):
        return None
    return _small(text, _RAISED)


def lowered(text: str) -> str | None:
    return _small(text, _LOWERED)


def scripted(text: str, above: bool) -> str:
    """Plain text as a power or an index: in small characters if they exist, and otherwise after ^ or _."""
    text = text.strip().replace("-", "−")
    small = (raised if above else lowered)(text.replace(" ", "") if "+" in text or "−" in text else text)
    if small is not None:
        return small
    return ("^" if above else "_") + (text if len(text) == 1 or (text.isalnum() and not above) else f"({text})")


def _small(text: str, alphabet: dict[str, str]) -> str | None:
    return "".join(alphabet[character] for character in text) if alphabet.keys() >= set(text) else None


def typed(character: str) -> Symbol:
    if character == "~":
        return _COMMANDS[" "]
    character = _TYPED.get(character, character)
    return Symbol(character, _KINDS.get(character, Kind.LETTER))


def command(name: str) -> Symbol | None:
    if name in _COMMANDS:
        return _COMMANDS[name]
    character = _RENAMED.get(name) or _library_symbols().get(name)
    return None if character is None else typed(character)


def names() -> list[str]:
    return [*_COMMANDS, *_RENAMED, *_library_symbols()]


def in_font(character: str, font: str) -> str:
    """The character itself where Unicode has no such form of it."""
    name = re.sub("LATIN |GREEK |LETTER ", "", unicodedata.name(character, ""))
    for full_name in (f"MATHEMATICAL {font} {name}", f"{font} {name}".replace("FRAKTUR", "BLACK-LETTER")):
        with suppress(KeyError):
            return unicodedata.lookup(full_name)
    return character


def negated(symbol: Symbol) -> Symbol:
    return Symbol(unicodedata.normalize("NFC", symbol.text + "\u0338"), symbol.kind)


@cache
def _library_symbols() -> dict[str, str]:
    from pylatexenc.latex2text import get_default_latex_context_db

    return {
        macro.macroname: macro.simplify_repl
        for macro in get_default_latex_context_db().iter_macro_specs()
        if isinstance(macro.simplify_repl, str)
        and len(macro.simplify_repl) == 1
        and unicodedata.category(macro.simplify_repl)[0] in "LPS"
    }
