"""Scenes of picking a language."""

from tests.gallery.staging import Scene

SCENES = [Scene("language", route="/", taps=["Language"])]
