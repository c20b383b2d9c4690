# The playground as WebAssembly. It has jansson and libcsv too, so it reads files as the tool does.
WEB_WASM = build/web/playground.wasm
WEB_FILES = files/replay files/write files/level files/rig files/trace
WEB_SOURCES = $(wildcard $(WEB_FILES:=/*.c) playground/*.c playground/scenes/*.c playground/scenes/*/*.c \
    playground/web/*.c) tuning/camera_log.c
WEB_HEADERS = $(wildcard include/jib/*.h $(WEB_FILES:=/*.h) playground/*.h playground/scenes/*/*.h \
    playground/web/*.h)
# The manual's stage is left out: it has no player, and cannot be replayed.
WEB_SCENE_NAMES = $(filter-out techniques,$(basename $(notdir $(wildcard playground/scenes/*.c))))
WEB_SCENES = $(foreach name,$(sort $(WEB_SCENE_NAMES)),SCENE($(name)))

build/web/jansson_config.h: | .deps/jansson
	@mkdir -p $(@D)
	@echo "#define HAVE_STDINT_H 1" >$(@D)/jansson_private_config.h
	@sed 's/@json_inline@/inline/; s/@json_have_long_long@/1/; s/@json_have_.*@/0/' \
	    .deps/jansson/src/jansson_config.h.in >$@

# $(call web_wasm,OUTPUT,MORE): more is options and sources.
# There are no threads, and clang 14 cannot link a thread-local errno beside bulk memory.
web_wasm = bindings/js/wasm-cc $1 -Os -D_Thread_local= -UJIB_EXPORTS -D_GNU_SOURCE -DHAVE_STDINT_H \
    '-DPG_SCENES=$(WEB_SCENES)' \
    -Icommon $(WEB_FILES:%=-I%) -Iplayground -Ibuild/web -I.deps/jansson/src -I.deps/libcsv -I.deps/jsmn \
    -Wl,--export=malloc,--export=free,--max-memory=2147483648 \
    $(filter-out $2,$(WEB_SOURCES)) .deps/jansson/src/*.c .deps/libcsv/libcsv.c $2

# Every visit loads this one, so it is built for size.
$(WEB_WASM): $(WEB_SOURCES) $(WEB_HEADERS) $(wildcard common/* src/*/*) bindings/js/wasm-cc \
    build/web/jansson_config.h | .deps/libcsv .deps/jsmn
	@echo "Compiling $@"
	@$(call web_wasm,$@,-Oz -Dalways_inline=unused)

# The same with the map scene and the npm package's map readers, which the page loads on demand.
WEB_MAP_SOURCES = $(filter-out %/source.c,$(wildcard playground/map/*.c playground/web/maps/*.c))

build/web/map-host.wasm: $(WEB_WASM) $(WEB_MAP_SOURCES) bindings/js/wasm/build-maps \
    $(wildcard playground/map/*.h files/map/* bindings/js/wasm/maps/*) | $(addprefix .deps/,expat1 zlib1g zstd b64 yajl pcre2)
	@echo "Compiling $@"
	@bindings/js/wasm/build-maps $@ -Os '-DPG_SCENES=$(WEB_SCENES)' -Wl,--export=free -DJIB_READS_IMAGES \
	    -Ifiles/trace -Iplayground -Iplayground/web -I.deps/libcsv $(WEB_MAP_SOURCES) .deps/libcsv/libcsv.c \
	    $(filter-out files/write/% files/level/% files/rig/% %/columns.c,$(WEB_SOURCES))

NLOPT_SOURCES = $(addprefix .deps/nlopt/,$(shell cat tuning/nlopt/sources.txt))

# The studio's worker: the playground's module again, with the searches, and built for speed.
build/web/tuner.wasm: build/web/playground.wasm $(wildcard tuning/*.[ch] tuning/*/*) | .deps/nlopt
	@echo "Compiling $@"
	@$(call web_wasm,$@,-O2 -Iplayground/web -Ituning/nlopt -I.deps/nlopt/src/api \
	    $(addprefix -I,$(sort $(dir $(NLOPT_SOURCES)))) $(wildcard tuning/*.c tuning/web/*.c) $(NLOPT_SOURCES))
