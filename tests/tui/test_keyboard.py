"""Keys as terminals send them under kitty's keyboard protocol, typed into Textual's Input in a pseudo-terminal."""

import json
import re
import sys

import pytest

if sys.platform == "win32":
    pytest.skip("needs a pseudo-terminal", allow_module_level=True)

from benchmark.terminal import Terminal

SHIFT, ALT, CTRL, CAPS_LOCK, NUM_LOCK = 1, 2, 4, 64, 128
LOCKS = (0, NUM_LOCK, CAPS_LOCK, NUM_LOCK | CAPS_LOCK)
KEYPAD = {mark: 57399 + place for place, mark in enumerate("0123456789./*-+")} | {"=": 57415, ",": 57416}
KEYPAD_ENTER, KEYPAD_LEFT, KEYPAD_HOME, KEYPAD_END, KEYPAD_DELETE = 57414, 57417, 57423, 57424, 57426
ENTER, TAB, ESCAPE, SPACE, BACKSPACE, LEFT_SHIFT, CAPS_LOCK_KEY = 13, 9, 27, 32, 127, 57441, 57358
F9 = "\x1b[20~"


def code(key, held=0, text=""):
    return f"\x1b[{key};{held + 1}{f';{ord(text)}' if text else ''}u"


def after(keys):
    with Terminal(["-m", "tests.tui.input_app"]) as terminal:
        terminal.wait_for("eady")
        terminal.send(keys + F9)
        assert terminal.finish() == 0
    return json.loads(terminal.output[terminal.output.rindex(b'{"entered"') :].splitlines()[0])


def assert_entered(cases):
    assert after("".join(keys for keys, _ in cases))["entered"] == [line for _, line in cases]


def test_every_key_of_the_keypad_types_its_mark():
    cases = [("3\x1b[57409;129u5\r", "3.5"), ("3\x1b[57409u5\r", "3.5"), ("3\x1bOn5\x1bOM", "3.5")]
    for held in (*LOCKS, SHIFT, SHIFT | NUM_LOCK):
        marks = "".join(code(key, held) for key in KEYPAD.values())
        cases.append((marks + code(KEYPAD_ENTER, held), "".join(KEYPAD)))
    # On a German keypad the same key is a comma, and the terminal may say so.
    cases.append((f"3{code(KEYPAD['.'], NUM_LOCK, ',')}5\r", "3,5"))
    assert_entered(cases)


def test_editing_keys_work_with_shift_still_held_and_any_lock_on():
    cases = [("12\x1b[127;2u\r", "1"), ("1\x1b[27;2;13~", "1"), (f"1{code(ENTER, CTRL)}", "1")]
    for lock in LOCKS:
        for held in (lock, lock | SHIFT):
            cases += [
                (f"(1){code(BACKSPACE, held)}{code(ENTER, held)}", "(1"),
                (f"1{code(SPACE, held)}1/2{code(SPACE, held, ' ')}%\r", "1 1/2 %"),
                (f"12\x1b[1;{lock + 1}D\x1b[3;{held + 1}~\r", "1"),
            ]
        moves = [code(key, lock) for key in (KEYPAD_HOME, KEYPAD_DELETE, KEYPAD_END, KEYPAD_LEFT)]
        cases.append((f"123{''.join(moves)}.\r", "2.3"))
    cases += [(f"1 + 23{code(BACKSPACE, held)}\r", "1 + ") for held in (CTRL, ALT)]
    cases.append((f"12{code(ord('h'), CTRL)}{code(ord('m'), CTRL)}", "1"))
    assert_entered(cases)


def test_text_that_comes_as_codes():
    plain = "e-1.5/2,[=]"
    assert_entered(
        [
            ("".join(code(ord(mark), NUM_LOCK) for mark in plain) + "\r", plain),
            (code(ord("c"), SHIFT) + code(ord("9"), SHIFT, "(") + code(ord("p"), ALT, "π") + "\r", "C(π"),
            (f"1{code(KEYPAD['+'], CTRL)}{code(ord('t'), CTRL | CAPS_LOCK)}\r", "1"),
        ]
    )


def test_keys_for_the_app_keep_their_names_and_a_modifier_alone_is_no_key():
    sent = [
        code(LEFT_SHIFT, SHIFT),
        code(CAPS_LOCK_KEY, CAPS_LOCK),
        code(ESCAPE, SHIFT | NUM_LOCK),
        code(TAB, SHIFT | NUM_LOCK),
        code(ord("t"), CTRL | CAPS_LOCK | NUM_LOCK),
        code(KEYPAD["/"], NUM_LOCK),
        code(KEYPAD["+"], NUM_LOCK),
    ]
    assert after("".join(sent))["keys"] == ["escape", "shift+tab", "ctrl+t", "slash", "plus", "f9"]


def test_a_code_that_makes_no_sense_is_passed_over():
    assert_entered([("1\x1b[99999999u2\x1b[1;1:u3\x1b[99999999999999999999u\r", "123")])


def test_the_terminal_is_asked_to_go_on_sending_text_as_text():
    with Terminal(["-m", "tests.tui.input_app"]) as terminal:
        terminal.wait_for("eady")
        assert re.findall(rb"\x1b\[>(\d+)u", terminal.output) == [b"1"]
