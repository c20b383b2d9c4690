JS = bindings/js
JS_TOOLS = $(JS)/node_modules/.package-lock.json
JS_DIST = $(JS)/dist/index.js

.PHONY: js npm-package lint-js format-js test-js bench-js

js: $(JS_DIST)

$(JS_TOOLS): $(JS)/package-lock.json | node
	npm ci --silent --prefix $(JS)

build/js/jib.wasm: $(wildcard common/* src/*/* include/jib/*.h) $(SIZES) $(JS)/wasm-cc
	$(JS)/wasm-cc $@ $(SIZES) -Wl,--export=malloc,--export=free,--max-memory=2147483648

$(JS)/src/binary.ts: build/js/jib.wasm
	@printf 'export const binary: string = "%s";\n' "$$(base64 <$< | tr -d '\n')" >$@

$(JS)/src/generated.ts: $(GENERATOR)
	@$(call generate,typescript,$(@D)) && touch $@

$(JS_DIST): $(JS_TOOLS) $(JS)/src/binary.ts $(JS)/src/generated.ts $(wildcard $(JS)/src/*.ts)
	@rm -rf $(JS)/dist
	cd $(JS) && npx tsc --noEmitOnError

# Leaves build/js/jib2d-VERSION.tgz.
npm-package: $(JS_DIST)
	@cp LICENSE $(JS) && cp docs/javascript.md $(JS)/README.md && rm -f build/js/*.tgz
	cd $(JS) && npm pack --silent --pack-destination ../../build/js

lint:: lint-js

lint-js: $(JS_DIST)
	cd $(JS) && npx eslint --max-warnings 0 && npx prettier --log-level warn --check .
	cd $(JS) && npx tsc -p example

format: format-js

format-js: $(JS_TOOLS)
	@cd $(JS) && npx prettier --log-level warn --write .

test-slow:: test-js

test-js: npm-package
	@command -v chromium >/dev/null || tools/need chromium
	cd $(JS) && node --expose-gc --test test/*.test.js

bench-rows:: bench-js

bench-js: $(JS_DIST) bench/peers/node_modules/.package-lock.json
	@mkdir -p build/bench
	node $(JS)/bench.js >build/bench/js.json
