# `make fuzz` runs each fuzzer for ten minutes; `make fuzz-rig FUZZ_SECONDS=30` runs one.
# An input that fails is saved as build/fuzz/NAME-crash-*; give it to build/fuzz/fuzz_NAME to rerun.
FUZZ_SECONDS ?= 600
FUZZERS = $(patsubst fuzz/fuzz_%.c,fuzz-%,$(wildcard fuzz/fuzz_*.c))

.PHONY: fuzz fuzz-build test-fuzz $(FUZZERS)

fuzz: $(FUZZERS)

test-slow:: test-fuzz

test-fuzz:
	@$(MAKE) --no-print-directory fuzz FUZZ_SECONDS=10

fuzz-build: packages
	@tools/need clang libclang-rt-dev
	@cmake -S fuzz -B build/fuzz -G Ninja -DCMAKE_C_COMPILER=clang --log-level=WARNING
	@cmake --build build/fuzz -j $(JOBS)

$(FUZZERS): fuzz-%: fuzz-build
	@mkdir -p build/fuzz/corpus/$*
	build/fuzz/fuzz_$* -max_total_time=$(FUZZ_SECONDS) -timeout=20 -artifact_prefix=build/fuzz/$*- \
	    $(addprefix -dict=,$(wildcard fuzz/$*.dict)) build/fuzz/corpus/$* fuzz/seeds/$* \
	    2>build/fuzz/$*.log || { tail -n 60 build/fuzz/$*.log; false; }
	@tail -n 1 build/fuzz/$*.log
