# Publishing a release attaches the Foundry module to it. Foundry then installs and updates the module from
# https://github.com/OWNER/REPOSITORY/releases/latest/download/module.json
name: Release the Foundry module

on:
  release:
    types: [published]

permissions:
  contents: write

jobs:
  attach:
    runs-on: ubuntu-latest
    env:
      TAG: ${{ github.event.release.tag_name }}
      RELEASES: ${{ github.server_url }}/${{ github.repository }}/releases
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Check that the tag is the module's version
        # Foundry offers an update only when the manifest's version has risen.
        run: test "${TAG#v}" = "$(jq -r .version foundry-module/module.json)"
      - run: pip install .
      - run: >-
          python -m estoc.web.module_files dist
          "$RELEASES/download/$TAG/module.zip" "$RELEASES/latest/download/module.json"
      - run: gh release upload "$TAG" dist/module.json dist/module.zip --clobber
        env:
          GH_TOKEN: ${{ github.token }}
