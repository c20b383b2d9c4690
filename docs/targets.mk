.PHONY: api-reference rig-docs traces animations pictures

## Generated files that are committed

api-reference: ## Write docs/api-reference.md from the headers
	@$(call generate,reference,docs)

lint::
	@$(call generate,reference,build)
	@diff -u docs/api-reference.md build/api-reference.md || \
	    { echo 'docs/api-reference.md is stale: run make api-reference'; false; }

# The tests fail while what these two write is out of date.
rig-docs: build ## Write the rig reference, the schema and Tiled's classes from the parameter table
	build/jib export --reference >docs/rig-reference.md
	build/jib export --schema >docs/rig.schema.json
	build/jib export --tiled >levels/tiled-classes.json

traces: ## Write the sample traces
	/usr/bin/python3 traces/generate.py traces

animations: build ## Record the manual's animations
	@tools/need gifsicle
	docs/images/animate.sh build/jib docs/images

pictures: build studio-page ## Take the manual's still pictures
	@$(need_chromium)
	docs/images/photograph.sh build/jib docs/images
	node studio/pictures.js docs/images
