# A target that runs node or npm has `node` as an order-only prerequisite.
export PATH := $(CURDIR)/.deps/node/bin:$(PATH)

.PHONY: node

node:
	@tools/need --node

# The dependencies' sources, as Debian has them, to build for other systems.
DEPENDENCY_SOURCES = $(addprefix .deps/,jansson libcsv expat1 zlib1g zstd b64)
debian_package = $(patsubst libzlib%,zlib%,lib$(1:lib%=%))-dev

$(DEPENDENCY_SOURCES): .deps/%:
	@tools/need $(call debian_package,$*)
	@tools/fetch-source $(call debian_package,$*) $@
