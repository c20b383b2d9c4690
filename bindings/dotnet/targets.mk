DOTNET = bindings/dotnet/dotnet
DOTNET_LIBRARY = build/dotnet/Generated.cs $(wildcard bindings/dotnet/*.props bindings/dotnet/Jib2D/*)
NATIVE_SOURCES = $(wildcard src/* include/jib/*.h) bindings/api/sizes.c
NATIVE_FLAGS = -std=c11 -O3 -ffp-contract=off -fno-math-errno -fPIC -shared \
    -fvisibility=hidden -DJIB_EXPORTS -Iinclude

# The package carries a library for this machine and for Windows, and one for ARM Linux.
HOST_MACHINE := $(subst x86_64,x64,$(subst aarch64,arm64,$(shell uname -m)))
HOST_NATIVE := build/dotnet/runtimes/$(if $(filter Darwin,$(shell uname)),osx-$(HOST_MACHINE)/native/libjib.dylib,linux-$(HOST_MACHINE)/native/libjib.so)
WINDOWS_NATIVE = build/dotnet/runtimes/win-x64/native/jib.dll
ARM_NATIVE = $(filter-out $(HOST_NATIVE),build/dotnet/runtimes/linux-arm64/native/libjib.so)
CROSS_NATIVES ?= $(WINDOWS_NATIVE) $(ARM_NATIVE)
native = mkdir -p $(@D) && $(1) $(NATIVE_FLAGS) $(filter %.c,$^) -lm -o $@

.PHONY: nuget dotnet-example lint-dotnet format-dotnet test-dotnet bench-dotnet

build/dotnet/Generated.cs: $(GENERATOR)
	@$(call generate,csharp,$@)

$(HOST_NATIVE): $(NATIVE_SOURCES)
	@tools/need gcc libc6-dev
	@$(call native,$(CC))

$(WINDOWS_NATIVE): $(NATIVE_SOURCES)
	@tools/need gcc-mingw-w64-x86-64-win32
	@$(call native,x86_64-w64-mingw32-gcc -static-libgcc -s)

$(ARM_NATIVE): $(NATIVE_SOURCES)
	@tools/need gcc-aarch64-linux-gnu libc6-dev-arm64-cross
	@$(call native,aarch64-linux-gnu-gcc -s)

build/dotnet/lap.so: bindings/dotnet/Bench/lap.c $(NATIVE_SOURCES)
	@$(call native,$(CC))

# The compiler's analyzers are the linter, and their warnings are errors.
build/dotnet/%.built: $(DOTNET_LIBRARY) $(HOST_NATIVE) $(wildcard bindings/dotnet/*/*.cs*)
	$(DOTNET) build -c Release -v q -clp:NoSummary bindings/dotnet/$*
	@touch $@

# Leaves build/dotnet/package/release/Jib2D.VERSION.nupkg.
nuget: $(DOTNET_LIBRARY) $(HOST_NATIVE) $(CROSS_NATIVES)
	$(DOTNET) pack -v q bindings/dotnet/Jib2D

dotnet-example: build/dotnet/Example.built
	@$(DOTNET) build/dotnet/bin/Example/release/Example.dll

lint:: lint-dotnet

lint-dotnet: build/dotnet/Example.built build/dotnet/Tests.built build/dotnet/Bench.built
	$(DOTNET) format whitespace --folder bindings/dotnet --verify-no-changes

format-dotnet:
	@$(DOTNET) format whitespace --folder bindings/dotnet

test-slow:: test-dotnet

test-dotnet: build/dotnet/Tests.built nuget
	$(DOTNET) build/dotnet/bin/Tests/release/Tests.dll
	/usr/bin/python3 tests/bindings/test_nuget.py

bench-rows:: bench-dotnet

bench-dotnet: build/dotnet/Bench.built build/dotnet/lap.so build/bench/path.bin
	$(DOTNET) build/dotnet/bin/Bench/release/Bench.dll build/bench/path.bin \
	    $(CURDIR)/build/dotnet/lap.so >build/bench/csharp.json
