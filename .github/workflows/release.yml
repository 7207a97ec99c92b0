# Builds, tests and packages Perch for each system. A tag that starts with v drafts a release.
name: Release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-24.04
            # Its glibc 2.35 lets the program run on older systems.
            container: ubuntu:22.04
            packages: deb linux
            features: ""
          - os: windows-2025
            packages: windows
            features: --features launcher
          - os: macos-15
            packages: macos
            features: --no-default-features
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Install the tools that the container lacks
        if: matrix.container
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends build-essential ca-certificates curl git
          curl --proto '=https' --fail --silent --show-error https://sh.rustup.rs | sh -s -- -y --default-toolchain none
          echo "$HOME/.cargo/bin" >> "$GITHUB_PATH"
      # The tests compare files byte for byte.
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v5
      - run: rustup toolchain install 1.95 --profile minimal && rustup default 1.95
      - uses: Swatinem/rust-cache@v2
      - name: Test
        run: cargo test --locked ${{ matrix.features }}
      - name: Build
        run: cargo build --locked --release ${{ matrix.features }}
      - name: Package
        env:
          PACKAGES: ${{ matrix.packages }}
        run: |
          target/release/perch simulate cat --seconds 1 > /dev/null
          mkdir dist && cd dist
          for kind in $PACKAGES; do ../assets/packaging/build "$kind" ../target/release; done
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: dist/*

  draft:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --draft --generate-notes
