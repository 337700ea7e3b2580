# Each target installs what it needs into .venv. ARGS is passed on: make play ARGS=--terminal
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/$(if $(filter Windows_NT,$(OS)),Scripts,bin)
PIP := $(BIN)/python -m pip install --quiet --constraint constraints.txt
STUBS := $(VENV)/pico-stubs
JS := $(VENV)/js
JS_TOOLS := typescript@7.1.2 @biomejs/biome@2.6.12
SITE_TOOLS := $(VENV)/site
PYODIDE := pyodide@314.0.8
OUT ?= build/site
KIBOT := $(VENV)/kibot
KICAD_PYTHON ?= /usr/bin/python3
KITS := $(filter-out %-pcb,$(basename $(notdir $(wildcard hardware/boards/*.json))))

.PHONY: play flash bundle site manual hardware pcb case test test-chip bench lint types tools wheels

play: $(VENV)/.app
	$(BIN)/ludolux play $(ARGS)

flash: $(VENV)/.app
	$(BIN)/ludolux flash $(ARGS)

bundle: $(VENV)/.app
	$(BIN)/ludolux bundle $(ARGS)

site: $(VENV)/.dev $(SITE_TOOLS)/.done
	$(BIN)/python -m ludolux_site "$(OUT)"

manual: $(VENV)/.dev
	$(BIN)/python docs/tools/commands.py
	$(BIN)/mkdocs build --quiet $(ARGS)

hardware: $(VENV)/.dev
	for build in $(KITS); do \
		$(BIN)/ludolux kit $$build --out hardware/kits/$$build || exit; done
	cd tests && ../$(BIN)/python -m support.ur_overlays

pcb: $(VENV)/.dev $(KIBOT)/.done
	PATH="$(abspath $(KIBOT))/bin:$$PATH" $(BIN)/python -m ludolux_hardware pcb hardware/pcb $(ARGS)

case: $(VENV)/.dev
	$(BIN)/python -m ludolux_hardware case hardware/case

test: tools
	$(BIN)/pytest -n auto --dist worksteal -m "not chip and not long" $(ARGS)

test-chip: $(VENV)/.dev
	$(BIN)/pytest -n auto --dist worksteal tests/chip $(ARGS)

bench: tools
	cd tests && ../$(BIN)/python -m bench $(ARGS)

lint: $(VENV)/.dev $(JS)/.done
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports
	$(BIN)/python tests/support/tools.py actionlint .github/workflows/*
	cd host/ludolux/web && $(abspath $(JS))/node_modules/.bin/biome ci --error-on-warnings

types: $(VENV)/.dev $(STUBS)/.done $(JS)/.done
	$(BIN)/mypy
	$(BIN)/mypy --config-file firmware/mypy.ini
	mkdir -p build && $(BIN)/python tests/support/message_types.py > build/sent.d.ts
	$(JS)/node_modules/.bin/tsc --project host/ludolux/web

wheels: $(VENV)/.dev
	$(BIN)/python tests/support/wheels.py

tools: $(VENV)/.dev $(SITE_TOOLS)/.done
	$(BIN)/python tests/support/tools.py

$(VENV)/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "Ludolux needs Python 3.11 or later: try make PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.app: pyproject.toml constraints.txt | $(VENV)/pyvenv.cfg
	$(PIP) --editable .
	@touch $@

$(VENV)/.dev: pyproject.toml constraints.txt | $(VENV)/pyvenv.cfg
	$(PIP) --editable ".[dev]"
	@touch $@ $(VENV)/.app

# The stubs replace the standard library's, so they stay out of site-packages.
$(STUBS)/.done: constraints.txt | $(VENV)/pyvenv.cfg
	$(PIP) --upgrade --target $(STUBS) micropython-rp2-rpi-pico-stubs
	@touch $@

$(JS)/.done: Makefile | $(VENV)/pyvenv.cfg
	@npm --version >/dev/null || { echo "Checking the page's JavaScript takes Node.js 20 or later."; exit 1; }
	npm install --prefix $(JS) --no-save --no-package-lock --ignore-scripts --no-audit --no-fund $(JS_TOOLS)
	@touch $@

$(SITE_TOOLS)/.done: Makefile | $(VENV)/pyvenv.cfg
	@npm --version >/dev/null || { echo "The site takes Node.js 20 or later."; exit 1; }
	npm install --prefix $(SITE_TOOLS) --no-save --no-package-lock --ignore-scripts --no-audit --no-fund $(PYODIDE)
	@touch $@

# KiBot runs in the Python that KiCad came with, and cannot run from compiled files.
$(KIBOT)/.done: constraints.txt | $(VENV)/pyvenv.cfg
	@$(KICAD_PYTHON) -c 'import pcbnew' || { echo "This takes KiCad: hardware/pcb/README.md says how to install it."; exit 1; }
	$(KICAD_PYTHON) -m venv --system-site-packages $(KIBOT)
	$(KIBOT)/bin/pip install --quiet --no-compile --constraint constraints.txt kibot
	@touch $@
