LUA = bindings/lua
lua_library = $(1)-$(2).$(call library_suffix,$(2))
LUA_NATIVE = build/lua/jib2d/$(call lua_library,jib2d_native,$(HOST_RUNTIME))
LUA_SOURCES = build/lua/jib2d/generated.lua
LUA_PATHS = LUA_PATH='build/lua/?.lua;build/lua/?/init.lua;;'
LUA_FLAGS = -O2 -fPIC -shared -fno-math-errno -fvisibility=hidden

.PHONY: lua lua-maps love-zip play-love lint-lua test-lua

## Lua

lua: $(LUA_NATIVE) ## Build build/lua/jib2d, to copy into a game, and the sources for luarocks
	@tools/need luajit
	@cp $(LUA)/jib2d/*.lua LICENSE .deps/jsmn/jsmn-LICENSE build/lua/jib2d
	@cp $(LUA)/*.rockspec build/lua

$(LUA_SOURCES): $(GENERATOR)
	@$(call generate,lua,build/lua) && touch $@

$(LUA_NATIVE): $(LUA_SOURCES) $(wildcard common/* src/*/* files/*.c files/*/*) | .deps/jsmn
	@/usr/bin/python3 tools/drop_in.py build/lua/src
	@/usr/bin/python3 tools/drop_in_files.py build/lua/src/files.c
	$(CC) $(LUA_FLAGS) -DJIB_EXPORTS build/lua/src/*.c -lm -o $@

lua-maps: lua build/map-loader.built ## Add the loader of Tiled and LDtk files to that folder
	@cp build/map-loader/jib_map_loader.* build/lua/jib2d/$(call lua_library,jib_map_loader,$(HOST_RUNTIME))

build/lua/love/%.built: $(LUA_NATIVE) build/map-loaders/%.built
	@mkdir -p $(@D)/jib2d
	$(call compiler,$*) $(LUA_FLAGS) -s -DJIB_EXPORTS build/lua/src/*.c -lm \
	    -o $(@D)/jib2d/$(call lua_library,jib2d_native,$*)
	@cp build/map-loaders/runtimes/$*/native/jib_map_loader.* $(@D)/jib2d/$(call lua_library,jib_map_loader,$*)
	@cp build/map-loaders/runtimes/$*/native/*.txt $(@D)/jib2d
	@touch $@

love-zip: lua $(RUNTIMES:%=build/lua/love/%.built) ## Pack both for every system, as build/lua/jib2d-love.zip
	@cp build/lua/jib2d/*.lua LICENSE .deps/jsmn/jsmn-LICENSE build/lua/love/jib2d
	@cd build/lua/love && cmake -E tar cf ../jib2d-love.zip --format=zip jib2d

play-love: lua ## Play the example in LÖVE
	@tools/need love
	@rm -rf build/lua/game && cp -R $(LUA)/example build/lua/game && cp -R build/lua/jib2d build/lua/game
	love build/lua/game

lint:: lint-lua

lint-lua: $(LUA_SOURCES) ## Run luacheck
	@tools/need lua-check
	cd $(LUA) && luacheck -q --no-color .
	luacheck -q --no-color --std luajit --no-max-line-length build/lua/jib2d/generated.lua

test-slow:: test-lua

# The specs run on the rock as luarocks installs it. tests/packaging plays the example in LÖVE.
test-lua: lua-maps build ## Test in LuaJIT
	@tools/need lua-busted luarocks liblua5.1-0-dev tiled
	@rm -rf build/lua/rocks
	cd build/lua && luarocks --lua-version=5.1 --tree=rocks make >rocks.log
	@cp build/map-loader/jib_map_loader.so build/lua/rocks/lib/lua/5.1
	eval "$$(luarocks --lua-version=5.1 --tree=build/lua/rocks path)" && luajit /usr/bin/busted $(LUA)/spec
