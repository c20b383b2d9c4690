STUDIO_TOOLS = studio/node_modules/.package-lock.json
STUDIO_PAGE = build/studio/index.html
# Touch needs Chromium's DevTools; the size and the copied code are the same in any browser.
STUDIO_FIREFOX_TESTS = $(filter-out %/phone.test.js %/size.test.js %/snippets.test.js, \
    $(wildcard $(CURDIR)/studio/test/*.test.js))

.PHONY: studio studio-page lint-studio format-studio test-studio bench-studio

# Builds the page into build/studio, and serves it.
studio: $(STUDIO_PAGE)
	cd studio && npx vite preview

studio-page: $(STUDIO_PAGE)

$(STUDIO_TOOLS): studio/package-lock.json | node
	npm ci --silent --prefix studio

$(STUDIO_PAGE): $(STUDIO_TOOLS) build/web/playground.wasm build/web/tuner.wasm build/web/map-host.wasm \
    studio/index.html studio/vite.config.js $(wildcard studio/src/*) \
    $(filter-out %/style.ts,$(wildcard bindings/js/src/panel/*))
	cd studio && npx vite build --logLevel warn
	@for file in $(MAPS_LICENCES) .deps/libcsv/COPYING.LESSER .deps/nlopt/COPYING \
	    .deps/nlopt/src/algs/bobyqa/COPYRIGHT; do \
	    printf '\n## %s\n\n' "$$(basename "$${file%/*}")" && cat "$$file"; \
	done >>build/studio/licenses.txt

lint:: lint-studio

lint-studio: $(STUDIO_TOOLS)
	cd studio && npx tsc && npx eslint --max-warnings 0 && npx prettier --log-level warn --check .

format: format-studio

format-studio: $(STUDIO_TOOLS)
	@cd studio && npx prettier --log-level warn --write .

test-slow:: test-studio

test-studio: $(STUDIO_PAGE) build python-module js nuget
	@command -v chromium >/dev/null || tools/need chromium
	@command -v firefox-esr >/dev/null || tools/need firefox-esr
	cd studio && node --test --test-concurrency=1 test/*.test.js
	cd studio && STUDIO_BROWSER=firefox node --test --test-concurrency=1 $(STUDIO_FIREFOX_TESTS)

bench-rows:: bench-studio

bench-studio: $(STUDIO_PAGE)
	@command -v chromium >/dev/null || tools/need chromium
	@mkdir -p build/bench
	node studio/bench.js >build/bench/studio.json
