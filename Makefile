# A thin front for CMake. Each target first installs whatever it lacks.
# A part with tools of its own adds to `lint`, `format` and `test-slow` in its targets.mk.
# `make help` prints each `## text` beside a target, under the last `## Heading` on a line of its own.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CONFIGURE = cmake -S . -G Ninja -DJIB_TOOLS=ON --log-level=WARNING $(CMAKE_FLAGS)
C_FILES = $(shell git ls-files '*.c' '*.h')

.PHONY: build play test test-slow lint lint-c format clean help packages

## Every day

build: packages ## Build the libraries, build/jib, the examples and the tests
	@$(CONFIGURE) -B build
	@cmake --build build -j $(JOBS)

play: build ## Run the playground
	build/jib play

test: build ## Run the quick tests
	ctest --test-dir build -j $(JOBS) --output-on-failure

test-slow:: ## Run each test-* below but test-long and test-studio-rest, and fuzz briefly

lint:: lint-c ## Run each lint-* below, and check the scripts, the workflows and the API reference

lint::
	@tools/need shellcheck
	shellcheck $(shell git grep -lE '^#!.*(/|env )(ba)?sh$$' -- ':!*.md')

lint-c: build ## Run clang-format and clang-tidy
	@tools/need clang-format clang-tidy
	@clang-format --dry-run --Werror $(C_FILES)
	run-clang-tidy -quiet -p build -j $(JOBS) '^$(CURDIR)/(?!build/|\.deps/)' >build/tidy.log 2>&1 || \
	    { grep -A3 'error:' build/tidy.log; false; }

format:: ## Format every language
	@tools/need clang-format
	@clang-format -i $(C_FILES)

clean: ## Remove build/
	rm -rf build

help: ## Print this list
	@awk -F ':.* ## ' '/^## / { printf "%s%s\n", gap, substr($$0, 4); gap = "\n" } \
	    /^[a-z][a-z-]*:.* ## / { printf "  %-18s%s\n", $$1, $$2 }' $(MAKEFILE_LIST)

packages:
	@tools/need gcc g++ libc6-dev cmake ninja-build pkg-config python3 libcmocka-dev \
	    libjansson-dev libcsv-dev libexpat1-dev zlib1g-dev libzstd-dev libb64-dev libcgif-dev \
	    libjsmn-dev libyajl-dev libpcre2-dev
	@tools/need --sdl3

# Each may name, in its prerequisites, the variables of those before it.
PARTS = tools bindings docs bindings/python bindings/js bindings/lua bindings/dotnet playground/web \
    studio tools/release tests bench
include $(PARTS:=/targets.mk)
