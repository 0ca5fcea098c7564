import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from quizapp.text.lines import GLUE, Span, cells, inert, text_of, wrap


def test_wrapping_keeps_styles_and_hangs():
    lines = wrap([Span("one two "), Span("three", "bold"), Span(", four")], 10, "- ")
    assert lines == [[Span("- one two")], [Span("  "), Span("three", "bold"), Span(",")], [Span("  four")]]


@pytest.mark.parametrize(
    ("text", "width", "expected"),
    [
        ("a bcdefghij k", 4, "a\nbcde\nfghi\nj k"),
        ("日本語です", 5, "日本\n語で\nす"),
        ("a\n\nb", 5, "a\n\nb"),
        (f"a b{GLUE}c", 4, "a\nb c"),
        ("", 4, ""),
    ],
)
def test_wrap(text, width, expected):
    assert text_of(wrap([Span(text)], width)) == expected


def test_inert_removes_what_would_command_a_terminal():
    assert inert("a\x1b[31m\x9b\u202e\ud800b\tc\r\nd\re") == "a[31mb    c\nde"


@given(st.text("ab 日é\u0301\n"), st.integers(4, 30))
def test_wrapping_fits_and_loses_nothing(text, width):
    shown = text_of(wrap([Span(text)], width, hanging="  "))
    assert all(cell_len(line) <= width for line in shown.split("\n"))
    assert "".join(shown.split()) == "".join(text.split())


def test_every_character_is_as_wide_as_rich_says():
    characters = [chr(code) for code in range(0x20, 0x3100) if inert(chr(code))]
    assert [character for character in characters if cells(character) != cell_len(character)] == []
