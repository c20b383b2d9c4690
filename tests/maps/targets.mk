.PHONY: test-map-pictures test-map-limits bench-maps

test-slow:: test-map-pictures test-map-limits

bench-rows:: bench-maps

test-map-pictures: build
	@tools/need tiled python3-pil
	@cmake --build build -t maps_picture
	/usr/bin/python3 -B tests/maps/slow_pictures.py

test-map-limits: build
	/usr/bin/python3 -B tests/maps/slow_limits.py

bench-maps: build
	@mkdir -p build/bench
	@cmake --build build -t maps_bench
	build/maps_bench build/bench >build/bench/maps.json
	@tools/need time
	/usr/bin/python3 -B tests/maps/bench_memory.py build/jib >build/bench/map-memory.json
