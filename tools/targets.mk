# A target that runs node or npm has `node` as an order-only prerequisite.
export PATH := $(CURDIR)/.deps/node/bin:$(PATH)

.PHONY: node

node:
	@tools/need --node

# The dependencies' sources, as Debian has them, to build for other systems.
DEPENDENCY_SOURCES = $(addprefix .deps/,jansson libcsv expat1 zlib1g zstd b64 yajl pcre2)
debian_package = $(patsubst libzlib%,zlib%,lib$(1:lib%=%))-dev

$(DEPENDENCY_SOURCES) .deps/cgif: .deps/%:
	@tools/need $(call debian_package,$*)
	@tools/fetch-source $(call debian_package,$*) $@

.deps/jsmn:
	@tools/need python3 libjsmn-dev
	@/usr/bin/python3 tools/jsmn.py

# CMake's options to build these sources. It calls libcsv CSV, and zlib1g ZLIB.
cmake_name = $(shell basename $(1) | sed -E 's/^lib|1g?$$//' | tr a-z A-Z)
source_options = $(foreach folder,$(1),-DFETCHCONTENT_SOURCE_DIR_JIB_$(call cmake_name,$(folder))=$(CURDIR)/$(folder))

include tools/runtimes.mk
