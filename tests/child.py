"""The real command in a process of its own."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
PATIENCE = 120
_DROP_CAPABILITY, _OVERRIDE_PERMISSIONS = 24, 1
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals, limits or permissions")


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
