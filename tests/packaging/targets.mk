.PHONY: drop-in package test-packaging

drop-in:
	/usr/bin/python3 tools/drop_in.py build/drop-in

package: build
	cd build && cpack

# LuaJIT for other systems, to try their libraries under Wine and QEMU.
LUAJIT.win-x64 = CROSS=x86_64-w64-mingw32- TARGET_SYS=Windows
LUAJIT.linux-arm64 = CROSS=aarch64-linux-gnu- TARGET_SYS=Linux

# Its archive has no top folder, so its folders src and dynasm are unpacked as one.
.deps/luajit:
	@tools/fetch-source luajit $@

build/luajit/%.built: | .deps/luajit
	@tools/need gcc-mingw-w64-x86-64-win32 gcc-aarch64-linux-gnu libc6-dev-arm64-cross
	@mkdir -p $(@D) && cp -RT .deps/luajit $(@D)/dynasm && cp -RT .deps/luajit $(basename $@)
	@$(MAKE) -s -C $(basename $@) -j $(JOBS) HOST_CC=gcc CCOPT=-O0 CCWARN=-w $(LUAJIT.$*) >/dev/null
	@touch $@

test-slow:: test-packaging

test-packaging: build dist python-test-packages build/luajit/win-x64.built build/luajit/linux-arm64.built
	@tools/need clang git python3-pip luajit love xvfb xauth libgl1-mesa-dri tiled qemu-user wine wine64
	@command -v chromium >/dev/null || tools/need chromium
	/usr/bin/python3 -B -m pytest -q tests/packaging
