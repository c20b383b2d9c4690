DOTNET = bindings/dotnet/dotnet
DOTNET_LIBRARY = build/dotnet/Generated.cs $(wildcard bindings/dotnet/*.props bindings/dotnet/Jib2D/*)
NATIVE_SOURCES = $(wildcard common/* src/*/* files/*.c files/*/* include/jib/*.h cmake/* bindings/dotnet/native/*) CMakeLists.txt
HOST_NATIVE = build/dotnet/$(HOST_RUNTIME).native

.PHONY: nuget nuget-maps dotnet-example lint-dotnet format-dotnet test-dotnet bench-dotnet

build/dotnet/Generated.cs: $(GENERATOR)
	@$(call generate,csharp,$(@D)) && touch $@

build/dotnet/%.native: $(NATIVE_SOURCES) $(SIZES) | .deps/jsmn
	@tools/need cmake ninja-build && $(call need_compiler,$*)
	@$(RELEASE_CMAKE) -S bindings/dotnet/native -B build/dotnet/native/$* $(call toolchain,$*)
	@cmake --build build/dotnet/native/$* -j $(JOBS)
	@cmake --install build/dotnet/native/$* --prefix build/dotnet/runtimes/$*
	@touch $@

# The compiler's analyzers are the linter, and their warnings are errors.
build/dotnet/%.built: $(DOTNET_LIBRARY) $(HOST_NATIVE) $(wildcard bindings/dotnet/*/*.cs*)
	$(DOTNET) build -c Release -v q -clp:NoSummary bindings/dotnet/$*
	@touch $@

# Leaves build/dotnet/package/release/Jib2D.VERSION.nupkg.
nuget: $(DOTNET_LIBRARY) $(RUNTIMES:%=build/dotnet/%.native)
	$(DOTNET) pack -v q bindings/dotnet/Jib2D

# The optional map loader, beside it.
nuget-maps: $(DOTNET_LIBRARY) $(HOST_NATIVE) map-loaders
	$(DOTNET) pack -v q bindings/dotnet/Jib2D.Maps

dotnet-example: build/dotnet/Example.built
	@$(DOTNET) build/dotnet/bin/Example/release/Example.dll

lint:: lint-dotnet

lint-dotnet: build/dotnet/Example.built build/dotnet/Tests.built build/dotnet/Bench.built
	$(DOTNET) format whitespace --folder bindings/dotnet --verify-no-changes

format-dotnet:
	@$(DOTNET) format whitespace --folder bindings/dotnet

test-slow:: test-dotnet

test-dotnet: build/dotnet/Tests.built build/dotnet/StandardTests.built build
	$(DOTNET) build/dotnet/bin/Tests/release/Tests.dll
	$(DOTNET) build/dotnet/bin/StandardTests/release/StandardTests.dll

bench-rows:: bench-dotnet

bench-dotnet: build/dotnet/Bench.built build/bench/path.bin
	@cmake --build build/dotnet/native/$(HOST_RUNTIME) -t lap
	$(DOTNET) build/dotnet/bin/Bench/release/Bench.dll build/bench/path.bin \
	    $(CURDIR)/build/dotnet/native/$(HOST_RUNTIME)/liblap.so >build/bench/csharp.json
