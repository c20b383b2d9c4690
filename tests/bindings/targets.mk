.PHONY: test-bindings

test-slow:: test-bindings

test-bindings: build python-module js lua build/dotnet/Tests.built build/dotnet/StandardTests.built
	@tools/need lua-dkjson
	/usr/bin/python3 tests/bindings/test_reach.py
	/usr/bin/python3 tests/bindings/test_agreement.py
