"""What the gallery draws. `staging.Scene` says what a scene can hold."""

from tests.gallery import (
    amend_scenes,
    around_scenes,
    import_scenes,
    network_scenes,
    play_scenes,
    records_scenes,
)

SCENES = [
    *around_scenes.SCENES,
    *play_scenes.SCENES,
    *amend_scenes.SCENES,
    *network_scenes.SCENES,
    *import_scenes.SCENES,
    *records_scenes.SCENES,
]
