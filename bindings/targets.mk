GENERATOR = $(wildcard bindings/api/*.py bindings/generate/*.py include/jib/*.h) src/rig/params.c
generate = tools/need clang gcc libc6-dev python3 && mkdir -p build $(dir $(2)) && \
    PYTHONPATH=bindings /usr/bin/python3 -m generate $(1) >build/$(1).new && mv build/$(1).new $(2)

.PHONY: api-reference check-api-reference

api-reference:
	@$(call generate,reference,docs/api-reference.md)

lint:: check-api-reference

check-api-reference:
	@$(call generate,reference,build/api-reference.md)
	@diff -u docs/api-reference.md build/api-reference.md || \
	    { echo 'docs/api-reference.md is stale: run make api-reference'; false; }
