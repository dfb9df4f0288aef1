"""The static folder: Flet's client, our page and assets, the Python code and the service worker."""

import base64
import hashlib
import json
import math
import re
import shutil
import tempfile
from pathlib import Path

from flet_web import get_package_web_dir

from judgment_scorer.hosts.web_page import FONT_MANIFEST, app_page
from judgment_scorer.resources import ASSETS
from scripts.web.python_code import HERE, BuildError, Program, pack

__all__ = ["BuildError", "Program", "build", "write_service_worker"]

_CLIENT_FILES = (
    "flutter.js",
    "main.dart.js",
    "main.dart.mjs",
    "main.dart.wasm",
    "canvaskit/skwasm.js",
    "canvaskit/skwasm.wasm",
    "canvaskit/canvaskit.js",
    "canvaskit/canvaskit.wasm",
    "pyodide/pyodide.mjs",
    "pyodide/pyodide.asm.mjs",
    "pyodide/pyodide.asm.wasm",
    "pyodide/pyodide-lock.json",
    "pyodide/python_stdlib.zip",
    "assets/AssetManifest.bin.json",
    "assets/NOTICES",
    "assets/fonts/MaterialIcons-Regular.otf",
    "assets/fonts/roboto.woff2",
    "assets/packages/wakelock_plus/assets/no_sleep.js",
    "assets/shaders/ink_sparkle.frag",
    "assets/shaders/stretch_effect.frag",
)
_NOT_FOR_THE_SITE = shutil.ignore_patterns(
    "*.html",
    "*.css",
    "*.typ",
    "served.js",
    "recovery.js",
    "words.js",
    "round.js",
    "sentences.json",
    "icon.png",
    ".*",
)
_FETCHED_LATER = ("snapshot.bin",)
_WORKER_START = "// Judgment Scorer's service worker."


def build(out: Path, base: str = "/", program: Program | None = None) -> None:
    """Build into `out`, which is replaced only once the new build is whole."""
    program = program or Program()
    base = f"/{base.strip('/')}/".replace("//", "/")
    if not re.fullmatch(r"/((?!\.+/)[\w.~-]+/)*", base, re.ASCII):
        raise BuildError(f"--base must be a plain path such as /scorer/, not {base}")
    if out.exists() and not _is_replaceable(out):
        raise BuildError(f"{out} holds something other than an earlier build; choose a new or empty folder.")

    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        site = work / "site"
        shutil.copytree(ASSETS, site, ignore=_NOT_FOR_THE_SITE)
        for name in _CLIENT_FILES:
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(Path(get_package_web_dir(), name), site / name)
        (site / "assets" / "FontManifest.json").write_text(FONT_MANIFEST, encoding="utf-8")
        settings = {"pyodide": True, "routeUrlStrategy": "hash", "webAssemblyClient": program.with_app}
        pack(program, site, work)
        engine = site / "export-engine.zip"
        size = {"engineMegabytes": math.ceil(engine.stat().st_size / 1e6) if program.with_app else 0}
        page = app_page(base=base, root=base, script="installed.js", settings={**settings, **size})
        (site / "index.html").write_text(page, encoding="utf-8")
        write_service_worker(site)
        for name in _earlier_files(out):
            (out / name).unlink(missing_ok=True)
        shutil.copytree(site, out, dirs_exist_ok=True)


def write_service_worker(site: Path) -> None:
    """List every file of the site with its hash, so that any change makes a new version."""
    worker = site / "sw.js"
    paths = sorted(path for path in site.rglob("*") if path.is_file() and path != worker)
    files = {path.relative_to(site).as_posix(): _integrity(path) for path in paths}
    later = [name for name in _FETCHED_LATER if name in files]
    head = f"{_WORKER_START}\nconst FILES = {json.dumps(files)};\nconst LATER = {json.dumps(later)};\n"
    worker.write_text(head + (HERE / "sw.js").read_text(encoding="utf-8"), encoding="utf-8")


def _integrity(path: Path) -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(path.read_bytes()).digest()).decode()


def _is_replaceable(out: Path) -> bool:
    return out.is_dir() and (not any(out.iterdir()) or bool(_earlier_files(out)))


def _earlier_files(out: Path) -> list[str]:
    """The files of the build that is in `out`. Whatever else is there is not ours to remove."""
    worker = out / "sw.js"
    text = worker.read_text(encoding="utf-8", errors="replace") if worker.is_file() else ""
    listed = re.match(rf"{re.escape(_WORKER_START)}\nconst FILES = (.*);", text)
    return list(json.loads(listed[1])) if listed else []
