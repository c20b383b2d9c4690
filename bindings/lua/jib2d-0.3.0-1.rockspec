-- Run `make lua` in Jib's checkout, then `luarocks make` in build/lua.
rockspec_format = "3.0"
package = "jib2d"
version = "0.3.0-1"
source = { url = "file://." }
description = { summary = "A 2D game camera that takes the same path at any frame rate", license = "MIT" }
dependencies = { "lua == 5.1" } -- LuaJIT, for its FFI

build = {
  type = "builtin",
  modules = {
    jib2d_native = { sources = { "src/jib.c", "src/files.c", "src/shims.c" }, defines = { "JIB_EXPORTS" } },
    ["jib2d.init"] = "jib2d/init.lua",
    ["jib2d.batch"] = "jib2d/batch.lua",
    ["jib2d.camera"] = "jib2d/camera.lua",
    ["jib2d.declarations"] = "jib2d/declarations.lua",
    ["jib2d.drawing"] = "jib2d/drawing.lua",
    ["jib2d.fields"] = "jib2d/fields.lua",
    ["jib2d.files"] = "jib2d/files.lua",
    ["jib2d.generated"] = "jib2d/generated.lua",
    ["jib2d.library"] = "jib2d/library.lua",
    ["jib2d.loader"] = "jib2d/loader.lua",
    ["jib2d.map_files"] = "jib2d/map_files.lua",
    ["jib2d.maps"] = "jib2d/maps.lua",
    ["jib2d.names"] = "jib2d/names.lua",
    ["jib2d.recording"] = "jib2d/recording.lua",
    ["jib2d.rigs"] = "jib2d/rigs.lua",
    ["jib2d.tiled"] = "jib2d/tiled.lua",
    ["jib2d.values"] = "jib2d/values.lua",
    ["jib2d.watch"] = "jib2d/watch.lua",
  },
}
