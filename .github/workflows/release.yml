# Builds the wheels, the binaries and the sdist, and attaches them to a draft release of a tag.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

env:
  DOSKA_WEB_BUNDLE: require

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-24.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: macos-15, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - uses: dtolnay/rust-toolchain@stable
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - uses: actions/setup-python@v5
        with: { python-version: "3.12" }

      # The manylinux container has no npm.
      - run: scripts/prebuild-web
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: 2_28
          args: --release --locked --out dist --target-dir ${{ github.workspace }}/wheel-target
      # A binary needs the glibc that it was linked with, so it is built where the wheels are.
      - name: Build the binary for glibc 2.28
        if: runner.os == 'Linux'
        run: |
          docker run --rm --user "$(id -u):$(id -g)" --workdir "$PWD" --env HOME --env DOSKA_WEB_BUNDLE \
            --volume "$PWD:$PWD" --volume "$HOME/.cargo:$HOME/.cargo" --volume "$HOME/.rustup:$HOME/.rustup" \
            "quay.io/pypa/manylinux_2_28_$(uname -m)" "$HOME/.cargo/bin/cargo" build --release --locked
      - name: Build the binary
        if: runner.os != 'Linux'
        run: cargo build --release --locked
      - name: Pack it, with its manual page and completions
        env:
          NAME: doska-${{ matrix.target }}
        run: |
          mkdir "$NAME"
          cp target/release/doska README.md LICENSE-* "$NAME"
          "$NAME/doska" man > "$NAME/doska.1"
          for shell in bash zsh fish; do "$NAME/doska" completions $shell > "$NAME/doska.$shell"; done
          tar -czf "$NAME.tar.gz" "$NAME"
      - name: Try both
        run: |
          python scripts/try_install.py target/release/doska
          python -m venv venv
          venv/bin/pip install dist/*.whl
          python scripts/try_install.py venv/bin/doska
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: |
            dist/*.whl
            doska-*.tar.gz

  sdist:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - run: scripts/prebuild-web
      - uses: PyO3/maturin-action@v1
        with: { command: sdist, args: --out dist }
      - uses: actions/upload-artifact@v4
        with: { name: sdist, path: dist/*.tar.gz }

  publish:
    if: startsWith(github.ref, 'refs/tags/')
    needs: [build, sdist]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with: { path: files }
      - run: find files -type f -exec gh release create "$GITHUB_REF_NAME" --draft --generate-notes {} +
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
