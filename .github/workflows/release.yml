name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: The tag names the version that the game reports
        run: grep -F "project(Turncoat VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt

  # On Debian 12, so that the Linux packages ask for no newer C library than it has.
  debian:
    needs: version
    runs-on: ubuntu-latest
    container: debian:12
    strategy:
      matrix:
        system: [linux, windows, web]
    steps:
      - uses: actions/checkout@v4
      - if: matrix.system == 'web'
        run: apt-get update && apt-get install --yes ca-certificates python3 unzip xz-utils
      - if: matrix.system == 'web'
        uses: mymindstorm/setup-emsdk@v14
        with:
          version: 4.0.9
      - run: ./dev package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: package-${{ matrix.system }}
          path: |
            dist/*.deb
            dist/*.tar.gz
            dist/*.zip

  # The app needs the macOS that it was made on, so this is the oldest that Homebrew builds its libraries for.
  macos:
    needs: version
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: ./dev needs brew | xargs brew install dylibbundler
      - run: ./dev package
      - run: bash tests/packages/macos_test.sh dist/*.zip
      - uses: actions/upload-artifact@v4
        with:
          name: package-macos
          path: dist/*.zip

  release:
    needs: [debian, macos]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: package-*
          merge-multiple: true
      - run: sha256sum turncoat* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes turncoat* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}

  pages:
    needs: release
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: package-web
      - run: unzip -q turncoat-*-web.zip && mv turncoat-*-web/ site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
