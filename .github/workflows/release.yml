# Pushing a tag such as v0.2.0 builds the three downloads, plays a fight with each, and publishes them with the
# Foundry packages. Foundry then installs and updates from …/releases/latest/download/module.json and system.json
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  download:
    strategy:
      matrix:
        # A Linux build runs only where glibc is at least as new as its builder's.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - run: pip install ".[package]"
      - run: python packaging/build.py
      - name: Play a fight with it
        run: ESTOC_DOWNLOAD=$(echo dist/Estoc-*) python scripts/test tests/browser/foundry/test_first_evening.py
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/Estoc-*

  publish:
    needs: download
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      TAG: ${{ github.ref_name }}
      RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - name: Check that the tag is the module's version
        # Foundry offers an update only when the manifest's version has risen.
        run: test "${TAG#v}" = "$(jq -r .version foundry-module/module.json)"
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - run: pip install .
      - name: Pack the module and the game system
        run: >-
          python -m estoc.web.module_files dist
          "$RELEASES/download/$TAG/module.zip" "$RELEASES/latest/download/module.json"
      # An immutable release takes no file once it is published.
      - run: gh release create "$TAG" dist/* --draft --verify-tag --generate-notes
      - run: gh release edit "$TAG" --draft=false
