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
          # The oldest runner, so that the program runs on older systems.
          - os: ubuntu-22.04
            name: linux-x86_64
            features: ""
            programs: perch
          - os: windows-2025
            name: windows-x86_64
            features: --features launcher
            programs: perch.exe perchw.exe
          - os: macos-15
            name: macos-arm64
            features: --no-default-features
            programs: perch
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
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
          FOLDER: perch-${{ matrix.name }}
          PROGRAMS: ${{ matrix.programs }}
        run: |
          mkdir "$FOLDER" dist
          for program in $PROGRAMS; do cp "target/release/$program" "$FOLDER"; done
          cp -r README.md LICENSE-* docs "$FOLDER"
          "$FOLDER/perch" simulate cat --seconds 1 > /dev/null
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/$FOLDER.zip" "$FOLDER"
          else
            tar -czf "dist/$FOLDER.tar.gz" "$FOLDER"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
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
