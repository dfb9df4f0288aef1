"""The entry point of native builds (`flet build apk`, `ipa` and the desktops)."""

from judgment_scorer.hosts.native import run

run()
