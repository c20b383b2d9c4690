PYTHON_TOOLS = .deps/python-tools/bin
PYTHON_FILES = $(sort $(shell git ls-files '*.py' '*.pyi'; git grep -lE '^\#!.*python3$$' -- ':!*.md'))
PYTHON_SOURCE = $(foreach file,$(PYTHON_FILES),$(if $(findstring tests/,$(file)),,$(file)))
PYTHON_SCRIPTS = $(filter-out bindings/python/jib2d/%,$(PYTHON_SOURCE))

.PHONY: python-tools lint-python format-python

# A newer Python and pygame than Debian's, so the package is tried with two of each.
python-tools:
	@tools/need --conda python-tools python=3.13 'pygame=2.6' 'ruff=0.16' 'mypy=1.20'

lint:: lint-python

# Scripts import their neighbours, so mypy takes one folder at a time.
lint-python: python-tools
	$(PYTHON_TOOLS)/ruff check -q $(PYTHON_FILES)
	$(PYTHON_TOOLS)/ruff format -q --check $(PYTHON_FILES)
	@$(foreach folder,$(sort $(dir $(PYTHON_SCRIPTS))),$(PYTHON_TOOLS)/mypy --scripts-are-modules \
	    $(foreach file,$(PYTHON_SCRIPTS),$(if $(filter $(folder),$(dir $(file))),$(file))) &&) true

format: format-python

format-python: python-tools
	@$(PYTHON_TOOLS)/ruff check -q --fix-only $(PYTHON_FILES)
	@$(PYTHON_TOOLS)/ruff format -q $(PYTHON_FILES)
