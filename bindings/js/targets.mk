JS = bindings/js
JS_TOOLS = $(JS)/node_modules/.package-lock.json
JS_DIST = $(JS)/dist/index.js
JS_EXTRAS = grid pane split tick help
JS_BINARIES = $(patsubst %,$(JS)/src/%.binary.ts,unpacker core $(JS_EXTRAS) files maps)
need_wasm = tools/need clang lld wasi-libc libclang-rt-14-dev-wasm32 lzma-dev xz-utils

.PHONY: js npm-package lint-js test-js

## JavaScript

js: $(JS_DIST) ## Build the package into bindings/js/dist

build/js/core.wasm: $(wildcard common/* src/*/*) $(GENERATOR) $(JS)/wasm/build-library
	@$(need_wasm) && $(call generate,wasm,$(@D))
	$(JS)/wasm/build-library $(@D) $(JS_EXTRAS)

$(JS_EXTRAS:%=build/js/%.wasm): build/js/core.wasm ;

MAPS_LICENCES = $(addprefix .deps/,jansson/LICENSE expat1/COPYING zlib1g/LICENSE zstd/LICENSE b64/LICENSE \
    yajl/COPYING pcre2/LICENCE jsmn/jsmn-LICENSE)
FILE_SOURCES = $(wildcard common/* src/*/* include/jib/*.h files/*.c files/*/*)

build/js/files.wasm: $(FILE_SOURCES) bindings/api/files.c $(JS)/wasm/build-files | .deps/jsmn
	@$(need_wasm) && mkdir -p $(@D)
	$(JS)/wasm/build-files $@

build/js/maps.wasm: $(FILE_SOURCES) $(JS)/wasm-cc $(JS)/wasm/build-maps $(wildcard $(JS)/wasm/maps/*) \
    build/web/jansson_config.h | $(addprefix .deps/,expat1 zlib1g zstd b64 yajl pcre2 jsmn)
	$(JS)/wasm/build-maps $@

build/js/unpacker.wasm: $(JS)/wasm/unpack.c $(JS)/targets.mk
	@$(need_wasm) && mkdir -p $(@D)
	@clang --target=wasm32-wasi -Oz -flto -mbulk-memory -D_LZMA_SIZE_OPT -isystem /usr/include/lzma \
	    -c $< -o $(@:.wasm=.o)
	@clang --target=wasm32-wasi -nostartfiles -Wl,--no-entry,--strip-all,--compress-relocations $(@:.wasm=.o) -o $@

# Nothing has packed this one, and gzip finds more repeats in numbers than in base64.
$(JS)/src/unpacker.binary.ts: build/js/unpacker.wasm
	@printf 'export const unpacker: number[] = [%s];\n' "$$(od -An -v -tu1 <$< | xargs | tr ' ' ,)" >$@

$(JS)/src/%.binary.ts: build/js/%.wasm
	@printf 'export const packed: { text: string; size: number } = { text: "%s", size: %d };\n' \
	    "$$(xz -c --format=lzma --lzma1=preset=9e,lc=3,pb=0 $< | base64 | tr -d '\n')" "$$(wc -c <$<)" >$@

$(JS)/src/generated.ts: $(GENERATOR)
	@$(call generate,typescript,$(@D)) && touch $@

# The panel carries the studio's style sheets as text, so that a game needs no loader for CSS.
$(JS)/src/panel/style.ts: $(patsubst %,$(JS)/src/panel/%.css,theme rig overlay)
	@{ printf 'export const style: string = `\n' && cat $^ && printf '`;\n'; } >$@

$(JS_DIST): $(JS_TOOLS) $(JS_BINARIES) $(JS)/src/generated.ts $(JS)/src/panel/style.ts \
    $(wildcard $(JS)/src/*.ts $(JS)/src/panel/*.ts)
	@rm -rf $(JS)/dist
	cd $(JS) && npx tsc --noEmitOnError
	@tail -n +1 $(MAPS_LICENCES) | sed 's|^==> .deps/|==> |' >$(JS)/dist/maps-licences.txt

npm-package: $(JS_DIST) ## Pack it as build/js/jib2d-VERSION.tgz
	@cp LICENSE $(JS) && cp docs/javascript.md $(JS)/README.md && rm -f build/js/*.tgz
	cd $(JS) && npm pack --silent --pack-destination ../../build/js

# What the root's package.json publishes, when npm installs from a git URL.
build/npm: $(JS_DIST)
	@rm -rf $@ && cp -R $(JS)/dist $@

lint:: lint-js

lint-js: $(JS_DIST) ## Run eslint, prettier and tsc
	cd $(JS) && npx eslint --max-warnings 0 && npx prettier --log-level warn --check .
	cd $(JS) && npx tsc -p example

format:: $(JS_TOOLS)
	@cd $(JS) && npx prettier --log-level warn --write .

test-slow:: test-js

test-js: js build ## Test in Node and Chromium
	@$(need_chromium)
	cd $(JS) && node --expose-gc --test test/*.test.js
