# A target that runs node or npm has `node` as an order-only prerequisite.
export PATH := $(CURDIR)/.deps/node/bin:$(PATH)

.PHONY: node

node:
	@tools/need --node

# The source of a Debian package, to build for another system.
.deps/source/%:
	@tools/need $*
	@tools/fetch-source $* $@
