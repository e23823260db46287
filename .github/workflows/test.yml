name: test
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
        os: [ubuntu-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
          cache: pip
          cache-dependency-path: settings.ini
      - run: bash .ci/run
  windows:
    runs-on: windows-latest
    timeout-minutes: 30
    defaults:
      run:
        shell: bash  # which stops at the first command that fails
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - run: pip install .
      - run: |
          textocvp demo
          textocvp generate demo-scene.png "spin the cube" -o out.mp4
          textocvp train tabletop --out runs/mine --steps 1
          textocvp train tabletop --out runs/mine --steps 2
          textocvp evaluate runs/mine --episodes 1 --lpips none --out report
