PYTHON ?= python$(shell cat .python-version)
BIN := .venv/bin
export PATH := $(CURDIR)/$(BIN):$(PATH)
export UV_HTTP_TIMEOUT ?= 180
# Libraries are compiled when first imported. With this set, every process would compile torch again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: demo lab site export test types notebooks test-slow

demo: .venv/core
	$(BIN)/textocvp demo -o demo.gif

lab: .venv/dev
	$(BIN)/jupyter lab --config=lab/config.py $(LAB_OPTIONS)

# Writes build/site. It needs Quarto, and runs no notebook.
site:
	$(PYTHON) website/collect.py
	quarto render build/quarto

# After editing a notebook.
export: .venv/dev
	$(BIN)/ruff format nbs
	$(BIN)/nbdev-clean
	$(BIN)/nbdev-export

test: .venv/dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check nbs lab website setup.py
	$(BIN)/ruff check --isolated --target-version py314 --select F textocvp
	$(BIN)/lint-imports --no-logo
	$(MAKE) --jobs 2 types notebooks
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist loadfile --no-loadscope-reorder -m "not slow"

types: .venv/dev
	$(BIN)/mypy

notebooks: .venv/dev
	OMP_NUM_THREADS=1 $(BIN)/nbdev-test --n-workers 2

test-slow: test
	OMP_NUM_THREADS=1 $(BIN)/pytest -n 2 --dist worksteal -m slow

$(BIN)/python:
	$(PYTHON) -m venv .venv

# uv fetches and unpacks the libraries side by side, which pip does one at a time.
$(BIN)/uv: | $(BIN)/python
	$(BIN)/python -m pip install --quiet uv

# The demo needs only the package. The notebooks use the test tools, and the tests use JupyterLab.
# In compat mode a script beside the clone imports the package, and not the clone's folder of the same name.
.venv/core: EXTRAS :=
.venv/dev: EXTRAS := [dev,lab]
.venv/core .venv/dev: settings.ini pyproject.toml | $(BIN)/uv
	$(BIN)/uv pip install --python $(BIN)/python --system-certs --config-setting editable_mode=compat -e ".$(EXTRAS)"
	touch $@
