name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  # The steps of .ci/run side by side, and the limits. The system is bare, so a package that ./dev forgets fails here.
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        command: [test, test --platforms deb, lint, test --sanitize, test --limits]
    env:
      TURNCOAT_WERROR: "ON"
      CCACHE_DIR: /var/cache/ccache
    steps:
      - uses: actions/checkout@v4
      - uses: actions/cache@v4
        with:
          path: |
            /var/cache/ccache
            build/debug/tidy
          key: linux-${{ strategy.job-index }}-${{ github.sha }}
          restore-keys: linux-${{ strategy.job-index }}-
      - run: ./dev ${{ matrix.command }}

  # Not in a container, where bubblewrap could not hide the checkout.
  platforms:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        platforms: [gcc-O0 gcc-O3 clang-O0 clang-O3 arm64, newest, portable clone, windows, web, online]
    steps:
      - uses: actions/checkout@v4
      - run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - if: matrix.platforms == 'web'
        uses: mymindstorm/setup-emsdk@v14
        with:
          version: 4.0.9
      - if: matrix.platforms == 'newest'
        uses: mamba-org/setup-micromamba@v2
      - run: ./dev test --platforms ${{ matrix.platforms }}
        env:
          CHROMIUM: /usr/bin/google-chrome
      - uses: actions/upload-artifact@v4
        with:
          name: screenshots-${{ strategy.job-index }}
          path: build/packages
          if-no-files-found: ignore

  windows:
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
      - run: ./dev needs msys2 | xargs pacman -S --needed --noconfirm
      # MSYS2 has no package of the font.
      - run: |
          mkdir -p build/fonts
          curl --fail --location --output-dir build/fonts --remote-name-all \
            https://github.com/google/fonts/raw/main/ofl/play/Play-{Regular,Bold}.ttf
      - run: TURNCOAT_FONT_DIR=$PWD/build/fonts ./dev test

  macos:
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: ./dev needs brew | xargs brew install dylibbundler
      - run: ./dev test
      - run: ./dev package
      - run: bash tests/packages/macos_test.sh dist/*.zip
