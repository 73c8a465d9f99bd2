# The tests that need no other program, on the systems that `.ci/run` does not cover.
name: tests

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  rust:
    strategy:
      fail-fast: false
      matrix:
        runner: [windows-2025, macos-15]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup update stable --no-self-update
      - run: cargo +stable test --locked
      # PowerShell leaves a pattern for the command to expand.
      - if: runner.os == 'Windows'
        shell: pwsh
        run: target/debug/placings.exe run sailing examples/sailing/*.csv
