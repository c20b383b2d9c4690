GENERATOR = $(wildcard bindings/api/*.* bindings/generate/*.py bindings/generate/*/*.py \
    include/jib/*.h) src/rig/params.c
generate = tools/need gcc libc6-dev python3 python3-setuptools && \
    PYTHONPATH=bindings /usr/bin/python3 -m generate $(1) $(2)
SIZES = build/bindings/sizes.c

.PHONY: api-reference check-api-reference

$(SIZES): $(GENERATOR)
	@$(call generate,sizes,$(@D)) && touch $@

api-reference:
	@$(call generate,reference,docs)

lint:: check-api-reference

check-api-reference:
	@$(call generate,reference,build)
	@diff -u docs/api-reference.md build/api-reference.md || \
	    { echo 'docs/api-reference.md is stale: run make api-reference'; false; }
