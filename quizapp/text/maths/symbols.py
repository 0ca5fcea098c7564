"""Which character each LaTeX command stands for, and what kind of symbol it is."""

import unicodedata
from functools import cache

from quizapp.text.maths.tree import Kind, Symbol

_KINDS = {
    character: kind
    for kind, characters in {
        Kind.BINARY: "+−±∓×·÷*∗∘∙∩∪∧∨∖⊕⊗⊖⊙⋆",
        Kind.RELATION: "=<>:≤≥⩽⩾≠≈≃≅≡∼∝≪≫≲≳≮≯≰≱≺≻≼≽∈∉∋⊂⊃⊆⊇⊈⊊⊥∥∤≜≐≍∴∵→←↔⇒⇐⇔↦⟶⟵⟷⟹⟸⟺⟼",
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
_RENAMED = {
    "ne": "≠", "lt": "<", "gt": ">", "neg": "¬", "land": "∧", "lor": "∨", "implies": "⇒", "impliedby": "⇐", "iff": "⇔",
    "gets": "←", "prime": "′", "degree": "°", "epsilon": "ε", "phi": "φ", "|": "‖", "%": "%", "lbrack": "[",
    "rbrack": "]", "checkmark": "✓", "triangle": "△", "pounds": "£", "euro": "€", "bot": "⊥", "heartsuit": "♥",
    "spadesuit": "♠", "diamondsuit": "♦", "clubsuit": "♣", "Longrightarrow": "⇒", "Longleftrightarrow": "⇔",
    "longrightarrow": "→",
}  # fmt: skip
_COMMANDS = {
    **{name: Symbol(name, Kind.FUNCTION) for name in _FUNCTIONS.split()},
    **{name: Symbol(name, Kind.LARGE) for name in ("lim", "max", "min", "sup", "inf", "argmax", "argmin")},
    **{name: Symbol(" ", Kind.SPACE) for name in (",", ";", ":", " ", "\n", "enspace", "thinspace")},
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
    "tilde": "\u0303", "widetilde": "\u0303", "vec": "\u20d7", "dot": "\u0307", "ddot": "\u0308",
}  # fmt: skip
# Other double-struck letters are missing from most terminal fonts, so they stay plain.
DOUBLE_STRUCK = dict(zip("RNZQC1", "ℝℕℤℚℂ𝟙", strict=True))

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
