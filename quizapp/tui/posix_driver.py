"""Textual's POSIX driver, made to survive being stopped, a terminal that closes, and bytes that make no sense."""

import codecs
import errno
import io
import os
import select
import signal
import termios
from collections.abc import Iterable
from typing import Any

from textual._xterm_parser import XTermParser
from textual.drivers.linux_driver import LinuxDriver
from textual.events import Key
from textual.keys import Keys

_POLL_SECONDS = 0.1
# Textual asks for every key as a code. A terminal that sends no text with the code would then lose the * of Shift+8.
_ASK_FOR_ALL_KEYS, _ASK_FOR_AMBIGUOUS_KEYS, _STOP_ASKING = "\x1b[>25u", "\x1b[>1u", "\x1b[<u"


class _Output(io.FileIO):
    """An error would end Textual's writing thread, and the app would then wait for ever on its full queue."""

    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except OSError:
            return len(data)


class _Parser(XTermParser):
    def _sequence_to_key_events(self, sequence: str, alt: bool = False) -> Iterable[Key]:
        try:
            return list(super()._sequence_to_key_events(sequence, alt))
        except (ValueError, OverflowError):
            return [Key(Keys.Ignore, sequence)]


class PosixDriver(LinuxDriver):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._file = io.TextIOWrapper(io.BufferedWriter(_Output(2, "w", closefd=False)), "utf-8", "replace")
        self._parser, self._decoder = _Parser(), codecs.getincrementaldecoder("utf-8")("replace")
        # Run by the loop, a handler cannot break into a write and wait on the lock that the write holds.
        self._loop.add_signal_handler(signal.SIGTSTP, self._stop)
        self._loop.add_signal_handler(signal.SIGCONT, self._continue)

    def write(self, data: str) -> None:
        super().write(_ASK_FOR_AMBIGUOUS_KEYS if data == _ASK_FOR_ALL_KEYS else data)

    @property
    def _is_reading(self) -> bool:
        return self._key_thread is not None and self._key_thread.is_alive()

    def _stop(self) -> None:
        was_reading = self._is_reading
        if was_reading:
            self.suspend_application_mode()
        os.kill(os.getpid(), signal.SIGSTOP)
        if was_reading:
            self._wait_for_the_foreground()
            self.start_application_mode()  # type: ignore[no-untyped-call]

    def _continue(self) -> None:
        """A shell may have reset the terminal meanwhile, and SIGSTOP gives no warning, so it is set up afresh."""
        if not (self._key_thread and self._is_reading):
            return
        self._wait_for_the_foreground()
        # Textual's own way to stop would throw away keys that are waiting, Ctrl+C among them.
        self.exit_event.set()
        self._key_thread.join()
        self.exit_event.clear()
        self.write(_STOP_ASKING)
        self.close()
        users_settings = self.attrs_before
        self.start_application_mode()  # type: ignore[no-untyped-call]
        self.attrs_before = users_settings
        self._app.refresh(layout=True)

    def _wait_for_the_foreground(self) -> None:
        """In the background, tcdrain stops the process again. Each `bg` or `fg` interrupts it."""
        while True:
            try:
                return termios.tcdrain(self.fileno)
            except termios.error as error:
                if error.args[0] != errno.EINTR:
                    return None

    def run_input_thread(self) -> None:
        while not self.exit_event.is_set():
            if select.select([self.fileno], [], [], _POLL_SECONDS)[0]:
                if not (data := self._read()):
                    # Not every closed terminal sends SIGHUP.
                    self._loop.call_soon_threadsafe(self._app.exit)
                    return
                # The parser takes an empty string, such as half a character, for the end.
                for event in self._parser.feed(text) if (text := self._decoder.decode(data)) else ():
                    self.process_message(event)
            for event in self._parser.tick():
                self.process_message(event)

    def _read(self) -> bytes:
        try:
            return os.read(self.fileno, 4096)
        except OSError:
            return b""
