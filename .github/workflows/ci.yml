name: CI

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

defaults:
  run:
    shell: bash

jobs:
  checkout:
    name: From source on ${{ matrix.system }}
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-24.04, macos-15]
    steps:
      - uses: actions/checkout@v4
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: '3.4'
      - run: bin/test

  release:
    name: Build the gems
    runs-on: ubuntu-24.04
    container: debian:12
    timeout-minutes: 240
    steps:
      - name: Install what the actions need
        run: apt-get update && apt-get install --yes --no-install-recommends bzip2 ca-certificates git zstd
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
          micromamba-binary-path: /usr/local/bin/micromamba
      - uses: actions/cache@v4
        with:
          path: ~/.cache/kagari
          key: release-${{ hashFiles('release/**') }}
          restore-keys: release-
      - run: bin/release
      - uses: actions/upload-artifact@v4
        with:
          name: gems
          path: |
            dist/*.gem
            dist/*.tar
          if-no-files-found: error

  gem:
    name: The gem on ${{ matrix.system }}, Ruby ${{ matrix.ruby }}
    needs: release
    runs-on: ${{ matrix.system }}
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        system: [windows-2025, ubuntu-24.04]
        ruby: ['3.1', '3.2', '3.3', '3.4', '4.0']
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - uses: ruby/setup-ruby@v1
        with:
          ruby-version: ${{ matrix.ruby }}
      - uses: actions/download-artifact@v4
        with:
          name: gems
          path: dist
      - if: runner.os == 'Linux'
        run: bin/setup --packages-only --test
      - if: runner.os == 'Windows'
        run: pacman --sync --noconfirm --needed mingw-w64-ucrt-x86_64-{lame,flac,vorbis-tools,opus-tools}
      - name: Install the gem, and run the Ruby tests in its folder
        env:
          PLATFORM: ${{ runner.os == 'Windows' && 'x64-mingw-ucrt' || 'x86_64-linux-gnu' }}
        run: |
          gem install --local --no-document dist/kagari-*-"$PLATFORM".gem
          folder=$(ruby -e 'print Gem::Specification.find_by_name("kagari").gem_dir')
          cp -r test examples docs site package.json "$folder"
          cd "$folder"
          shopt -s globstar
          ruby test/run.rb test/**/*_test.rb
