"""The `quizapp` command: the set-up of its process, and its last words."""

import atexit
import contextlib
import gc
import io
import os
import sys

from quizapp.cli.opening import open_app, warn
from quizapp.core.errors import QuizError

_OBJECTS_BETWEEN_COLLECTIONS = 50_000


def main() -> None:
    # Loading modules makes many objects and no garbage, and at exit none is worth collecting.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    for stream in (sys.stdin, sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # In a narrower encoding a minus sign or a power would turn into "?", and change the question.
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        if sys.argv[1:]:
            from quizapp.cli.commands import run

            run()
        else:
            open_app()
    except KeyboardInterrupt:
        sys.exit("Stopped.")
    except (QuizError, OSError) as error:
        cause = f"{error.filename}: {error.strerror}" if isinstance(error, OSError) and error.filename else str(error)
        with contextlib.suppress(OSError):
            warn([cause])
        # What is still waiting for a closed terminal or a full disk would fail again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
        sys.exit(1)
