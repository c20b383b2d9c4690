VERSION := $(shell sed -n 's/^\#define JIB_VERSION "\(.*\)"/\1/p' include/jib/types.h)
DIST = $(CURDIR)/build/dist
RELEASE_TOOLS = $(CURDIR)/.deps/release-tools/bin
# The check would ask for CMake as a Python package.
PYTHON_PACK = PYTHONWARNINGS=ignore /usr/bin/python3 -m build --no-isolation --skip-dependency-check \
    --outdir build/release/python
need_release_tools = tools/need --conda release-tools actionlint auditwheel patchelf

# `jib play` for Windows needs SDL3's source, which CMake fetches from GitHub.
WINDOWS_PLAY ?= OFF

RELEASE_PARTS = drop-in npm-package wheels nuget nuget-maps linux-tool windows-tool studio-page love-zip

.PHONY: drop-in package dist wheels linux-tool windows-tool

## Packages

drop-in: ## Join the library into build/drop-in/jib.h and jib.c
	/usr/bin/python3 tools/drop_in.py build/drop-in

package: build ## Pack the libraries and the tool for this machine
	cd build && cpack

dist: $(RELEASE_PARTS) ## Build every package of a release into build/dist
	@rm -rf $(DIST) && mkdir -p $(DIST)
	@cp build/drop-in/jib.[ch] build/js/jib2d-$(VERSION).tgz build/release/python/*.tar.gz build/release/wheels/* \
	    build/dotnet/package/release/*.$(VERSION).nupkg build/release/*/jib-$(VERSION)-* build/lua/jib2d-love.zip $(DIST)
	@cd build/studio && cmake -E tar cf $(DIST)/jib-studio-$(VERSION).zip --format=zip *
	@cd $(DIST) && sha256sum * >SHA256SUMS && ls

# jib2d's wheel is built from its sdist. auditwheel tags each with the oldest glibc that it runs on.
wheels: build/map-loaders/$(HOST_RUNTIME).built
	@$(need_python) python3-build python3-venv && $(need_release_tools)
	@rm -rf build/release/python build/release/wheels && mkdir -p build/release
	$(PYTHON_PACK) . >build/release/python.log
	JIB_LOADER_BUILD=$(CURDIR)/build/map-loaders/$(HOST_RUNTIME) $(PYTHON_PACK) --wheel \
	    bindings/python/maps >>build/release/python.log
	PATH=$$PATH:$(RELEASE_TOOLS) auditwheel repair --strip -w build/release/wheels build/release/python/*.whl

# $(call pack_tool,FOLDER,GENERATOR,OPTIONS) builds the tool with its dependencies inside.
define pack_tool
@$(RELEASE_CMAKE) -S . -B build/release/$(1) -DJIB_CLI=ON $(call source_options,$(filter .deps/%,$|)) $(3)
@cmake --build build/release/$(1) -j $(JOBS)
@cd build/release/$(1) && cpack -G $(2)
endef

linux-tool: packages | $(DEPENDENCY_SOURCES) .deps/cgif
	$(call pack_tool,linux,TGZ,--toolchain $(CURDIR)/tools/from-source.cmake)

# -Wvla, since Visual Studio has no variable-length arrays.
windows-tool: packages | $(DEPENDENCY_SOURCES) .deps/cgif
	@$(call need_compiler,win-x64) g++-mingw-w64-x86-64-win32
	$(call pack_tool,windows,ZIP,$(call toolchain,win-x64) -DJIB_PLAY=$(WINDOWS_PLAY) \
    -DCMAKE_C_FLAGS=-Wvla $(CMAKE_FLAGS))

lint::
	@tools/need shellcheck && $(need_release_tools)
	$(RELEASE_TOOLS)/actionlint .github/workflows/*.yml
