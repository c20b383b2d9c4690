# A thin front for CMake. Each target first installs whatever it lacks.
# A part with tools of its own adds to `lint`, `test-slow` and `bench-rows` in its targets.mk.
JOBS ?= $(shell getconf _NPROCESSORS_ONLN)
CONFIGURE = cmake -S . -G Ninja -DJIB_TOOLS=ON --log-level=WARNING $(CMAKE_FLAGS)
C_FILES = $(shell git ls-files '*.c' '*.h')

.PHONY: build play test test-sanitized test-slow lint format packages clean

build: packages
	@$(CONFIGURE) -B build
	@cmake --build build -j $(JOBS)

play: build
	build/jib play

test: build
	ctest --test-dir build -j $(JOBS) --output-on-failure

test-sanitized: packages
	@$(CONFIGURE) -B build/sanitized -DJIB_SANITIZE=ON -DCMAKE_BUILD_TYPE=RelWithDebInfo
	@cmake --build build/sanitized -j $(JOBS)
	ctest --test-dir build/sanitized -j $(JOBS) --output-on-failure

test-slow:: test-sanitized

lint:: build
	@tools/need clang-format clang-tidy shellcheck
	@clang-format --dry-run --Werror $(C_FILES)
	run-clang-tidy -quiet -p build -j $(JOBS) '^$(CURDIR)/(?!build/|\.deps/)' >build/tidy.log 2>&1 || \
	    { grep -A3 'error:' build/tidy.log; false; }
	shellcheck $(shell git grep -lE '^#!.*(/|env )(ba)?sh$$' -- ':!*.md')

format:
	@clang-format -i $(C_FILES)

packages:
	@tools/need gcc g++ libc6-dev cmake ninja-build pkg-config python3 libcmocka-dev \
	    libjansson-dev libcsv-dev libexpat1-dev zlib1g-dev libzstd-dev libb64-dev libcgif-dev \
	    libjsmn-dev libyajl-dev libpcre2-dev
	@tools/need --sdl3

clean:
	rm -rf build

include $(wildcard */targets.mk */*/targets.mk)
