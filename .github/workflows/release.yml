# Pushing a tag such as v0.2.0 publishes a download for each system.
name: Release

on:
  push:
    tags: ["v[0-9]+.*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: taiki-e/create-gh-release-action@v1
        with:
          token: ${{ secrets.GITHUB_TOKEN }}

  download:
    needs: release
    strategy:
      fail-fast: false
      matrix:
        include:
          # `eralk export` copies the binary to judges, whose C library may be as old as 2.17.
          - { target: x86_64-unknown-linux-gnu.2.17, os: ubuntu-latest, tool: cargo-zigbuild }
          - { target: aarch64-unknown-linux-gnu.2.17, os: ubuntu-latest, tool: cargo-zigbuild }
          - { target: universal-apple-darwin, os: macos-latest, tool: cargo }
          - { target: x86_64-pc-windows-msvc, os: windows-latest, tool: cargo }
    runs-on: ${{ matrix.os }}
    env:
      # A school's computer may lack the Visual C++ runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - run: rustup update stable --no-self-update
      - run: cargo fetch --locked
      - uses: taiki-e/upload-rust-binary-action@v1
        with:
          bin: eralk
          target: ${{ matrix.target }}
          build-tool: ${{ matrix.tool }}
          include: README.md,LICENSE-MIT,LICENSE-APACHE,crates/eralk-server/pages/assets/licences.txt
          checksum: sha256
          token: ${{ secrets.GITHUB_TOKEN }}
