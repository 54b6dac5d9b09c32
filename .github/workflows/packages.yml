name: Packages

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

env:
  SEMASCOPE_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}

defaults:
  run:
    shell: bash

jobs:
  # It also supplies the starter, so that all the packages hold the same file.
  linux:
    runs-on: ubuntu-24.04
    # The oldest system that the packages are to run on.
    container: debian:12
    timeout-minutes: 90
    env:
      STARTER_URL: ${{ vars.STARTER_URL }}
    steps:
      - uses: actions/checkout@v6
      - run: ./dev test
      - name: Choose the starter
        run: |
          if [ -n "$STARTER_URL" ]; then
            apt-get install -y -qq curl ca-certificates
            curl --fail --location --output build/starter.semascope "$STARTER_URL"
          else
            cp build/release/share/semascope/starter.semascope build
          fi
          build/release/bin/semascope-cli check build/starter.semascope
      - run: ./dev package build/starter.semascope
      - name: Try the packages
        run: |
          apt-get install -y -qq ./build/packages/*.deb appstream desktop-file-utils
          desktop-file-validate /usr/share/applications/org.semascope.Semascope.desktop
          appstreamcli validate --no-net /usr/share/metainfo/org.semascope.Semascope.metainfo.xml
          semascope --screenshot build/deb.png
          tar -xf build/packages/*.tar.xz --strip-components=1 --one-top-level=build/bundle
          build/bundle/bin/semascope --screenshot build/bundle.png
      - uses: actions/upload-artifact@v7
        with:
          name: starter
          path: build/starter.semascope
          if-no-files-found: error
      - uses: actions/upload-artifact@v7
        with:
          name: linux
          path: build/packages/semascope*
          if-no-files-found: error

  windows:
    needs: linux
    runs-on: windows-2022
    timeout-minutes: 120
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v6
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          update: true
      - uses: actions/download-artifact@v8
        with:
          name: starter
          path: build
      - run: ./dev package build/starter.semascope
      - run: ./dev test
      - name: Try the installer
        shell: pwsh
        # A missing library brings up a dialog that nobody closes.
        timeout-minutes: 10
        run: |
          # The runner's compilers must not supply what the package lacks.
          $env:PATH = "$env:SystemRoot\System32"
          Start-Process -Wait (Get-Item build/packages/*.exe) /S
          $folder = "$env:LOCALAPPDATA\Programs\Semascope"
          Start-Process -Wait "$folder\bin\semascope.exe" '--screenshot', 'installed.png'
          Get-Item installed.png
          'The oven is hot.' | & "$folder\bin\semascope-cli.exe" add installed.semascope -
          if ($LASTEXITCODE -ne 0) { exit 1 }
          Start-Process -Wait "$folder\Uninstall.exe" /S
          if (Test-Path "$folder\bin") { exit 1 }
      - uses: actions/upload-artifact@v7
        with:
          name: windows
          path: build/packages/semascope*
          if-no-files-found: error

  macos:
    needs: linux
    runs-on: macos-15
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          name: starter
          path: build
      - name: Take up the credentials, if there are any
        if: github.event_name != 'pull_request'
        env:
          CERTIFICATE: ${{ secrets.MACOS_CERTIFICATE }}
          CERTIFICATE_PASSWORD: ${{ secrets.MACOS_CERTIFICATE_PASSWORD }}
          IDENTITY: ${{ secrets.MACOS_SIGNING_IDENTITY }}
          APPLE_ID: ${{ secrets.APPLE_ID }}
          APPLE_PASSWORD: ${{ secrets.APPLE_PASSWORD }}
          APPLE_TEAM_ID: ${{ secrets.APPLE_TEAM_ID }}
        run: |
          [ -n "$CERTIFICATE" ] || exit 0
          keychain=$RUNNER_TEMP/signing.keychain-db
          password=$(uuidgen)
          security create-keychain -p "$password" "$keychain"
          security set-keychain-settings -t 21600 "$keychain"
          security unlock-keychain -p "$password" "$keychain"
          security list-keychains -d user -s "$keychain"
          security default-keychain -s "$keychain"
          base64 --decode <<<"$CERTIFICATE" >"$RUNNER_TEMP/signing.p12"
          security import "$RUNNER_TEMP/signing.p12" -k "$keychain" -P "$CERTIFICATE_PASSWORD" -T /usr/bin/codesign
          security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
          echo "MACOS_SIGNING_IDENTITY=$IDENTITY" >>"$GITHUB_ENV"

          [ -n "$APPLE_ID" ] || exit 0
          xcrun notarytool store-credentials semascope \
            --apple-id "$APPLE_ID" --password "$APPLE_PASSWORD" --team-id "$APPLE_TEAM_ID"
          echo MACOS_NOTARY_PROFILE=semascope >>"$GITHUB_ENV"
      - name: Make the disk image
        # On these runners hdiutil fails now and then with "Resource busy".
        run: |
          for _ in 1 2 3; do
            ./dev package build/starter.semascope && exit 0
            sleep 20
          done
          exit 1
      - run: ./dev test
      - name: Try the disk image
        run: |
          # Homebrew must not supply what the bundle lacks.
          sudo mv /opt/homebrew /opt/hidden
          trap 'sudo mv /opt/hidden /opt/homebrew' EXIT
          hdiutil attach build/packages/*.dmg -nobrowse -mountpoint build/mounted
          app=build/mounted/Semascope.app
          $app/Contents/MacOS/semascope --screenshot build/installed.png
          echo 'The oven is hot.' | $app/Contents/MacOS/semascope-cli add build/installed.semascope -
          codesign --verify --deep --strict $app
      - uses: actions/upload-artifact@v7
        with:
          name: macos
          path: build/packages/semascope*
          if-no-files-found: error
