# docs/contributing.md describes these targets.

PYTHON ?= $(shell for name in python3 python3.11 python3.12 python3.13 python3.14; do \
	$$name -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>/dev/null && echo $$name && break; done)
ARGS ?=
# Two more than the cores, since a test that drives a browser often waits.
WORKERS ?= $(shell expr $$(getconf _NPROCESSORS_ONLN) + 2)

BIN := .venv/bin
UV := $(BIN)/uv
WITH_NODE := $(BIN)/python scripts/nodejs.py
LOCK := requirements.lock
INSTALL := PARLOUR_SKIP_CLIENT=1 $(UV) pip install --quiet --python $(BIN)/python \
	--constraints $(LOCK) --build-constraints $(LOCK) --editable .

# The tests start hundreds of processes, and each would compile all its libraries again.
unexport PYTHONDONTWRITEBYTECODE

.DEFAULT_GOAL := help
.NOTPARALLEL:
.PHONY: help play test long lint format install browser servers client types fuzz bench lock

help:
	@sed -n 's/^\([a-z]*\):.*## /\1	/p' Makefile | expand -t 10

play: .venv/.to-run client ## Serve the site. ARGS passes flags: make play ARGS="--port 9000"
	@exec $(BIN)/parlour serve $(ARGS)

test: install lint ## Run every check and test. ARGS goes to pytest.
	$(BIN)/pytest --numprocesses $(WORKERS) --dist loadfile --no-loadscope-reorder $(ARGS)

long: install ## Run the tests that take too long for `test`: each game by clicks, and more cases.
	$(BIN)/pytest --numprocesses $(WORKERS) --dist loadfile --long $(ARGS)

lint: .venv/.to-develop node_modules/.to-develop types ## Run the checks alone.
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	$(WITH_NODE) node_modules/.bin/biome check --error-on-warnings
	$(WITH_NODE) node_modules/.bin/tsc

format: .venv/.to-develop node_modules/.to-develop ## Format the code and sort its imports.
	$(BIN)/ruff check --fix-only
	$(BIN)/ruff format
	$(WITH_NODE) node_modules/.bin/biome check --write

install: .venv/.to-develop node_modules/.to-develop browser servers client ## Install all that the tests need.

browser: .venv/.to-develop
	$(BIN)/python -m scripts.browser

servers: .venv/.to-develop
	$(BIN)/python -m scripts.servers

client: node_modules/.to-run ## Bundle the pages and boards. ARGS names some: ARGS="site hearts"
	@$(WITH_NODE) node client/build.mjs $(if $(filter client,$(MAKECMDGOALS)),$(ARGS))

types: .venv/.to-run ## Generate the TypeScript types from Python.
	$(BIN)/python scripts/make_types.py

fuzz: .venv/.to-run ## Run `parlour check` on every bundled game. ARGS passes flags: ARGS="--games 500"
	@for rules in src/parlour/games/*/rules.py; do \
		game=$$(basename $$(dirname $$rules)); echo $$game; $(BIN)/parlour check $$game $(ARGS) || exit 1; done

bench: install ## Measure against the speed and memory targets. ARGS names some benchmarks.
	$(BIN)/python -m benchmarks $(ARGS)

lock: | $(UV) ## Bring the locks up to date. ARGS=--upgrade takes the newest Python packages.
	$(UV) pip compile pyproject.toml --group dev --group node --universal --python-version 3.11 \
		--no-annotate --custom-compile-command "make lock" --quiet --output-file $(LOCK) $(ARGS)
	$(WITH_NODE) npm install --package-lock-only

# Each install leaves a stamp, and is repeated only when what it installs has changed.

$(UV):
	$(if $(PYTHON),,$(error Parlour needs Python 3.11 or later. Name one with PYTHON=...))
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --disable-pip-version-check --constraint $(LOCK) uv

.venv/.to-run: pyproject.toml $(LOCK) | $(UV)
	$(INSTALL)
	@touch $@

.venv/.to-develop: pyproject.toml $(LOCK) | $(UV)
	$(INSTALL) --group dev
	@touch $@ .venv/.to-run

node_modules/.to-run: package.json package-lock.json | $(UV)
	$(WITH_NODE) npm install --no-save $(if $(wildcard node_modules/.to-develop),,--omit=dev)
	@touch $@

node_modules/.to-develop: package.json package-lock.json | $(UV)
	$(WITH_NODE) npm install --no-save --include=dev
	@touch $@ node_modules/.to-run
