# The panel carries the studio's style sheets as text, so that a game needs no loader for CSS.
$(JS)/src/panel/style.ts: $(patsubst %,$(JS)/src/panel/%.css,theme rig overlay)
	@{ printf 'export const style: string = `\n' && cat $^ && printf '`;\n'; } >$@

$(JS_DIST): $(JS)/src/panel/style.ts $(wildcard $(JS)/src/panel/*.ts)
