.PHONY: map-loader map-loaders

# For this machine, with its own libraries.
map-loader:
	@tools/need gcc libc6-dev cmake ninja-build libjansson-dev libexpat1-dev zlib1g-dev libzstd-dev libb64-dev \
	    libjsmn-dev libyajl-dev libpcre2-dev
	@cmake -S bindings/maps -B build/map-loader -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release
	@cmake --build build/map-loader -j $(JOBS)

# For each runtime, with every dependency inside, in build/map-loaders/runtimes.
map-loaders: $(RUNTIMES:%=build/map-loaders/%.built)

build/map-loaders/%.built: $(NATIVE_SOURCES) $(wildcard bindings/maps/*) | $(DEPENDENCY_SOURCES)
	@tools/need cmake ninja-build libjsmn-dev && $(call need_compiler,$*)
	@$(RELEASE_CMAKE) -S bindings/maps -B $(basename $@) $(call toolchain,$*) $(call source_options,$|)
	@cmake --build $(basename $@) -j $(JOBS)
	@cmake --install $(basename $@) --prefix $(@D)/runtimes/$*/native
	@touch $@
