# A tag such as v0.2.0 builds the page and an archive for each system, publishes the page, and drafts a release.
# Run by hand, it only builds.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  page:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal --target wasm32-unknown-unknown
      - name: Hold the tag to the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(cargo pkgid | sed 's/.*[#@]//')"
      - run: scripts/web build
      - name: Hold the first load to 6.5 MB
        run: test "$(scripts/web size)" -le 6500000
      - uses: actions/upload-artifact@v4
        with:
          name: page
          path: dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist

  archive:
    needs: page
    strategy:
      fail-fast: false
      matrix:
        # A Linux binary runs only where the C library is as new as its builder's.
        system: [ubuntu-22.04, windows-2022, macos-14]
    runs-on: ${{ matrix.system }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v4
        with:
          name: page
          path: dist
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --profile minimal
      - run: scripts/release
      - name: Play a match with the archive's binary
        run: |
          python3 -c 'import shutil, sys; shutil.unpack_archive(sys.argv[1], "unpacked")' release/*
          cd unpacked/* && ./glassbox pairs match --games 2
      - uses: actions/upload-artifact@v4
        with:
          name: archive-${{ matrix.system }}
          path: release

  publish:
    if: github.ref_type == 'tag'
    needs: archive
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.page.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: archive-*
          merge-multiple: true
          path: release
      - run: gh release create "$GITHUB_REF_NAME" release/* --draft --repo "$GITHUB_REPOSITORY" --notes "See CHANGELOG.md in the archive."
        env:
          GH_TOKEN: ${{ github.token }}
      - id: page
        uses: actions/deploy-pages@v4
