"""scripts/gallery OUT [NAME...]"""

import argparse
import json
import sys
import tempfile
import traceback
from contextlib import contextmanager
from fnmatch import fnmatchcase
from pathlib import Path

from judgment_scorer.wording.language import ENGLISH, languages
from tests.browser.chromium import browser_turn, launch_options
from tests.browser.driver import App
from tests.gallery import readme_pictures
from tests.gallery.camera import LOOKS, SIZES, Camera
from tests.gallery.contact_sheets import Picture, write_sheets
from tests.gallery.scenes import SCENES
from tests.gallery.stage import Stage
from tests.gallery.staging import CASTS, installed_for
from tests.gallery.translating import translated
from tests.saving import run


def read_options():
    parser = argparse.ArgumentParser(
        prog="scripts/gallery",
        description="Draw the app's screens and dialogs into contact sheets.",
        epilog=f"Scenes: {', '.join(scene.name for scene in SCENES)}.",
    )

    def some_of(flag, known):
        def parse(text):
            if not set(text.split(",")) <= set(known):
                raise argparse.ArgumentTypeError(f"choose from {','.join(known)}")
            return [name for name in known if name in text.split(",")]

        parser.add_argument(flag, type=parse, default=list(known), help=f"some of {','.join(known)}")

    parser.add_argument("out", metavar="OUT", type=Path, help="the folder to write to")
    parser.add_argument("names", metavar="NAME", nargs="*", help="a scene, or a pattern such as 'guest-*'")
    some_of("--sizes", SIZES)
    some_of("--looks", LOOKS)
    some_of("--casts", CASTS)
    parser.add_argument("--language", choices=languages(), default=ENGLISH, help="of the app")
    parser.add_argument("--readme", action="store_true", help="take the README's pictures instead")
    options = parser.parse_intermixed_args()
    for name in options.names:
        if not any(fnmatchcase(scene.name, name) for scene in SCENES):
            parser.error(f"there is no scene {name!r}. {parser.epilog}")
    options.scenes = [s for s in SCENES if any(fnmatchcase(s.name, name) for name in options.names or "*")]
    return options


@contextmanager
def open_camera(**device):
    with (
        tempfile.TemporaryDirectory() as folder,
        Stage(Path(folder)) as stage,
        browser_turn() as chromium,
        chromium.launch(**launch_options(lean=True)) as browser,
    ):
        page = browser.new_page(reduced_motion="reduce", **device)
        voices = [{"lang": code, "localService": True} for code in languages()]
        page.add_init_script(
            f"speechSynthesis.getVoices = () => {json.dumps(voices)}"
        )  # So that its switch shows.
        yield Camera(App(page, settles=True), stage)


async def in_language(scene, language, names):
    if language == ENGLISH:
        return scene
    with tempfile.TemporaryDirectory() as folder:
        scene, app = await translated(scene, language, names, Path(folder))
        await app.close()
    return scene


def photograph(camera, scene, cast, options):
    """The scene's pictures with one cast, and what went wrong on the way to it."""
    try:
        fault = camera.go_to(run(in_language(scene, options.language, CASTS[cast])), CASTS[cast])
    except Exception:
        fault = traceback.format_exc()
    pictures = []
    # The largest text is drawn with one cast: the longest names that were asked for.
    looks = [look for look in options.looks if look != "large" or cast == options.casts[-1]]
    for size in options.sizes:  # A new size costs more than a new look.
        for look in looks:
            path = options.out / "single" / f"{scene.name}.{size}.{cast}.{look}.png"
            path.write_bytes(camera.photograph(SIZES[size], LOOKS[look], scroll=scene.scroll))
            pictures.append(Picture(scene.name, f"{cast} · {look}", SIZES[size], path, bool(fault)))
    return pictures, fault


def draw_gallery(options):
    (options.out / "single").mkdir(exist_ok=True)
    pictures, faults = {scene.name: [] for scene in options.scenes}, []
    with open_camera() as camera:
        for cast in options.casts:
            for scene in options.scenes:
                with installed_for(scene):
                    taken, fault = photograph(camera, scene, cast, options)
                pictures[scene.name] += taken
                if fault:
                    faults.append(f"{scene.name}, {cast} names: {fault}")
    for path in write_sheets([picture for taken in pictures.values() for picture in taken], options.out):
        print(path)
    return faults


def main():
    options = read_options()
    options.out.mkdir(parents=True, exist_ok=True)
    if options.readme:
        with open_camera(device_scale_factor=readme_pictures.SHARPNESS) as camera:
            faults = readme_pictures.take(camera, options.out)
    else:
        faults = draw_gallery(options)
    for fault in faults:
        print(f"FAILED {fault}", file=sys.stderr)
    return 1 if faults else 0


sys.exit(main())
