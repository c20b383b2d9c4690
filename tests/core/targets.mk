.PHONY: test-long

# About twenty minutes: 100 million hostile updates, and 3,000 rigs at four frame rates.
test-long: build
	JIB_UPDATES=100000000 build/tests/core/core_properties
	JIB_RIGS=3000 build/tests/core/core_frame_rate
