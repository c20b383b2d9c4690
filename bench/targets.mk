PHASER = bench/peers/node_modules/.package-lock.json
BENCHES = $(addprefix bench-,camera drawing play steadiness tool maps tuning python js lua dotnet studio)

.PHONY: bench figures $(BENCHES)

## Benchmarks

# One row at a time, even under make -j: they would slow each other down.
bench: ## Run each bench-* below, and print the results
	@rm -f build/bench/*.json
	@$(MAKE) --no-print-directory -j1 $(BENCHES)
	@/usr/bin/python3 bench/report.py

# Rows that are not in build/bench stay.
figures: ## Copy the results into docs/figures.md and README.md
	@/usr/bin/python3 bench/report.py --docs

$(BENCHES): | build/bench

build/bench:
	@mkdir -p $@

build/bench/path.bin: bench/peers/path.js $(PHASER)
	@mkdir -p $(@D)
	@node bench/peers/write-path.js $@

bench-camera: build build/bench/path.bin ## Time an update in C, against Phaser's
	@cmake --build build -t bench_camera
	build/bench_camera build/bench/path.bin 'node bench/peers/time-phaser.js' >build/bench/camera.json

bench-drawing: ## Time conversions and culling
bench-play: ## Measure the promises in a bot's play
bench-drawing bench-play: bench-%: build
	@cmake --build build -t bench_$*
	build/bench_$* >build/bench/$*.json

bench-steadiness: build $(PHASER) ## Compare paths across frame rates, against Phaser and Godot
	@tools/need godot3-server
	@cmake --build build -t bench_bot
	/usr/bin/python3 bench/steadiness.py >build/bench/steadiness.json

bench-tool: build ## Time the jib tool
	/usr/bin/python3 bench/tool.py build/jib >build/bench/tool.json

bench-maps: build ## Measure the time and the memory that maps take to load
	@cmake --build build -t maps_bench
	build/maps_bench build/bench >build/bench/maps.json
	@tools/need time
	/usr/bin/python3 -B tests/maps/bench_memory.py build/jib >build/bench/map-memory.json

bench-tuning: build $(PHASER) ## Measure jib tune and jib fit
	@tools/need godot3-server
	/usr/bin/python3 -B bench/tuning.py >build/bench/tuning.json

bench-python: python-module build/bench/path.bin ## Time an update in Python
	@tools/need python3-pygame
	$(HEADLESS_PYGAME) PYTHONPATH=build/python /usr/bin/python3 bindings/python/bench/rows.py \
	    build/bench/path.bin >build/bench/python.json

bench-js: $(JS_DIST) $(PHASER) ## Measure the npm package's speed and size
	node $(JS)/bench.js >build/bench/js.json

bench-lua: lua build/bench/path.bin ## Time an update in LuaJIT
	$(CC) -O2 -fPIC -shared -Iinclude bindings/dotnet/native/lap.c $(CURDIR)/$(LUA_NATIVE) -o build/lua/lap.so
	$(LUA_PATHS) luajit $(LUA)/bench.lua build/bench/path.bin build/lua/lap.so >build/bench/lua.json

bench-dotnet: build/dotnet/Bench.built build/bench/path.bin ## Time an update in C#
	@cmake --build build/dotnet/native/$(HOST_RUNTIME) -t lap
	$(DOTNET) build/dotnet/bin/Bench/release/Bench.dll build/bench/path.bin \
	    $(CURDIR)/build/dotnet/native/$(HOST_RUNTIME)/liblap.so >build/bench/csharp.json

bench-studio: $(STUDIO_PAGE) ## Measure the studio's size and frame time
	@$(need_chromium)
	node studio/bench.js >build/bench/studio.json

lint:: $(PHASER)
	cd bench/peers && npx eslint --max-warnings 0 && npx tsc
