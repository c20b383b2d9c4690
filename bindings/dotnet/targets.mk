DOTNET = bindings/dotnet/dotnet
DOTNET_LIBRARY = build/dotnet/Generated.cs $(wildcard bindings/dotnet/*.props bindings/dotnet/Jib2D/*)
NATIVE_SOURCES = $(wildcard common/* src/*/* files/*.c files/*/* include/jib/*.h cmake/* bindings/dotnet/native/*) CMakeLists.txt

# The package carries a library for this machine, and these.
CROSS_RUNTIMES ?= win-x64 linux-arm64 osx-x64 osx-arm64
HOST_SYSTEM := $(if $(filter Darwin,$(shell uname)),osx,linux)
HOST_RUNTIME := $(HOST_SYSTEM)-$(if $(filter x86_64,$(shell uname -m)),x64,arm64)
HOST_NATIVE = build/dotnet/$(HOST_RUNTIME).native
PACKAGES.win-x64 = gcc-mingw-w64-x86-64-win32
TOOLCHAIN.win-x64 = -DCMAKE_SYSTEM_NAME=Windows -DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc
ifneq ($(HOST_RUNTIME),linux-arm64)
PACKAGES.linux-arm64 = gcc-aarch64-linux-gnu libc6-dev-arm64-cross
TOOLCHAIN.linux-arm64 = -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc
endif
ifneq ($(HOST_SYSTEM),osx)
ZIG = -DCMAKE_TOOLCHAIN_FILE=$(CURDIR)/bindings/dotnet/native/mac.cmake
TOOLCHAIN.osx-x64 = $(ZIG) -DCMAKE_SYSTEM_PROCESSOR=x86_64
TOOLCHAIN.osx-arm64 = $(ZIG) -DCMAKE_SYSTEM_PROCESSOR=aarch64
build/dotnet/osx-x64.native build/dotnet/osx-arm64.native: | zig
else
TOOLCHAIN.osx-x64 = -DCMAKE_OSX_ARCHITECTURES=x86_64
TOOLCHAIN.osx-arm64 = -DCMAKE_OSX_ARCHITECTURES=arm64
endif

.PHONY: zig nuget nuget-maps dotnet-example lint-dotnet format-dotnet test-dotnet bench-dotnet

zig:
	@tools/need --conda zig zig

build/dotnet/Generated.cs: $(GENERATOR)
	@$(call generate,csharp,$(@D)) && touch $@

build/dotnet/%.native: $(NATIVE_SOURCES) $(SIZES)
	@tools/need gcc libc6-dev cmake ninja-build $(PACKAGES.$*)
	@cmake -S bindings/dotnet/native -B build/dotnet/cmake/$* -G Ninja --log-level=WARNING \
	    -DCMAKE_BUILD_TYPE=Release $(TOOLCHAIN.$*)
	@cmake --build build/dotnet/cmake/$* -j $(JOBS)
	@cmake --install build/dotnet/cmake/$* --prefix build/dotnet/runtimes/$*
	@touch $@

# The compiler's analyzers are the linter, and their warnings are errors.
build/dotnet/%.built: $(DOTNET_LIBRARY) $(HOST_NATIVE) $(wildcard bindings/dotnet/*/*.cs*)
	$(DOTNET) build -c Release -v q -clp:NoSummary bindings/dotnet/$*
	@touch $@

# Leaves build/dotnet/package/release/Jib2D.VERSION.nupkg.
nuget: $(DOTNET_LIBRARY) $(HOST_NATIVE) $(CROSS_RUNTIMES:%=build/dotnet/%.native)
	$(DOTNET) pack -v q bindings/dotnet/Jib2D

# The optional map loader, for this machine, beside it.
nuget-maps: $(DOTNET_LIBRARY) $(HOST_NATIVE) map-loader
	@cmake --install build/map-loader --prefix build/dotnet/map-runtimes/$(HOST_RUNTIME)/native
	$(DOTNET) pack -v q bindings/dotnet/Jib2D.Maps

dotnet-example: build/dotnet/Example.built
	@$(DOTNET) build/dotnet/bin/Example/release/Example.dll

lint:: lint-dotnet

lint-dotnet: build/dotnet/Example.built build/dotnet/Tests.built build/dotnet/Bench.built
	$(DOTNET) format whitespace --folder bindings/dotnet --verify-no-changes

format-dotnet:
	@$(DOTNET) format whitespace --folder bindings/dotnet

test-slow:: test-dotnet

test-dotnet: build/dotnet/Tests.built build/dotnet/StandardTests.built nuget nuget-maps build
	$(DOTNET) build/dotnet/bin/Tests/release/Tests.dll
	$(DOTNET) build/dotnet/bin/StandardTests/release/StandardTests.dll
	/usr/bin/python3 tests/bindings/test_nuget.py

bench-rows:: bench-dotnet

bench-dotnet: build/dotnet/Bench.built build/bench/path.bin
	@cmake --build build/dotnet/cmake/$(HOST_RUNTIME) -t lap
	$(DOTNET) build/dotnet/bin/Bench/release/Bench.dll build/bench/path.bin \
	    $(CURDIR)/build/dotnet/cmake/$(HOST_RUNTIME)/liblap.so >build/bench/csharp.json
