DOTNET = bindings/dotnet/dotnet
DOTNET_LIBRARY = build/dotnet/Generated.cs $(wildcard bindings/dotnet/*.props bindings/dotnet/Jib2D/*)
HOST_NATIVE = build/dotnet/$(HOST_RUNTIME).native

.PHONY: nuget nuget-maps dotnet-example lint-dotnet test-dotnet

## C#

build/dotnet/Generated.cs: $(GENERATOR)
	@$(call generate,csharp,$(@D)) && touch $@

build/dotnet/%.native: $(NATIVE_SOURCES) $(wildcard bindings/dotnet/native/*) $(SIZES) | .deps/jsmn
	@tools/need cmake ninja-build && $(call need_compiler,$*)
	@$(RELEASE_CMAKE) -S bindings/dotnet/native -B build/dotnet/native/$* $(call toolchain,$*)
	@cmake --build build/dotnet/native/$* -j $(JOBS)
	@cmake --install build/dotnet/native/$* --prefix build/dotnet/runtimes/$*
	@touch $@

# The compiler's analyzers are the linter, and their warnings are errors.
build/dotnet/%.built: $(DOTNET_LIBRARY) $(HOST_NATIVE) $(wildcard bindings/dotnet/*/*.cs*)
	$(DOTNET) build -c Release -v q -clp:NoSummary bindings/dotnet/$*
	@touch $@

nuget: $(DOTNET_LIBRARY) $(RUNTIMES:%=build/dotnet/%.native) ## Pack Jib2D into build/dotnet/package/release
	$(DOTNET) pack -v q bindings/dotnet/Jib2D

nuget-maps: $(DOTNET_LIBRARY) $(HOST_NATIVE) $(RUNTIMES:%=build/map-loaders/%.built) ## Pack Jib2D.Maps beside it
	$(DOTNET) pack -v q bindings/dotnet/Jib2D.Maps

dotnet-example: build/dotnet/Example.built ## Run the example in the terminal
	@$(DOTNET) build/dotnet/bin/Example/release/Example.dll

lint:: lint-dotnet

lint-dotnet: $(patsubst %,build/dotnet/%.built,Example Tests Bench) ## Run the analyzers and dotnet format
	$(DOTNET) format whitespace --folder bindings/dotnet --verify-no-changes

format::
	@$(DOTNET) format whitespace --folder bindings/dotnet

test-slow:: test-dotnet

test-dotnet: build/dotnet/Tests.built build/dotnet/StandardTests.built build ## Test for .NET 8 and .NET Standard
	$(DOTNET) build/dotnet/bin/Tests/release/Tests.dll
	$(DOTNET) build/dotnet/bin/StandardTests/release/StandardTests.dll
