"""The static files: Flet's client, with our assets laid over it. None of them says anything about a game."""

import mimetypes
from pathlib import PurePath

from flet_web import get_package_web_dir
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from judgment_scorer.hosts.web_page import FONT_MANIFEST
from judgment_scorer.resources import ASSETS

# Windows takes these from its registry, where they are often missing or wrong.
for _ending, _kind in {
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".wasm": "application/wasm",
}.items():
    mimetypes.add_type(_kind, _ending)


class ClientFiles(StaticFiles):
    def __init__(self) -> None:
        super().__init__()
        self.all_directories = [ASSETS, get_package_web_dir()]

    async def get_response(self, path: str, scope: Scope) -> Response:
        if PurePath(path).parts == ("assets", "FontManifest.json"):
            return Response(FONT_MANIFEST, media_type="application/json")
        response = await super().get_response(path, scope)
        response.headers["Cache-Control"] = "no-cache"
        return response
