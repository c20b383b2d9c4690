.PHONY: drop-in package test-packaging

drop-in:
	/usr/bin/python3 tools/drop_in.py build/drop-in

package: build
	cd build && cpack

test-slow:: test-packaging

test-packaging: build python-test-packages
	@tools/need clang git python3-build python3-pip python3-venv
	/usr/bin/python3 -B -m pytest -q tests/packaging
