"""The real command in a process of its own, and marks for the tests that some systems cannot run."""

import ctypes
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PATIENCE = 120
_DROP_CAPABILITY, _OVERRIDE_PERMISSIONS = 24, 1
POSIX = sys.platform != "win32"


def _can_link():
    with tempfile.TemporaryDirectory() as folder:
        try:
            Path(folder, "link").symlink_to(folder)
        except OSError:
            return False
    return True


posix_only = pytest.mark.skipif(not POSIX, reason="needs the signals, limits or file rules of POSIX")
needs_links = pytest.mark.skipif(not _can_link(), reason="Windows makes symbolic links only in Developer Mode")


def _text(printed):
    return printed.decode().replace(os.linesep, "\n")


def start(*arguments, **options):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([sys.executable, "-m", "quizapp", *map(str, arguments)], **{"cwd": ROOT} | pipes | options)


def run(*arguments, typing="", **options):
    with start(*arguments, **options) as process:
        try:
            out, err = process.communicate(typing.encode(), PATIENCE)
        finally:
            process.kill()
    return subprocess.CompletedProcess(arguments, process.returncode, _text(out), _text(err))


def until_prompt(process):
    """What is printed up to the next prompt, or to the end."""
    printed = b""
    while not printed.endswith(b"> ") and (more := os.read(process.stdout.fileno(), 2**16)):
        printed += more
    return _text(printed)


def send(process, line):
    os.write(process.stdin.fileno(), f"{line}\n".encode())


def files_limited_to(size):
    """For `preexec_fn`: a write past this size fails, as on a full disk."""
    import resource

    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def bound_by_permissions():
    """For `preexec_fn`: root gives up its right to write anywhere."""
    if os.geteuid() == 0 and ctypes.CDLL(None).prctl(_DROP_CAPABILITY, _OVERRIDE_PERMISSIONS, 0, 0, 0):
        raise OSError("root could not give up its privilege")
