.PHONY: test-seams-gl

test-slow:: test-seams-gl

# A GPU rounds and samples otherwise than the software renderer does.
test-seams-gl: build
	@tools/need xvfb xauth libgl1 libgl1-mesa-dri libxext6 libxcursor1 libxi6 libxfixes3 libxrandr2
	SDL_VIDEO_DRIVER=x11 SDL_RENDER_DRIVER=opengl xvfb-run -a build/tests/drawing/drawing_seams
