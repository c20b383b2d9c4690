PYTHON_TOOLS = .deps/python-tools/bin
PYTHON_FILES = $(sort $(shell git ls-files '*.py' '*.pyi'; git grep -lE '^\#!.*python3$$' -- ':!*.md'))
PYTHON_SOURCE = $(foreach file,$(PYTHON_FILES),$(if $(findstring tests/,$(file)),,$(file)))
PYTHON_SCRIPTS = $(filter-out bindings/python/jib2d/%,$(PYTHON_SOURCE))
PYTHON_WARNINGS = -Wall -Wextra -Wshadow -Wno-unused-parameter $(if $(CI),-Werror)
PYTHON_BUILD = /usr/bin/python3 -W ignore setup.py -q build -j $(JOBS)
HEADLESS_PYGAME = SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy PYGAME_HIDE_SUPPORT_PROMPT=1
PYTEST = -B -m pytest -q bindings/python/tests
need_python = tools/need gcc libc6-dev python3-dev python3-setuptools python3-wheel libjsmn-dev
# A newer Python and pygame than Debian's, so the package is tried with two of each.
need_python_tools = tools/need --conda python-tools python=3.13 'pygame=2.6' numpy pytest \
    types-setuptools 'ruff=0.16' 'mypy=1.20'
need_python_tests = $(need_python_tools) && tools/need python3-pygame python3-numpy python3-pytest

.PHONY: python-module lint-python test-python

## Python

python-module: ## Build jib2d into build/python, for PYTHONPATH
	@$(need_python)
	@CFLAGS='$(PYTHON_WARNINGS)' $(PYTHON_BUILD) --build-lib build/python

lint:: lint-python

# Scripts import their neighbours, so mypy takes one folder at a time.
lint-python: ## Run ruff and mypy, and clang-tidy on the extension
	@$(need_python) clang-tidy && $(need_python_tools)
	@$(call generate,python,bindings/python)
	@$(PYTHON_TOOLS)/ruff check -q $(PYTHON_FILES)
	@$(PYTHON_TOOLS)/ruff format -q --check $(PYTHON_FILES)
	$(PYTHON_TOOLS)/mypy -p jib2d
	@$(foreach folder,$(sort $(dir $(PYTHON_SCRIPTS))),$(PYTHON_TOOLS)/mypy --scripts-are-modules \
	    $(foreach file,$(PYTHON_SCRIPTS),$(if $(filter $(folder),$(dir $(file))),$(file))) &&) true
	clang-tidy --quiet $(shell git ls-files 'bindings/python/src/*.c') -- -std=c11 -Iinclude -isystem \
	    $$(/usr/bin/python3 -c 'import sysconfig; print(sysconfig.get_path("include"))')

format::
	@$(need_python_tools)
	@$(PYTHON_TOOLS)/ruff check -q --fix-only $(PYTHON_FILES)
	@$(PYTHON_TOOLS)/ruff format -q $(PYTHON_FILES)

test-slow:: test-python

# One binary serves both Pythons. Python's own allocations outlive it, so ASan cannot count leaks.
# That run takes the newer pygame: 2.1 reads freed memory as it opens a file.
test-python: build python-module build/map-loader.built ## Test in two Pythons, and under sanitizers
	@$(need_python_tests)
	@cmake --install build/map-loader --prefix build/python-maps/jib2d_maps
	@cp bindings/python/maps/jib2d_maps/*.py build/python-maps/jib2d_maps
	$(HEADLESS_PYGAME) PYTHONPATH=build/python:build/python-maps /usr/bin/python3 $(PYTEST)
	$(HEADLESS_PYGAME) PYTHONPATH=build/python:build/python-maps $(PYTHON_TOOLS)/python $(PYTEST)
	@CFLAGS='-fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all' \
	    $(PYTHON_BUILD) --build-lib build/python-asan --build-temp build/python-asan/objects
	$(HEADLESS_PYGAME) PYTHONPATH=build/python-asan:build/python-maps PYTHONMALLOC=malloc \
	    ASAN_OPTIONS=detect_leaks=0 LD_PRELOAD=$$(gcc -print-file-name=libasan.so) \
	    $(PYTHON_TOOLS)/python $(PYTEST) --capture=sys
