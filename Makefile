PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
# With a known seed, every demo prints what the README shows.
DEMO := JUDGE_SEED=demo $(BIN)/judge --db build/demo/judge.db

# The tests start hundreds of Pythons, and each would compile the judge again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo test test-slow test-sweeps lint bench test-wine test-rootless test-toolchains

demo: $(VENV)/installed
	@rm -rf build/demo && mkdir -p build/demo
	$(DEMO) grade maze submissions/maze --trusted
	$(DEMO) grade eight-puzzle submissions/eight-puzzle --trusted

test: $(VENV)/installed-dev
	$(BIN)/pytest -n auto --dist worksteal -m "not slow and not platform"

test-slow: $(VENV)/installed-dev
	$(BIN)/pytest -n auto --dist worksteal -m "slow and not sweep"

test-sweeps: $(VENV)/installed-dev
	$(BIN)/pytest -n auto --dist worksteal -m sweep

test-wine: $(VENV)/installed-dev build/wine/ready
	$(BIN)/pytest tests/platforms/test_windows.py

build/wine/ready: pyproject.toml tests/platforms/setup-wine.sh
	tests/platforms/setup-wine.sh build/wine $(BIN)/python

test-rootless: $(VENV)/installed-dev
	$(BIN)/pytest tests/platforms/test_rootless.py

test-toolchains: $(VENV)/installed-dev build/toolchains/ready
	$(BIN)/pytest -n auto tests/platforms/test_toolchains.py

build/toolchains/ready:
	micromamba create -y -q -p $(CURDIR)/$(@D)/gnu -c conda-forge gcc=15 gxx=15 openjdk=25
	micromamba create -y -q -p $(CURDIR)/$(@D)/llvm -c conda-forge clang clangxx libcxx-devel
	@touch $@

bench: $(VENV)/installed-dev
	$(BIN)/python -m benchmarks

lint: $(VENV)/installed-dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

$(VENV)/installed: pyproject.toml
	$(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable .
	@touch $@

$(VENV)/installed-dev: $(VENV)/installed
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	@touch $@
