"""The gallery's server: the app's own page, files and socket, with whichever `Host` a scene calls for."""

import asyncio
import secrets
import socket
import threading
from pathlib import PurePosixPath

import uvicorn
from starlette.exceptions import HTTPException
from starlette.responses import HTMLResponse, Response
from starlette.websockets import WebSocket

from judgment_scorer.hosts.server.client_files import ClientFiles
from judgment_scorer.hosts.server.screen_socket import ScreenSocket
from judgment_scorer.hosts.web_page import app_page
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.gallery.staging import furnish, set_up


class Stage:
    """Serves on loopback from a thread of this process, with its saved games under `folder`."""

    def __init__(self, folder):
        self._folder, self._files = folder, ClientFiles()
        self._socket_path = f"/{secrets.token_urlsafe()}/ws"
        self._listening = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self._listening.getsockname()[1]}"
        self._loop = asyncio.new_event_loop()
        self._host = self._shared_by = None

    def __enter__(self):
        options = {"interface": "asgi3", "lifespan": "off", "log_level": "error", "ws": "websockets-sansio"}
        self._server = uvicorn.Server(uvicorn.Config(self._answer, timeout_graceful_shutdown=1, **options))
        serving = self._server.serve([self._listening])
        self._thread = threading.Thread(target=self._loop.run_until_complete, args=(serving,), daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *_):
        self._server.should_exit = True
        self._thread.join()

    def set(self, scene, names):
        """The scene's route, and whether a page that is already open can go there without loading again."""
        return asyncio.run_coroutine_threadsafe(self._set(scene, names), self._loop).result()

    async def _set(self, scene, names):
        if (
            scene.role != "scorekeeper"
            or scene.host
            or scene.invited
            or (scene.game and not scene.opens_its_game)
        ):
            shared_by = object()
        else:
            shared_by = "games" if scene.opens_its_game else (names, scene.past)
        if shared_by == self._shared_by:
            await self._host.network.close()
            return (await set_up(self._host.library, scene, names))[1], True
        library = Library(FileStore(self._folder / secrets.token_hex(4)))
        await furnish(library, scene, names)
        self._host, route = await set_up(library, scene, names)
        self._shared_by = shared_by
        return route, False

    async def _answer(self, scope, receive, send):
        if scope["type"] == "websocket":
            if scope["path"] == self._socket_path:
                await ScreenSocket(WebSocket(scope, receive, send), self._host).run()
        elif PurePosixPath(scope["path"]).suffix:
            try:
                await self._files(scope, receive, send)
            except HTTPException as error:
                await Response(status_code=error.status_code)(scope, receive, send)
        else:
            settings = {"pyodide": False, "routeUrlStrategy": "path", "webSocketEndpoint": self._socket_path}
            page = app_page(base="/", root="/", script="served.js", settings=settings)
            await HTMLResponse(page)(scope, receive, send)
