name: Bundles

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - if: runner.os == 'Linux'
        run: .ci/system-packages
      - run: python -m pip install '.[bundle]'
      - run: python packaging/build.py
      - if: runner.os == 'Linux'
        run: python -m tests.installed dist/crib-trainer/crib-trainer
      - uses: actions/upload-artifact@v4
        with:
          name: crib-trainer-${{ matrix.system }}
          path: dist/crib-trainer-*
