.PHONY: test-long

# About an hour: 100 million hostile updates, the bot's long play, and 3,000 rigs.
test-long: build
	JIB_UPDATES=100000000 build/tests/core/core_properties
	JIB_GAMES=200 build/tests/play/play_promises
	JIB_GAMES=40 build/tests/play/play_rough
	JIB_GAMES=40 build/tests/play/play_split
	JIB_RIGS=3000 build/tests/core/core_frame_rate
