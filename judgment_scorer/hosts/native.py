"""The app as `flet build` packs it for a phone or a desktop: no server, and files in the app's own folder."""

import os
from pathlib import Path

import flet as ft

from judgment_scorer.resources import ASSETS
from judgment_scorer.storage.files import FileStore, data_folder
from judgment_scorer.storage.library import Library
from judgment_scorer.ui import start
from judgment_scorer.ui.host import Host

__all__ = ["run"]


def run() -> None:
    own_folder = os.environ.get("FLET_APP_STORAGE_DATA")
    host = Host(Library(FileStore(data_folder(Path(own_folder) if own_folder else None))), language=None)

    async def main(page: ft.Page) -> None:
        await start(page, host)

    ft.run(main, assets_dir=str(ASSETS))
