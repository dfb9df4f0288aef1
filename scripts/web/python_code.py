"""The Python half of a build: packages for WebAssembly, compiled and zipped."""

import os
import shutil
import subprocess
import sys
import zipfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import playwright

from judgment_scorer import resources
from judgment_scorer.wording.language import languages
from scripts.web import locale_data

HERE = Path(__file__).resolve().parent
_WASM = (
    "--python-version",
    "3.14",
    "--python-platform",
    "wasm32-pyemscripten_2026_0",
    "--only-binary",
    ":all:",
)
_NOT_FOR_PYTHON = shutil.ignore_patterns("fonts", "web", "icons", "icon.png", "manifest.json")
_NEVER_IMPORTED = (
    *("_pyrepl", "unittest", "doctest", "pdb", "bdb", "pydoc", "pstats", "cProfile", "profile", "trace"),
    *("mailbox", "imaplib", "poplib", "smtplib", "xmlrpc", "wsgiref", "optparse", "pickletools"),
    *("pydantic/v1", "pydantic/mypy", "babel/messages"),
)


class BuildError(Exception):
    """One sentence on why there is no build."""


@dataclass(frozen=True)
class Program:
    """What a build runs. The benchmark builds an empty Flet app in the same way."""

    main: str = "from judgment_scorer.hosts.browser import run\n\nrun()\n"
    libraries: Sequence[str] = ("-r", str(HERE / "libraries.txt"))
    with_app: bool = True
    """Without it a build also goes without the snapshot and the WebAssembly client, as Flet's own does."""


def pack(program: Program, out: Path, work: Path) -> None:
    """Write the three archives and the snapshot, and compile the standard library in `out`."""
    libraries, app, standard = work / "libraries", work / "app", work / "standard"
    app.mkdir()
    (app / "main.py").write_text(program.main, encoding="utf-8")
    _install(program.libraries, libraries)
    for package in {binary.relative_to(libraries).parts[0] for binary in libraries.rglob("*.so")}:
        shutil.move(libraries / package, app)
    if program.with_app:
        shutil.move(libraries / "babel", app)  # It opens its data as real files.
        locale_data.keep_only(languages(), app / "babel")
        _copy_app(app / "judgment_scorer")
        (out / "languages").mkdir()
        for code in languages()[1:]:
            locale_data.set_apart(code, app, work / code)
            _zip(work / code, out / "languages" / f"{code}.zip")
        _pack_export_engine(work / "engine", out / "export-engine.zip")

    standard_zip = out / "pyodide" / "python_stdlib.zip"
    shutil.unpack_archive(standard_zip, standard)
    for folder in (standard, libraries, app):
        for name in _NEVER_IMPORTED:
            shutil.rmtree(folder / name, ignore_errors=True)
            (folder / f"{name}.py").unlink(missing_ok=True)
    _run("compile the Python code", _node(), HERE / "compile.mjs", out / "pyodide", libraries, app, standard)
    _zip(libraries, out / "libraries.zip")
    _zip(app, out / "app.zip")
    _zip(standard, standard_zip)
    if program.with_app:
        _run("take Python's snapshot", _node(), HERE / "snapshot.mjs", out, HERE / "rehearsal.py")


def _copy_app(target: Path) -> None:
    left_out = shutil.ignore_patterns("__pycache__", "server", "assets", "seeds", "*.po")
    shutil.copytree(Path(resources.__file__).parent, target, ignore=left_out)
    shutil.copytree(resources.SEEDS, target / "seeds")
    shutil.copytree(resources.ASSETS, target / "assets", ignore=_NOT_FOR_PYTHON)


def _pack_export_engine(folder: Path, archive: Path) -> None:
    _install(("-r", str(HERE / "export-engine.txt")), folder)
    shutil.copytree(resources.ASSETS / "fonts", folder / "judgment_scorer" / "assets" / "fonts")
    _zip(folder, archive)


def _install(requirements: Sequence[str], target: Path) -> None:
    uv = (sys.executable, "-m", "uv", "pip", "install", "--quiet", "--python", sys.executable)
    _run(
        "fetch the browser's packages", *uv, "--link-mode", "copy", "--target", target, *_WASM, *requirements
    )
    shutil.rmtree(target / "bin", ignore_errors=True)
    for unused in [
        *target.rglob("*.pyi"),
        *target.glob("*.dist-info/RECORD"),
        *target.glob("*.dist-info/METADATA"),
    ]:
        unused.unlink()


def _node() -> Path:
    """The Node.js inside Playwright, so that none has to be installed."""
    return Path(playwright.__file__).parent / "driver" / ("node.exe" if os.name == "nt" else "node")


def _run(purpose: str, *command: str | Path) -> None:
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode:
        raise BuildError(f"Could not {purpose}:\n{done.stderr.strip()[-2000:]}")


def _zip(folder: Path, archive: Path) -> None:
    """The same files always give the same bytes, so that an update skips an archive that has not changed."""
    with zipfile.ZipFile(archive, "w") as packed:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder).as_posix()
            if path.is_dir():
                packed.writestr(zipfile.ZipInfo(f"{name}/"), b"")
            else:
                packed.writestr(zipfile.ZipInfo(name), path.read_bytes(), zipfile.ZIP_DEFLATED)
