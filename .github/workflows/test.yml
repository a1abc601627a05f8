name: Test and package

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  test:
    name: Test on ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 75
    strategy:
      fail-fast: false
      matrix:
        include:
          # Root on Debian 12 is what the displays, MIDI, Wine and WebKit tests need.
          - { system: Linux, runner: ubuntu-latest, container: "node:20-bookworm", command: .ci/run }
          - { system: Windows, runner: windows-latest, container: "", command: npm.cmd test }
          - { system: macOS, runner: macos-latest, container: "", command: npm test }
    steps:
      - uses: actions/checkout@v5
      - if: matrix.container == ''
        uses: actions/setup-node@v5
        with:
          node-version: 22
      - if: matrix.container != ''
        uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - if: matrix.container != ''
        name: Let root use the checkout
        run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: ${{ matrix.command }}
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ matrix.system }}
          path: test-results
          if-no-files-found: ignore

  package:
    name: Package for ${{ matrix.system }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        include:
          - { system: Linux, runner: ubuntu-latest, command: npm run package -- --linux }
          - { system: Windows, runner: windows-latest, command: npm.cmd run package -- --win }
          - { system: macOS, runner: macos-latest, command: npm run package -- --mac }
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: ${{ matrix.command }}
      - uses: actions/upload-artifact@v4
        with:
          name: watchword-${{ matrix.system }}
          path: |
            release/*.AppImage
            release/*.tar.gz
            release/*.exe
            release/*.zip
            release/*.dmg
          if-no-files-found: error
