# Where there is no apt, CMake fetches NLopt's source.
packages: | $(if $(shell command -v apt-get),.deps/nlopt)

.deps/nlopt:
	@tools/need libnlopt-dev
	@tools/fetch-source libnlopt-dev $@

.PHONY: bench-tuning

bench-rows:: bench-tuning

bench-tuning: build bench/peers/node_modules/.package-lock.json
	@tools/need godot3-server
	@mkdir -p build/bench
	/usr/bin/python3 -B bench/tuning.py >build/bench/tuning.json

NLOPT_SOURCES = $(addprefix .deps/nlopt/,$(shell cat tuning/nlopt/sources.txt))

# The studio's worker: the playground's module again, with the searches, and built for speed.
build/web/tuner.wasm: build/web/playground.wasm $(wildcard tuning/*.[ch] tuning/*/*) | .deps/nlopt
	@echo "Compiling $@"
	@$(call web_wasm,$@,-O2 -Iplayground/web -Ituning/nlopt -I.deps/nlopt/src/api \
	    $(addprefix -I,$(sort $(dir $(NLOPT_SOURCES)))) $(wildcard tuning/*.c tuning/web/*.c) $(NLOPT_SOURCES))
