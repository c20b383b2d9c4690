GENERATOR = $(wildcard bindings/api/*.* bindings/generate/*.py bindings/generate/*/*.py \
    include/jib/*.h) src/rig/params.c
generate = tools/need gcc libc6-dev python3 python3-setuptools && \
    PYTHONPATH=bindings /usr/bin/python3 -m generate $(1) $(2)
SIZES = build/bindings/sizes.c
NATIVE_SOURCES = $(wildcard common/* src/*/* files/*.c files/*/* include/jib/*.h cmake/*) CMakeLists.txt
MAP_LOADER_SOURCES = $(NATIVE_SOURCES) $(wildcard bindings/maps/*)

$(SIZES): $(GENERATOR)
	@$(call generate,sizes,$(@D)) && touch $@

# The map loader for this machine, with its own libraries.
build/map-loader.built: $(MAP_LOADER_SOURCES)
	@tools/need gcc libc6-dev cmake ninja-build libjansson-dev libexpat1-dev zlib1g-dev libzstd-dev libb64-dev \
	    libjsmn-dev libyajl-dev libpcre2-dev
	@cmake -S bindings/maps -B build/map-loader -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release
	@cmake --build build/map-loader -j $(JOBS)
	@touch $@

# The same for a runtime, with every dependency inside, in build/map-loaders/runtimes.
build/map-loaders/%.built: $(MAP_LOADER_SOURCES) | $(DEPENDENCY_SOURCES)
	@tools/need cmake ninja-build libjsmn-dev && $(call need_compiler,$*)
	@$(RELEASE_CMAKE) -S bindings/maps -B $(basename $@) $(call toolchain,$*) $(call source_options,$|)
	@cmake --build $(basename $@) -j $(JOBS)
	@cmake --install $(basename $@) --prefix $(@D)/runtimes/$*/native
	@touch $@
