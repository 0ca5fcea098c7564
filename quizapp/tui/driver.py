"""The terminal driver, which makes a key do the same whether the terminal sends it as text or as a code."""

import string
import sys

from textual._keyboard_protocol import MODIFIER_FUNCTIONAL_KEYS
from textual.events import Key
from textual.keys import _character_to_key
from textual.message import Message

if sys.platform == "win32":
    from textual.drivers.windows_driver import WindowsDriver as SystemDriver
else:
    from quizapp.tui.posix_driver import PosixDriver as SystemDriver

_SILENT = {*MODIFIER_FUNCTIONAL_KEYS, "caps_lock", "num_lock", "scroll_lock"}
_KEYPAD = {"decimal": ".", "separator": ",", "add": "+", "subtract": "-", "multiply": "*", "divide": "/", "equal": "="}
_PUNCTUATION = {_character_to_key(mark): mark for mark in f" {string.punctuation}"}
_CONTROLS = {"\r": "enter", "\t": "tab", "\x7f": "backspace", "\x1b": "escape"}
_SAME_AS = {
    "shift+enter": "enter",
    "ctrl+enter": "enter",
    "shift+backspace": "backspace",
    "shift+delete": "delete",
    "shift+escape": "escape",
    "shift+space": "space",
    "ctrl+h": "backspace",
    "ctrl+i": "tab",
    "ctrl+m": "enter",
    "ctrl+left_square_bracket": "escape",
    # Textual's Input takes these two for deleting the word on the right.
    "ctrl+backspace": "ctrl+w",
    "alt+backspace": "ctrl+w",
}


def _as_meant(event: Key) -> Key | None:
    *held, name = event.key.split("+")
    if name in _SILENT:
        return None
    name = _CONTROLS.get(event.character or "", name)
    key = "+".join([*held, name])
    if key in _SAME_AS:
        return Key(_SAME_AS[key], " " if name == "space" else None)
    if set(held) <= {"shift"} and (text := event.character if event.is_printable else _text_of(name, bool(held))):
        return Key(_character_to_key(text), text)
    return Key(key, event.character)


def _text_of(name: str, is_shifted: bool) -> str | None:
    if name in _KEYPAD:
        return _KEYPAD[name]
    if len(name) == 1:
        return name.upper() if is_shifted else name
    # What Shift makes of a punctuation key depends on the layout.
    return None if is_shifted else _PUNCTUATION.get(name)


class TerminalDriver(SystemDriver):
    def process_message(self, message: Message) -> None:
        if meant := _as_meant(message) if isinstance(message, Key) else message:
            super().process_message(meant)
