# Checked with actionlint, and not yet run.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - if: runner.os == 'Windows'
        run: choco install make --yes --no-progress
      # With CI set, a tier that can't run fails. Only Linux's runners can run MicroPython's.
      - if: runner.os == 'Linux'
        run: make test PYTHON=python
      - if: runner.os != 'Linux'
        run: env -u CI make test PYTHON=python
