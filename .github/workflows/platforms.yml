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

  zip:
    runs-on: ubuntu-latest
    container: python:3.12-bookworm
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - run: apt-get update && apt-get install -y gcc-mingw-w64-x86-64-win32 nasm libgl1 libglib2.0-0
      - run: python -m pip install -e ".[windows]"
      - run: python -m release.windows
      - uses: actions/upload-artifact@v4
        with:
          name: Epirus-windows
          path: dist/Epirus-windows.zip

  zip-on-windows:
    needs: zip
    runs-on: windows-latest
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: Epirus-windows
      - run: Expand-Archive Epirus-windows.zip -DestinationPath .
      - run: Epirus/epirus-cli.exe demo
        env:
          SDL_VIDEODRIVER: dummy
          SDL_AUDIODRIVER: dummy
