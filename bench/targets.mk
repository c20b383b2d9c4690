PHASER = bench/peers/node_modules/.package-lock.json

.PHONY: bench bench-rows bench-camera bench-drawing bench-play bench-steadiness figures lint-peers

# One row at a time, even under make -j: they would slow each other down.
bench:
	@rm -f build/bench/*.json
	@mkdir -p build/bench
	@$(MAKE) --no-print-directory -j1 bench-rows
	@/usr/bin/python3 bench/report.py

# Copies build/bench/*.json into docs/figures.md and README.md. Rows that are not there stay.
figures:
	@/usr/bin/python3 bench/report.py --docs

bench-rows:: bench-camera bench-drawing bench-play bench-steadiness

$(PHASER): bench/peers/package-lock.json | node
	npm ci --silent --prefix bench/peers

build/bench/path.bin: bench/peers/path.js $(PHASER)
	@mkdir -p $(@D)
	@node bench/peers/write-path.js $@

bench-camera: build build/bench/path.bin
	@cmake --build build -t bench_camera
	build/bench_camera build/bench/path.bin 'node bench/peers/time-phaser.js' >build/bench/camera.json

bench-drawing bench-play: bench-%: build
	@mkdir -p build/bench
	@cmake --build build -t bench_$*
	build/bench_$* >build/bench/$*.json

bench-steadiness: build $(PHASER)
	@tools/need godot3-server
	@mkdir -p build/bench
	@cmake --build build -t bench_bot
	/usr/bin/python3 bench/steadiness.py >build/bench/steadiness.json

lint:: lint-peers

lint-peers: $(PHASER)
	cd bench/peers && npx eslint --max-warnings 0 && npx tsc
