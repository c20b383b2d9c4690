STUDIO_TOOLS = studio/node_modules/.package-lock.json
STUDIO_PAGE = build/studio/index.html
# The copied code is the same in any browser, and needs every binding.
STUDIO_TESTS = $(filter-out snippets,$(patsubst studio/test/%.test.js,%,$(wildcard studio/test/*.test.js)))
# Those that lean most on the browser: storage, files and images.
STUDIO_FIREFOX_TESTS = keeping maps released
studio_test = node --test --test-concurrency=2 $(1:%=test/%.test.js)
need_browsers = $(need_chromium) && { command -v firefox-esr >/dev/null || tools/need firefox-esr; }

.PHONY: studio studio-page lint-studio test-studio test-studio-code test-studio-rest

## The studio

studio: $(STUDIO_PAGE) ## Build the page and serve it
	cd studio && npx vite preview

studio-page: $(STUDIO_PAGE) ## Build it into build/studio

$(STUDIO_PAGE): $(STUDIO_TOOLS) build/web/playground.wasm build/web/tuner.wasm build/web/map-host.wasm \
    studio/index.html studio/vite.config.js $(wildcard studio/src/*) \
    $(filter-out %/style.ts,$(wildcard bindings/js/src/panel/*))
	cd studio && npx vite build --logLevel warn
	@for file in $(MAPS_LICENCES) .deps/libcsv/COPYING.LESSER .deps/nlopt/COPYING \
	    .deps/nlopt/src/algs/bobyqa/COPYRIGHT; do \
	    printf '\n## %s\n\n' "$$(basename "$${file%/*}")" && cat "$$file"; \
	done >>build/studio/licenses.txt

lint:: lint-studio

lint-studio: $(STUDIO_TOOLS) ## Run tsc, eslint and prettier
	cd studio && npx tsc && npx eslint --max-warnings 0 && npx prettier --log-level warn --check .

format:: $(STUDIO_TOOLS)
	@cd studio && npx prettier --log-level warn --write .

test-slow:: test-studio test-studio-code

test-long: test-studio-rest

test-studio: $(STUDIO_PAGE) build ## Test in Chromium, and storage, files and images in Firefox
	@$(need_browsers)
	cd studio && $(call studio_test,$(STUDIO_TESTS))
	cd studio && STUDIO_BROWSER=firefox $(call studio_test,$(STUDIO_FIREFOX_TESTS))

test-studio-code: $(STUDIO_PAGE) build python-module js nuget ## Run the code that it offers to copy
	@$(need_chromium)
	cd studio && $(call studio_test,snippets)

# Touch and file handles are Chromium's alone.
test-studio-rest: $(STUDIO_PAGE) build ## Run the other tests in Firefox
	@$(need_browsers)
	cd studio && STUDIO_BROWSER=firefox \
	    $(call studio_test,$(filter-out $(STUDIO_FIREFOX_TESTS) disk live phone size,$(STUDIO_TESTS)))
