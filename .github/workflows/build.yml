name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    name: ${{ matrix.platform }}, Java ${{ matrix.java }}
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 45
    strategy:
      fail-fast: false
      matrix:
        platform: [linux, macos, windows]
        java: [17, 25]
        include:
          - platform: linux
            runner: ubuntu-latest
            launcher: target/app/wobble/bin/wobble
          - platform: macos
            runner: macos-latest
            launcher: target/app/Wobble.app/Contents/MacOS/Wobble
          - platform: windows
            runner: windows-latest
            launcher: target/app/Wobble/wobble-cli.exe
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: ${{ matrix.java }}
          cache: maven

      - name: Install what JavaFX needs to lay out text
        if: matrix.platform == 'linux'
        run: sudo apt-get update && sudo apt-get install -y fontconfig fonts-dejavu-core libpangoft2-1.0-0

      - name: Verify and package
        run: ./mvnw --batch-mode --no-transfer-progress -Papp verify

      - name: Run the packaged command line
        run: |
          ${{ matrix.launcher }} render scenes/blob-pile.json --seconds 1 -o target/pile.png
          test -s target/pile.png

      # An uploaded folder would lose its links and the permission to execute.
      - name: Archive the application
        run: tar -czf target/wobble-${{ matrix.platform }}.tar.gz -C target/app .

      - uses: actions/upload-artifact@v4
        with:
          name: wobble-${{ matrix.platform }}-java${{ matrix.java }}
          if-no-files-found: error
          path: |
            target/wobble-${{ matrix.platform }}.tar.gz
            target/wobble.jar
