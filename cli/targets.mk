.PHONY: rig-docs traces test-schema test-streaming bench-tool

# The tests fail while what these two write is out of date.
rig-docs: build
	build/jib export --reference >docs/rig-reference.md
	build/jib export --schema >docs/rig.schema.json
	build/jib export --tiled >levels/tiled-classes.json

traces:
	/usr/bin/python3 traces/generate.py traces

test-slow:: test-schema test-streaming

test-schema: build
	@tools/need python3-jsonschema
	JIB=build/jib /usr/bin/python3 -B tests/cli/slow_schema.py

test-streaming: build
	JIB=build/jib /usr/bin/python3 -B tests/cli/slow_streaming.py

bench-rows:: bench-tool

bench-tool: build
	@mkdir -p build/bench
	/usr/bin/python3 bench/tool.py build/jib >build/bench/tool.json
