"""The Makefile and make.py, around a stand-in project that installs with no network."""

import ast
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
slow = pytest.mark.slow
needs_posix = pytest.mark.skipif(sys.platform == "win32", reason="needs links and shell scripts")
PROJECT = {
    "pyproject.toml": '[build-system]\nrequires = []\nbuild-backend = "backend"\nbackend-path = ["."]\n',
    "requirements.txt": "",
    "requirements-dev.txt": "",
    "quizapp/__init__.py": "import sys\ndef main():\n    print(__file__, *sys.argv[1:], sep='|')\n    sys.exit(0)\n",
    "quizapp/__main__.py": "from quizapp import main\nmain()\n",
    "backend.py": """
import os, zipfile
def build_editable(folder, *_, **__):
    name, info = "quizapp-1-py3-none-any.whl", "quizapp-1.dist-info"
    with zipfile.ZipFile(os.path.join(folder, name), "w") as wheel:
        wheel.writestr("quizapp.pth", os.getcwd())
        wheel.writestr(f"{info}/METADATA", "Metadata-Version: 2.1\\nName: quizapp\\nVersion: 1\\n")
        wheel.writestr(f"{info}/WHEEL", "Wheel-Version: 1.0\\nRoot-Is-Purelib: true\\nTag: py3-none-any\\n")
        wheel.writestr(f"{info}/entry_points.txt", "[console_scripts]\\nquizapp = quizapp:main\\n")
        wheel.writestr(f"{info}/RECORD", "")
    return name
""",
}


@pytest.fixture
def clone(tmp_path, monkeypatch):
    folder = tmp_path.resolve() / "my clone"
    (folder / "quizapp").mkdir(parents=True)
    for name, text in PROJECT.items():
        (folder / name).write_text(text)
    for path in ROOT.glob("[Mm]ake*"):
        shutil.copy(path, folder)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    for name in ("PYTHONPATH", "MAKEFLAGS", "MAKELEVEL", "ARGS"):
        monkeypatch.delenv(name, raising=False)
    return folder


def run(clone, *command):
    return subprocess.run(command, cwd=clone, capture_output=True, text=True, timeout=600)


def make_run(clone):
    if shutil.which("make"):
        return run(clone, "make", "run", "ARGS=grade -- '1 + 2'", f"PYTHON='{sys.executable}'")
    return run(clone, sys.executable, "make.py", "run", "grade", "--", "1 + 2")


def assert_runs(clone, sets_up=True):
    done = make_run(clone)
    assert (done.returncode, done.stdout) == (0, f"{clone / 'quizapp' / '__init__.py'}|grade|--|1 + 2\n"), done.stderr
    assert ("Setting up" in done.stderr) == sets_up


@slow
def test_a_clone_that_is_moved_or_copied_runs_its_own_code(clone):
    assert_runs(clone)
    assert_runs(clone, sets_up=False)
    moved = clone.rename(clone.with_name("moved"))
    assert_runs(moved)
    assert_runs(shutil.copytree(moved, clone.with_name("copied"), symlinks=True))


@slow
@needs_posix
def test_a_python_that_has_gone_or_been_upgraded(clone):
    assert_runs(clone)
    for link in (clone / ".venv" / "bin").glob("python*"):
        link.unlink()
        link.symlink_to(clone / "gone")
    assert_runs(clone)
    # A newer Python looks for its packages under another name.
    [packages] = (clone / ".venv" / "lib").iterdir()
    packages.rename(packages.with_name("python3.0"))
    assert_runs(clone)


@slow
def test_a_set_up_that_fails_or_is_cut_short_is_done_again(clone):
    (clone / "requirements.txt").write_text("./missing.whl")
    failed = make_run(clone)
    assert failed.returncode
    assert "missing.whl" in failed.stderr
    assert "Traceback" not in failed.stderr
    (clone / "requirements.txt").write_text("")
    next((clone / ".venv").rglob("site-packages/pip/__main__.py")).unlink()
    assert_runs(clone)

    (clone / "requirements-dev.txt").write_text("./missing.whl")
    assert "could not be set up" in run(clone, sys.executable, "make.py", "test").stderr
    assert_runs(clone, sets_up=False)

    (clone / "requirements.txt").write_text("./added.whl")
    assert "added.whl" in make_run(clone).stderr


@slow
@needs_posix
def test_a_linked_venv_is_never_emptied(clone, tmp_path):
    (tmp_path / "shared").mkdir()
    (tmp_path / "shared" / "kept").touch()
    (clone / ".venv").symlink_to(tmp_path / "shared")
    assert_runs(clone)
    assert (tmp_path / "shared" / "kept").exists()


def with_every_python_too_old(clone, monkeypatch, uv_does):
    uv = clone / "tools" / "uv"
    uv.parent.mkdir()
    uv.write_text(f"#!/bin/sh\n{uv_does}\n")
    uv.chmod(0o755)
    monkeypatch.setenv("PATH", str(uv.parent))
    return run(clone, sys.executable, "-c", "import make; make.OLDEST = (9, 9); make.main('run', 'stats')")


@slow
@needs_posix
def test_an_old_python_gets_a_new_one_from_uv(clone, monkeypatch):
    done = with_every_python_too_old(clone, monkeypatch, f"shift 5; exec '{sys.executable}' \"$@\"")
    assert done.stdout.endswith("|stats\n"), done.stderr


@needs_posix
def test_where_uv_fails_it_says_where_to_get_python(clone, monkeypatch):
    done = with_every_python_too_old(clone, monkeypatch, "echo no network >&2; exit 2")
    assert done.returncode == 1
    assert "no network" in done.stderr
    assert "python.org" in done.stderr.splitlines()[-1]
    assert not (clone / ".venv").exists()


def test_an_old_python_can_read_it_and_the_readme_names_its_tasks(clone):
    ast.parse((ROOT / "make.py").read_text(encoding="utf-8"), feature_version=(3, 8))
    tasks = run(clone, sys.executable, "make.py").stderr.rpartition(": ")[2].strip(".\n").split(", ")
    assert f"TASKS := {' '.join(tasks)}\n" in (ROOT / "Makefile").read_text(encoding="utf-8")
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert all(f"{maker} {task}" in readme for maker in ("make", "py make.py") for task in ("run", "test"))
