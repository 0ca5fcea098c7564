"""Words that can be typed in place of an answer, in the app and in plain mode alike."""

from typing import Literal

from quizapp.study.live_question import LiveQuestion

Command = Literal[
    "hint", "give_up", "skip", "swap", "working", "lesson", "reveal", "search", "time", "more", "back", "help", "quit"
]
_WORDS: dict[str, Command] = {
    **dict.fromkeys(("hint", "h"), "hint"),
    **dict.fromkeys(("give up", "giveup", "g"), "give_up"),
    **dict.fromkeys(("i don't know", "i dont know", "don't know", "dont know", "idk", "no idea"), "give_up"),
    **dict.fromkeys(("skip", "pass"), "skip"),
    **dict.fromkeys(("working", "w"), "working"),
    **dict.fromkeys(("help", "?"), "help"),
    **dict.fromkeys(("quit", "q", "exit"), "quit"),
    "swap": "swap",
    "lesson": "lesson",
    "reveal": "reveal",
    "search": "search",
    "time": "time",
    "more": "more",
    "back": "back",
}


def command_in(typed: str, live: LiveQuestion | None = None) -> Command | None:
    """What can be read as an answer is one: a choice may be called Pass, and a formula may be in q."""
    command = _WORDS.get(" ".join(typed.lower().replace("’", "'").split()))
    return None if command and live and live.preview(typed).readable else command
