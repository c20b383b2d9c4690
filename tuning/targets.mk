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
