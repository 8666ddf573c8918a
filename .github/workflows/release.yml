name: Release

on:
  push:
    tags: ["v*"]
  # A run that is started by hand builds everything, and releases nothing.
  workflow_dispatch:

permissions:
  contents: read

jobs:
  source:
    name: The sdist and the plain wheel
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v7
        with:
          python-version: "3.14"
      # With no compiler the wheel suits any system. It is built from the sdist, which tests that.
      - run: make dist PYTHON=python CC=no-compiler
      - run: python -m pip install dist/*-none-any.whl
      - run: stonetable export "$RUNNER_TEMP/site"
      - name: Check that the tag is the package's version
        if: github.ref_type == 'tag'
        run: stonetable --version | grep --line-regexp --fixed-strings "stonetable ${GITHUB_REF_NAME#v}"
      - uses: actions/upload-artifact@v7
        with:
          name: source
          path: dist/stonetable-*

  compiled:
    name: Compiled wheels, on ${{ matrix.runner }}
    needs: source
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    strategy:
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04-arm, macos-latest]
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: pypa/cibuildwheel@v4.1.1
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.runner }}
          path: wheelhouse/*.whl

  release:
    if: github.ref_type == 'tag'
    needs: [source, compiled]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes dist/*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
