std = "luajit+love"
files["spec/*_spec.lua"] = { std = "+busted" }
