# A target that runs node or npm has `node` as an order-only prerequisite.
export PATH := $(CURDIR)/.deps/node/bin:$(PATH)

.PHONY: node

node:
	@tools/need --node
