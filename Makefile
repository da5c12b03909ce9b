PYTHON ?= python3
BIN := .venv/bin
READY := .venv/.ready
# Third-party faults differ between CPUs. Where this machine has no baselines, x86-64's stand in.
BASELINES := $(firstword $(wildcard .ci/baselines/$(shell uname -m)) .ci/baselines/x86_64)

.PHONY: check test lint goldens docs setup

check: $(READY)
	$(BIN)/opgold check --baseline $(BASELINES)/litert.yaml

test: $(READY)
	$(BIN)/pytest -q -n auto --dist loadgroup

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check --quiet .
	@# mypy does not follow setuptools' mapping of the five folders into one namespace.
	mkdir -p .cache/mypy-root/opgold
	for part in spec reference generators goldens conformance; do ln -sfn ../../../$$part .cache/mypy-root/opgold/$$part; done
	$(BIN)/mypy -p opgold

goldens: $(READY)
	$(BIN)/opgold generate --check
	$(BIN)/opgold strength

docs: $(READY)
	$(BIN)/python docs/generate/reference_pages.py

setup: $(READY)

$(READY): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint constraints.txt --editable '.[oracle,dev]'
	touch $@
