STUDIO_TOOLS = studio/node_modules/.package-lock.json
STUDIO_PAGE = build/studio/index.html
# The copied code is the same in any browser, and needs every binding.
STUDIO_TESTS = $(filter-out snippets,$(patsubst studio/test/%.test.js,%,$(wildcard studio/test/*.test.js)))
# Those that lean most on the browser: storage, files and images.
STUDIO_FIREFOX_TESTS = keeping maps released
studio_test = node --test --test-concurrency=2 $(1:%=test/%.test.js)

.PHONY: studio studio-page lint-studio format-studio test-studio test-studio-code test-studio-rest \
    browsers bench-studio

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

test-slow:: test-studio test-studio-code

test-long: test-studio-rest

browsers:
	@command -v chromium >/dev/null || tools/need chromium
	@command -v firefox-esr >/dev/null || tools/need firefox-esr

test-studio: $(STUDIO_PAGE) build browsers
	cd studio && $(call studio_test,$(STUDIO_TESTS))
	cd studio && STUDIO_BROWSER=firefox $(call studio_test,$(STUDIO_FIREFOX_TESTS))

test-studio-code: $(STUDIO_PAGE) build browsers python-module js nuget
	cd studio && $(call studio_test,snippets)

# Touch and file handles are Chromium's alone.
test-studio-rest: $(STUDIO_PAGE) build browsers
	cd studio && STUDIO_BROWSER=firefox \
	    $(call studio_test,$(filter-out $(STUDIO_FIREFOX_TESTS) disk live phone size,$(STUDIO_TESTS)))

bench-rows:: bench-studio

bench-studio: $(STUDIO_PAGE)
	@command -v chromium >/dev/null || tools/need chromium
	@mkdir -p build/bench
	node studio/bench.js >build/bench/studio.json
