.PHONY: map-loader

map-loader:
	@tools/need gcc libc6-dev cmake ninja-build libjansson-dev libexpat1-dev zlib1g-dev libzstd-dev libb64-dev
	@cmake -S bindings/maps -B build/map-loader -G Ninja --log-level=WARNING -DCMAKE_BUILD_TYPE=Release
	@cmake --build build/map-loader -j $(JOBS)
