SLOW_TESTS = test-sanitized test-files test-drawing test-bindings test-platforms test-windows test-packaging
# Without the preloader, one start in thousands fails: the heap lands on an address that Wine needs.
WINE = wine wine64 wine64-preloader

.PHONY: $(SLOW_TESTS) test-long fuzz

## Slow tests

test-slow:: $(SLOW_TESTS)

test-slow::
	@$(MAKE) --no-print-directory fuzz FUZZ_SECONDS=10

test-sanitized: packages ## Run the quick tests under ASan and UBSan
	@$(CONFIGURE) -B build/sanitized -DJIB_SANITIZE=ON -DCMAKE_BUILD_TYPE=RelWithDebInfo
	@cmake --build build/sanitized -j $(JOBS)
	ctest --test-dir build/sanitized -j $(JOBS) --output-on-failure

test-files: build ## Test the schema, huge files, maps against Tiled, and a locale with a decimal comma
	@tools/need python3-jsonschema locales tiled python3-pil
	JIB=build/jib /usr/bin/python3 -B tests/cli/slow_schema.py
	JIB=build/jib /usr/bin/python3 -B tests/cli/slow_streaming.py
	@cmake --build build -t maps_picture
	/usr/bin/python3 -B tests/maps/slow_pictures.py
	/usr/bin/python3 -B tests/maps/slow_limits.py
	@mkdir -p build/locales
	localedef -i de_DE -f UTF-8 build/locales/de_DE.UTF-8
	LOCPATH=$(CURDIR)/build/locales JIB_TEST_LOCALE=de_DE.UTF-8 \
	    ctest --test-dir build -j $(JOBS) -R '^files_' --output-on-failure

# A GPU rounds and samples otherwise than the software renderer does.
test-drawing: build ## Look for seams between tiles under OpenGL
	@tools/need xvfb xauth libgl1 libgl1-mesa-dri libxext6 libxcursor1 libxi6 libxfixes3 libxrandr2
	SDL_VIDEO_DRIVER=x11 SDL_RENDER_DRIVER=opengl xvfb-run -a build/tests/drawing/drawing_seams

test-bindings: build/dotnet/Tests.built build/dotnet/StandardTests.built
test-bindings: build python-module js lua ## Check that each binding has every call, and gives C's bits
	@tools/need lua-dkjson
	/usr/bin/python3 tests/bindings/test_reach.py
	/usr/bin/python3 tests/bindings/test_agreement.py

test-platforms: packages ## Compare the bits of long runs across compilers and processors
	@tools/need --node
	@tools/need clang lld llvm wasi-libc libclang-rt-14-dev-wasm32 gcc-aarch64-linux-gnu \
	    libc6-dev-arm64-cross qemu-user gcc-mingw-w64-x86-64-win32 $(WINE)
	tests/platforms/compare

test-windows: override CMAKE_FLAGS += -DJIB_WERROR=ON
test-windows: windows-tool ## Build with MinGW and clang-cl, and test under Wine
	@tools/need clang clang-tools lld llvm gcc-mingw-w64-x86-64-win32 $(WINE)
	JOBS=$(JOBS) tests/platforms/windows

# LuaJIT for other systems, to try their libraries under Wine and QEMU.
LUAJIT.win-x64 = CROSS=x86_64-w64-mingw32- TARGET_SYS=Windows
LUAJIT.linux-arm64 = CROSS=aarch64-linux-gnu- TARGET_SYS=Linux

# Its archive has no top folder, so its folders src and dynasm are unpacked as one.
.deps/luajit:
	@tools/fetch-source luajit $@

build/luajit/%.built: | .deps/luajit
	@tools/need gcc-mingw-w64-x86-64-win32 gcc-aarch64-linux-gnu libc6-dev-arm64-cross
	@mkdir -p $(@D) && cp -RT .deps/luajit $(@D)/dynasm && cp -RT .deps/luajit $(basename $@)
	@$(MAKE) -s -C $(basename $@) -j $(JOBS) HOST_CC=gcc CCOPT=-O0 CCWARN=-w $(LUAJIT.$*) >/dev/null
	@touch $@

test-packaging: build/luajit/win-x64.built build/luajit/linux-arm64.built
test-packaging: build dist ## Use each package of a release as the manual says to
	@tools/need clang git python3-pip luajit love xvfb xauth libgl1-mesa-dri tiled qemu-user $(WINE)
	@$(need_python_tests) && $(need_chromium)
	/usr/bin/python3 -B -m pytest -q tests/packaging

test-long: build ## Run the property tests, the bot and the studio in Firefox for about an hour
	JIB_UPDATES=100000000 build/tests/core/core_properties
	JIB_GAMES=200 build/tests/play/play_promises
	JIB_GAMES=40 build/tests/play/play_rough
	JIB_GAMES=40 build/tests/play/play_split
	JIB_RIGS=3000 build/tests/core/core_frame_rate

FUZZ_SECONDS ?= 600
FUZZERS ?= $(patsubst fuzz/fuzz_%.c,%,$(wildcard fuzz/fuzz_*.c))

fuzz: packages ## Run each fuzzer for ten minutes, or as in FUZZERS=rig FUZZ_SECONDS=30
	@tools/need clang libclang-rt-dev
	@cmake -S fuzz -B build/fuzz -G Ninja -DCMAKE_C_COMPILER=clang --log-level=WARNING
	@cmake --build build/fuzz -j $(JOBS)
	@printf '%s\n' $(FUZZERS) | xargs -n 1 -P $(JOBS) fuzz/run $(FUZZ_SECONDS)
