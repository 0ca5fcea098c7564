# Each target sets up .venv itself. All that it needs is Python 3.11 or later.
PYTHON ?= $(shell for name in python3 python3.14 python3.13 python3.12 python3.11 python; do \
	$$name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$name && break; done)
BIN := .venv/bin

.PHONY: run test test-slow lint benchmark screenshots

run: .venv/installed
	@$(BIN)/quizapp $(ARGS)

test: .venv/installed-dev
	$(BIN)/pytest -q -n auto -m "not slow" $(ARGS)

test-slow: .venv/installed-dev
	$(BIN)/pytest -q -n auto -m slow $(ARGS)

lint: .venv/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmark: .venv/installed-dev
	$(BIN)/python -m benchmark $(ARGS)

screenshots: .venv/installed-dev
	$(BIN)/python docs/take_screenshots.py

.venv/installed: pyproject.toml requirements.txt
	@test -n "$(PYTHON)" || { echo "quizapp needs Python 3.11 or later, and none was found."; exit 1; }
	@echo "Setting up .venv, which is needed only once..."
	@$(PYTHON) -m venv .venv
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements.txt -e .
	@$(BIN)/python -m compileall -q quizapp
	@touch $@

.venv/installed-dev: .venv/installed requirements-dev.txt
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -r requirements-dev.txt
	@touch $@
