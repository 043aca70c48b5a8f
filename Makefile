# Needs Python 3.11 or later and make. Everything else, Node included, goes into .venv.
PYTHON ?= python3
BIN := $(CURDIR)/.venv/bin
export PATH := $(BIN):$(PATH)
# Tests start hundreds of processes, each of which would compile the package again.
unexport PYTHONDONTWRITEBYTECODE
PIP := "$(BIN)/python" -m pip install --quiet --disable-pip-version-check -c constraints.txt
PAGE := src/paizhuo/server/page/index.html
# Folders are listed too, so that removing a file counts as a change.
PAGE_SOURCES := $(shell find web src/paizhuo/games \( -name node_modules -o -name __pycache__ \) \
	-prune -o ! -name '*.generated.ts' \( -path 'web/*' -o -name '*.toml' \) -print)

.PHONY: run packages setup test test-page test-compiled lint lint-python lint-page

run: .venv/.run $(PAGE)
	@"$(BIN)/paizhuo" serve $(ARGS)

packages: .venv/.dev $(PAGE)

setup: packages
	@"$(BIN)/python" scripts/wire_types.py
	@"$(BIN)/python" scripts/browser.py

lint: lint-python lint-page

lint-python: setup
	"$(BIN)/ruff" check
	"$(BIN)/ruff" format --check
	"$(BIN)/mypy"
	"$(BIN)/lint-imports" --no-cache

lint-page: setup
	cd web && "$(BIN)/npm" run --silent check

test-page: setup
	cd web && "$(BIN)/npm" test --silent

test: lint test-page
	"$(BIN)/pytest" -n 3 --dist worksteal $(ARGS)

test-compiled: setup
	rm -rf .venv/compiled
	"$(BIN)/python" scripts/compile.py .venv/compiled
	PYTHONPATH="$(CURDIR)/.venv/compiled" "$(BIN)/pytest" -n 3 --dist worksteal $(ARGS)

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Paizhuo needs Python 3.11 or later. Name one: make PYTHON=python3.12")'
	$(PYTHON) -m venv .venv || { rm -rf .venv; exit 1; }

.venv/.run: pyproject.toml constraints.txt | .venv/pyvenv.cfg
	@echo "Installing Python packages into .venv"
	@$(PIP) -e '.[page]'
	@touch $@

.venv/.dev: .venv/.run
	@echo "Installing the tools for tests and benchmarks"
	@$(PIP) -e '.[dev]'
	@# The benchmarks use the rules and the rule bot of these, and none of what they depend on.
	@$(PIP) --no-deps rlcard douzero
	@touch $@

web/node_modules/.package-lock.json: web/package-lock.json | .venv/.run
	@echo "Installing the page's packages"
	@cd web && "$(BIN)/npm" ci --include=dev --loglevel=error

$(PAGE): web/node_modules/.package-lock.json $(PAGE_SOURCES)
	@echo "Building the page"
	@cd web && "$(BIN)/npm" run --silent build -- --logLevel warn
