.PHONY: test-platforms test-windows

test-slow:: test-platforms test-windows

test-platforms: packages | node
	@tools/need clang lld llvm wasi-libc libclang-rt-14-dev-wasm32 gcc-aarch64-linux-gnu \
	    libc6-dev-arm64-cross qemu-user gcc-mingw-w64-x86-64-win32 wine wine64
	tests/platforms/compare

test-windows: packages | $(DEPENDENCY_SOURCES)
	@tools/need clang clang-tools lld llvm gcc-mingw-w64-x86-64-win32 wine wine64
	JOBS=$(JOBS) tests/platforms/windows
