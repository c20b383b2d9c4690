JS = bindings/js
JS_TOOLS = $(JS)/node_modules/.package-lock.json
JS_DIST = $(JS)/dist/index.js
JS_EXTRAS = grid pane split help
JS_BINARIES = $(patsubst %,$(JS)/src/%.binary.ts,unpacker core $(JS_EXTRAS) files maps)

.PHONY: js npm-package npm-from-git lint-js format-js test-js test-js-from-git bench-js

js: $(JS_DIST)

$(JS_TOOLS): $(JS)/package-lock.json | node
	npm ci --silent --prefix $(JS)

.PHONY: wasm-packages

wasm-packages:
	@tools/need clang lld wasi-libc libclang-rt-14-dev-wasm32 lzma-dev xz-utils

build/js/core.wasm: $(wildcard common/* src/*/*) $(GENERATOR) $(JS)/wasm/build-library | wasm-packages
	@$(call generate,wasm,$(@D))
	$(JS)/wasm/build-library $(@D) $(JS_EXTRAS)

$(JS_EXTRAS:%=build/js/%.wasm): build/js/core.wasm ;

MAPS_LICENCES = $(addprefix .deps/,jansson/LICENSE expat1/COPYING zlib1g/LICENSE zstd/LICENSE b64/LICENSE \
    yajl/COPYING pcre2/LICENCE jsmn/jsmn-LICENSE)
FILE_SOURCES = $(wildcard common/* src/*/* include/jib/*.h files/*.c files/*/*)

build/js/files.wasm: $(FILE_SOURCES) bindings/api/files.c $(JS)/wasm/build-files | wasm-packages .deps/jsmn
	@mkdir -p $(@D)
	$(JS)/wasm/build-files $@

build/js/maps.wasm: $(FILE_SOURCES) $(JS)/wasm/build-maps $(wildcard $(JS)/wasm/maps/*) \
    build/web/jansson_config.h | $(addprefix .deps/,expat1 zlib1g zstd b64 yajl pcre2 jsmn)
	$(JS)/wasm/build-maps $@

build/js/unpacker.wasm: $(JS)/wasm/unpack.c $(JS)/targets.mk | wasm-packages
	@mkdir -p $(@D)
	@clang --target=wasm32-wasi -Oz -flto -mbulk-memory -D_LZMA_SIZE_OPT -isystem /usr/include/lzma \
	    -c $< -o $(@:.wasm=.o)
	@clang --target=wasm32-wasi -nostartfiles -Wl,--no-entry,--strip-all,--compress-relocations $(@:.wasm=.o) -o $@

$(JS)/src/unpacker.binary.ts: build/js/unpacker.wasm
	@printf 'export const unpacker: string = "%s";\n' "$$(base64 <$< | tr -d '\n')" >$@

$(JS)/src/%.binary.ts: build/js/%.wasm
	@printf 'export const packed: { text: string; size: number } = { text: "%s", size: %d };\n' \
	    "$$(xz -c --format=lzma --lzma1=preset=9e,lc=3,pb=0 $< | base64 | tr -d '\n')" "$$(wc -c <$<)" >$@

$(JS)/src/generated.ts: $(GENERATOR)
	@$(call generate,typescript,$(@D)) && touch $@

include $(JS)/panel.mk

$(JS_DIST): $(JS_TOOLS) $(JS_BINARIES) $(JS)/src/generated.ts $(wildcard $(JS)/src/*.ts)
	@rm -rf $(JS)/dist
	cd $(JS) && npx tsc --noEmitOnError
	@tail -n +1 $(MAPS_LICENCES) | sed 's|^==> .deps/|==> |' >$(JS)/dist/maps-licences.txt

# Leaves build/js/jib2d-VERSION.tgz.
npm-package: $(JS_DIST)
	@cp LICENSE $(JS) && cp docs/javascript.md $(JS)/README.md && rm -f build/js/*.tgz
	cd $(JS) && npm pack --silent --pack-destination ../../build/js

# What the root's package.json publishes, when npm installs from a git URL.
npm-from-git: $(JS_DIST)
	@rm -rf build/npm && cp -R $(JS)/dist build/npm

lint:: lint-js

lint-js: $(JS_DIST)
	cd $(JS) && npx eslint --max-warnings 0 && npx prettier --log-level warn --check .
	cd $(JS) && npx tsc -p example

format: format-js

format-js: $(JS_TOOLS)
	@cd $(JS) && npx prettier --log-level warn --write .

test-slow:: test-js test-js-from-git

test-js: js build
	@command -v chromium >/dev/null || tools/need chromium
	cd $(JS) && node --expose-gc --test test/*.test.js

# Installs the last commit, as a game would.
test-js-from-git: | node
	@rm -rf build/js/game && mkdir -p build/js/game && echo '{}' >build/js/game/package.json
	cd build/js/game && npm install --silent git+file://$(CURDIR) && node --input-type=module \
	    -e 'import { Camera } from "jib2d"; import "jib2d/maps"; new Camera({ width: 9, height: 9 });'

bench-rows:: bench-js

bench-js: $(JS_DIST) bench/peers/node_modules/.package-lock.json
	@mkdir -p build/bench
	node $(JS)/bench.js >build/bench/js.json
