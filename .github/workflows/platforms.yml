name: Windows and macOS

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  PIP_CONSTRAINT: .ci/constraints.txt

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: python -m pip install -e ".[test]"
      - name: Fetch the models, so that a failure stops the run instead of skipping the tracker's tests
        run: python -c "from models.tracking import load_tracking_models; load_tracking_models()"
      - run: python -m pytest -n auto --dist worksteal

  windows-folder:
    runs-on: windows-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: mamba-org/setup-micromamba@v2
      - run: python -m pip install -e ".[windows]"
      - run: python -m release.windows
      - name: Play the demo from the built folder
        run: build/windows/Epirus/epirus-cli.exe demo
        env:
          SDL_VIDEODRIVER: dummy
          SDL_AUDIODRIVER: dummy
      - uses: actions/upload-artifact@v4
        with:
          name: Epirus-windows
          path: dist/Epirus-windows.zip
