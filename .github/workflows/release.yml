# On a tag: builds and tests what `make dist` does, adds wheels for Windows and macOS, attaches them
# all to a draft release, and puts the studio on Pages.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  dist:
    runs-on: ubuntu-24.04
    container: debian:12 # the packages are tested with its versions, and its glibc is older
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates curl git make unzip
      - uses: actions/checkout@v6
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - name: Check that the tag is the version
        run: grep -F "JIB_VERSION \"${GITHUB_REF_NAME#v}\"" include/jib/types.h
      - run: make test-packaging WINDOWS_PLAY=ON
      - uses: actions/upload-artifact@v6
        with:
          name: dist
          path: build/dist
      - uses: actions/upload-pages-artifact@v4
        with:
          path: build/studio

  wheels:
    needs: dist
    strategy:
      matrix:
        os: [windows-2025, macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    env:
      CIBW_BUILD: cp311-* # one wheel serves each later Python
      CIBW_ARCHS: native
      MACOSX_DEPLOYMENT_TARGET: "11.0"
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          name: dist
          path: dist
      # The sdist carries the generated code, whose generator needs gcc.
      - run: cp dist/jib2d-*.tar.gz sdist.tar.gz
        shell: bash
      - uses: pypa/cibuildwheel@v3.4.1
        with:
          package-dir: sdist.tar.gz
        env:
          CIBW_TEST_COMMAND: >-
            python -c "import jib2d; c = jib2d.Camera((640, 480), 'locked'); c.update((900, 40), 0);
            assert c.view.world_to_screen((910, 40)) == (330, 240)"
      - uses: pypa/cibuildwheel@v3.4.1
        with:
          package-dir: bindings/python/maps
        env:
          # The runner's libraries would not be on a player's machine.
          CMAKE_TOOLCHAIN_FILE: ${{ github.workspace }}/tools/from-source.cmake
          CIBW_TEST_COMMAND: >-
            python -c "import jib2d_maps; assert 'bounds' in jib2d_maps.convert(r'{project}/levels/quarry.tmx')"
      - uses: actions/upload-artifact@v6
        with:
          name: wheels-${{ matrix.os }}
          path: wheelhouse

  release:
    needs: wheels
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: "{dist,wheels-*}"
          merge-multiple: true
      - run: rm SHA256SUMS && sha256sum -- * >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" --title "Jib $GITHUB_REF_NAME" ./*
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: dist
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v4
