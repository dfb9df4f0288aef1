"""The app installed away from the checkout, with nothing but what it declares."""

import asyncio
import importlib.metadata
import json
import os
import shutil
import subprocess
import sys
import tomllib
import zipfile

import pytest
from packaging.requirements import Requirement

from judgment_scorer.resources import ASSETS, SEEDS
from tests.hosts.clients import Screen, get, registration

pytestmark = pytest.mark.slow

UV = (sys.executable, "-m", "uv")
GAME = {"players": ["શ્રુતિ", "Ben"], "rounds": [{"cards": 1, "bids": [1, 1], "tricks": [1, 0]}]}


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, check=False, **options)
    assert done.returncode == 0, done.stderr
    return done.stdout


def install(folder, *requirements):
    """A new environment holding only these; gives its Python."""
    run(*UV, "venv", "--python", sys.executable, folder)
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    run(*UV, "pip", "install", "--python", python, *requirements)
    return python


@pytest.fixture(scope="module")
def source(tmp_path_factory, pytestconfig):
    """A git repository of the project as it stands, so that whatever git ignores is left out."""
    copy = tmp_path_factory.mktemp("source")
    ignored = shutil.ignore_patterns(".git", ".venv", ".*_cache", ".hypothesis", "build", "__pycache__")
    shutil.copytree(pytestconfig.rootpath, copy, ignore=ignored, dirs_exist_ok=True)
    run("git", "init", cwd=copy)
    run("git", "add", ".", cwd=copy)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false")
    run("git", *author, "-c", f"core.hooksPath={os.devnull}", "commit", "-m", "Copy", cwd=copy)
    return copy


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_it_serves_and_exports_with_its_fonts_and_seeds(source, origin, tmp_path, serve):
    if origin == "wheel":
        run(*UV, "build", "--python", sys.executable, "--out-dir", tmp_path, source)
        (package,) = tmp_path.glob("*.whl")
    else:
        package = f"git+{source.as_uri()}"
    python = install(tmp_path / "venv", package)
    command = python.with_name("judgment-scorer")
    server = serve(command=[command], cwd=tmp_path)

    async def visit():
        for font in (ASSETS / "fonts").glob("*.ttf"):
            assert (await get(server.port, f"/fonts/{font.name}")).content == font.read_bytes()
        assert "Judgment Scorer" in (await get(server.port)).text
        await (await Screen.open(server.port)).wait_for("New game")

    asyncio.run(visit())
    (installed,) = (tmp_path / "venv").rglob("judgment_scorer/seeds")
    names = [{path.relative_to(seeds) for path in seeds.rglob("*.json")} for seeds in (SEEDS, installed)]
    assert names[0] == names[1] != set()
    run(command, "export", game_file(tmp_path), "game.pdf", cwd=tmp_path)
    assert b"NotoSansGujarati" in (tmp_path / "game.pdf").read_bytes()


@pytest.mark.skipif(os.name == "nt", reason="connects over a Unix socket")
def test_the_native_entry_starts_with_a_phones_dependencies_alone(source, tmp_path_factory):
    declared = map(
        Requirement, tomllib.loads((source / "pyproject.toml").read_text())["project"]["dependencies"]
    )
    phones = [{"platform_system": system} for system in ("Android", "iOS")]
    needed = [r for r in declared if r.marker is None or any(map(r.marker.evaluate, phones))]
    assert not {"flet-web", "flet-desktop", "typst", "uvicorn"} & {requirement.name for requirement in needed}
    folder = tmp_path_factory.mktemp("native")  # A short path, for the socket.
    python = install(folder / "venv", *map(str, needed))

    # This is how the packaged Flutter app starts Python and reaches it.
    packaged = {
        "FLET_PLATFORM": "android",
        "FLET_SERVER_UDS_PATH": str(folder / "app.sock"),
        "DISPLAY": ":none",
    }
    environment = {**os.environ, **packaged, "FLET_APP_STORAGE_DATA": str(folder / "data")}
    run(sys.executable, "-m", "judgment_scorer", "--data-dir", folder / "data", "import", game_file(folder))

    async def first_screen():
        while not (folder / "app.sock").exists():
            assert app.poll() is None
            await asyncio.sleep(0.1)
        reader, writer = await asyncio.open_unix_connection(folder / "app.sock")
        packet = registration()
        writer.write(len(packet).to_bytes(4, "little") + packet)
        received = b""
        while b"New game" not in received or GAME["players"][0].encode() not in received:
            received += (more := await reader.read(65536))
            assert more, received
        writer.close()

    with subprocess.Popen([python, "main.py"], cwd=source, env=environment) as app:
        try:
            asyncio.run(asyncio.wait_for(first_screen(), 60))
        finally:
            app.kill()


def game_file(folder):
    (folder / "game.json").write_text(json.dumps(GAME))
    return folder / "game.json"


def test_every_screen_works_with_its_packages_zipped_as_on_android(pytestconfig, tmp_path):
    project = tomllib.loads((pytestconfig.rootpath / "pyproject.toml").read_text())
    extracted = project["tool"]["flet"]["android"]["extract_packages"]
    needed = [r for r in map(Requirement, project["project"]["dependencies"]) if r.marker is None]
    with zipfile.ZipFile(tmp_path / "packages.zip", "w") as zipped:
        for files in (importlib.metadata.files(requirement.name) for requirement in needed):
            if not any(file.suffix == ".so" for file in files):  # Android loads those from elsewhere.
                kept = [f for f in files if f.parts[0] not in ("..", *extracted) and f.suffix != ".pyc"]
                for path in sorted({*kept, *(file.parent for file in kept if file.parent.name)}):
                    zipped.write(files[0].dist.locate_file(path), path)
    environment = {**os.environ, "PYTHONPATH": str(tmp_path / "packages.zip")}
    assert "packages.zip" in run(sys.executable, "-c", "import flet; print(flet)", env=environment)
    walk = ["-m", "pytest", "tests/gallery/test_scenes.py", "--basetemp", tmp_path / "walk"]
    run(sys.executable, *walk, env=environment, cwd=pytestconfig.rootpath)
