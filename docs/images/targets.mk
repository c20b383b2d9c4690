.PHONY: animations

animations: build
	docs/images/animate.sh build/jib docs/images
