# Where `tools/need --node` puts Node, if the system's is too old.
export PATH := $(CURDIR)/.deps/node/bin:$(PATH)

need_chromium = { command -v chromium >/dev/null || tools/need chromium; }

%/node_modules/.package-lock.json: %/package-lock.json
	@tools/need --node
	npm ci --silent --prefix $*

# The dependencies' sources, as Debian has them, to build for other systems.
DEPENDENCY_SOURCES = $(addprefix .deps/,jansson libcsv expat1 zlib1g zstd b64 yajl pcre2)
debian_package = $(patsubst libzlib%,zlib%,lib$(1:lib%=%))-dev

# Where there is no apt, CMake fetches NLopt's source.
packages: | $(if $(shell command -v apt-get),.deps/nlopt)

$(DEPENDENCY_SOURCES) .deps/cgif .deps/nlopt: .deps/%:
	@tools/need $(call debian_package,$*)
	@tools/fetch-source $(call debian_package,$*) $@

.deps/jsmn:
	@tools/need python3 libjsmn-dev
	@/usr/bin/python3 tools/jsmn.py

# CMake's options to build these sources. It calls libcsv CSV, and zlib1g ZLIB.
cmake_name = $(shell basename $(1) | sed -E 's/^lib|1g?$$//' | tr a-z A-Z)
source_options = $(foreach folder,$(1),-DFETCHCONTENT_SOURCE_DIR_JIB_$(call cmake_name,$(folder))=$(CURDIR)/$(folder))

# The systems that the packages carry a library for, by their names in .NET, and how each is built.
CROSS_RUNTIMES ?= win-x64 linux-x64 linux-arm64 osx-x64 osx-arm64
HOST_SYSTEM := $(if $(filter Darwin,$(shell uname)),osx,linux)
HOST_RUNTIME := $(HOST_SYSTEM)-$(if $(filter x86_64,$(shell uname -m)),x64,arm64)
RUNTIMES = $(sort $(HOST_RUNTIME) $(CROSS_RUNTIMES))

# zig links against an old glibc, so that a player's Linux need not be as new as this one.
ZIG_TARGET.linux-x64 = x86_64-linux-gnu.2.17
ZIG_TARGET.linux-arm64 = aarch64-linux-gnu.2.17
ZIG_TARGET.osx-x64 = x86_64-macos.11.0
ZIG_TARGET.osx-arm64 = aarch64-macos.11.0

# Each takes a runtime.
need_compiler = $(if $(ZIG_TARGET.$(1)),tools/need llvm && tools/need --conda zig zig,\
    tools/need gcc-mingw-w64-x86-64-win32)
compiler = $(if $(ZIG_TARGET.$(1)),.deps/zig/bin/zig cc -target $(ZIG_TARGET.$(1)),\
    x86_64-w64-mingw32-gcc -static-libgcc)
toolchain = $(if $(ZIG_TARGET.$(1)),--toolchain $(CURDIR)/tools/zig.cmake -DZIG_TARGET=$(ZIG_TARGET.$(1)),\
    --toolchain $(CURDIR)/cmake/toolchains/mingw.cmake -DCMAKE_SHARED_LINKER_FLAGS=-static-libgcc)
library_suffix = $(if $(filter win-%,$(1)),dll,$(if $(filter osx-%,$(1)),dylib,so))

RELEASE_CMAKE = cmake -G Ninja --log-level=WARNING --no-warn-unused-cli -DCMAKE_BUILD_TYPE=Release
