# Started by hand on main, since the environment of Pages takes deployments only from there. It makes the tag itself.
# docs/releasing.md says what to set first.
name: release

on: workflow_dispatch

permissions:
  contents: read

concurrency: release

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-24.04
    outputs:
      tag: ${{ steps.read.outputs.tag }}
    steps:
      - uses: actions/checkout@v7
      - id: read
        name: Refuse another branch, or a version that is already out
        env:
          MAIN: ${{ github.event.repository.default_branch }}
        run: |
          tag=v$(sed -n 's/^version = "\(.*\)"$/\1/p' Cargo.toml)
          test "$GITHUB_REF_NAME" = "$MAIN" || { echo "::error::Start a release on $MAIN."; exit 1; }
          test -z "$(git ls-remote --tags origin "$tag")" || { echo "::error::$tag is out. Raise the version in Cargo.toml."; exit 1; }
          echo "tag=$tag" >> "$GITHUB_OUTPUT"

  tests:
    needs: version
    uses: ./.github/workflows/tests.yml

  command:
    needs: version
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, name: linux-x86_64 }
          - { runner: macos-15, name: macos-arm64 }
          - { runner: macos-15-intel, name: macos-x86_64 }
          - { runner: windows-2025, name: windows-x86_64, ending: .exe }
    runs-on: ${{ matrix.runner }}
    env:
      PROGRAM: placings${{ matrix.ending }}
      NAME: placings-${{ matrix.name }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update && cargo +stable build --release --locked
      - run: test "$("target/release/$PROGRAM" run magic-filter examples/magic-filter.txt)" = "comet ember spark moss dew spring"
      - run: mkdir downloads "$NAME" && cp LICENSE-APACHE LICENSE-MIT "target/release/$PROGRAM" "$NAME"
      - if: runner.os == 'Windows'
        run: 7z a "downloads/$NAME.zip" "$NAME"
      - if: runner.os != 'Windows'
        run: tar czf "downloads/$NAME.tar.gz" "$NAME"
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: pip wheel --no-deps --wheel-dir downloads . && pip install downloads/*.whl && placings presets
      - uses: actions/upload-artifact@v7
        with:
          name: download-${{ matrix.name }}
          path: downloads/
          if-no-files-found: error

  installs:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
        with:
          # Cargo and pip clone this checkout, and cannot clone a shallow one.
          fetch-depth: 0
      - run: rustup update stable --no-self-update && .ci/trial-installs

  app:
    needs: version
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-node@v7
        with:
          node-version: 22
          package-manager-cache: false
      - run: rustup update stable --no-self-update && app/build
      - run: mkdir downloads && cp app/dist/placings.html downloads && cd app/dist && zip -r ../../downloads/placings-site.zip site
      - uses: actions/upload-artifact@v7
        with:
          name: download-app
          path: downloads/
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: app/dist/site

  downloads:
    needs: [version, tests, command, installs, app]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          pattern: download-*
          merge-multiple: true
          path: downloads
      - run: gh release create "$TAG" downloads/* --target "$GITHUB_SHA" --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ needs.version.outputs.tag }}

  page:
    needs: downloads
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
