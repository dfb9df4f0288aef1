name: Build the Android app

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  apk:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "17"
      - run: pipx install "flet[cli]==1.0.5"
      # An APK signed with a fresh debug key cannot update the last one, and uninstalling deletes the games.
      - name: Unpack the signing key
        run: |
          if [ -z "$KEY_STORE" ]; then
            echo "::error::Add the signing secrets that docs/phone.md lists."
            exit 1
          fi
          base64 --decode <<<"$KEY_STORE" >"$RUNNER_TEMP/key.jks"
        env:
          KEY_STORE: ${{ secrets.ANDROID_KEY_STORE }}
      # Flet fetches the Flutter SDK that it needs. Its packages for Android may have no pydantic for a newer Python.
      - run: flet build apk --yes --no-rich-output --python-version 3.12 --build-number "$GITHUB_RUN_NUMBER"
        env:
          FLET_ANDROID_SIGNING_KEY_STORE: ${{ runner.temp }}/key.jks
          FLET_ANDROID_SIGNING_KEY_STORE_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
          FLET_ANDROID_SIGNING_KEY_PASSWORD: ${{ secrets.ANDROID_KEY_PASSWORD }}
          FLET_ANDROID_SIGNING_KEY_ALIAS: upload
      - uses: actions/upload-artifact@v7
        with:
          name: judgment-scorer-apk
          path: build/apk/*.apk
          if-no-files-found: error
