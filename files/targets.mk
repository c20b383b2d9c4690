.PHONY: test-locale

test-slow:: test-locale

# The readers and writers again, in a game that has set a locale with a decimal comma.
test-locale: build
	@tools/need locales
	@mkdir -p build/locales
	localedef -i de_DE -f UTF-8 build/locales/de_DE.UTF-8
	LOCPATH=$(CURDIR)/build/locales JIB_TEST_LOCALE=de_DE.UTF-8 \
	    ctest --test-dir build -R '^files_' --output-on-failure
