name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  command:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-22.04, name: linux-x86_64 }
          - { runner: macos-14, name: macos-arm64 }
          - { runner: windows-2022, name: windows-x86_64, ending: .exe }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      PROGRAM: placings${{ matrix.ending }}
      ARCHIVE: placings-${{ matrix.name }}.tar.gz
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable --no-self-update && cargo +stable build --release --locked
      - run: test "$("target/release/$PROGRAM" run magic-filter examples/magic-filter.txt)" = "comet ember spark moss dew spring"
      - run: tar czf "$ARCHIVE" LICENSE-APACHE LICENSE-MIT -C target/release "$PROGRAM"
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: pip wheel --no-deps . && pip install placings-*.whl && placings presets
      - uses: actions/upload-artifact@v4
        with:
          name: download-${{ matrix.name }}
          path: |
            ${{ env.ARCHIVE }}
            placings-*.whl

  installs:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          # Cargo and pip clone this checkout, and cannot clone a shallow one.
          fetch-depth: 0
      - run: rustup update stable --no-self-update && .ci/trial-installs

  app:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: rustup update stable --no-self-update && app/build
      - uses: actions/upload-artifact@v4
        with:
          name: download-app
          path: app/dist/placings.html
      - run: cp app/dist/placings.html app/dist/index.html
      - uses: actions/upload-pages-artifact@v3
        with:
          path: app/dist

  page:
    needs: [app, command, installs]
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment: github-pages
    steps:
      - uses: actions/deploy-pages@v4

  downloads:
    needs: [app, command, installs]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: download-*
          merge-multiple: true
          path: downloads
      - run: gh release create "$GITHUB_REF_NAME" downloads/* --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
