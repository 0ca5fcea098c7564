"""Textual's POSIX driver, made to survive a terminal that closes or sends bytes that are not UTF-8."""

import codecs
import io
import os
import select
from typing import Any

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver

_POLL_SECONDS = 0.1


class _Output(io.FileIO):
    """An error would end Textual's writing thread, and the app would then wait for ever on its full queue."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


class TerminalDriver(LinuxDriver):
    def start_application_mode(self) -> None:
        self._file = io.TextIOWrapper(io.BufferedWriter(_Output(2, "w", closefd=False)), "utf-8", "replace")
        super().start_application_mode()  # type: ignore[no-untyped-call]

    def run_input_thread(self) -> None:
        parser, decoder = XTermParser(), codecs.getincrementaldecoder("utf-8")("replace")
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], _POLL_SECONDS)[0]:
                if not (data := self._read()):
                    # Not every closed terminal sends SIGHUP.
                    self._loop.call_soon_threadsafe(self._app.exit)
                    return
                # The parser takes an empty string, such as half a character, for the end.
                for event in parser.feed(text) if (text := decoder.decode(data)) else ():
                    self.process_message(event)
            for event in parser.tick():
                self.process_message(event)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""
