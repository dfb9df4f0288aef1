"""The ASGI application: pages, files and the screens' sockets, all behind the access check.

A link is `/join/KEY`. The scorekeeper's key moves into a cookie, so that every route of the app then works in
that browser. A player's or scoreboard's key stays in the path, so that one browser can hold several roles.
"""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import PurePosixPath

from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection
from starlette.responses import HTMLResponse, PlainTextResponse, Response
from starlette.types import Message, Receive, Scope, Send
from starlette.websockets import WebSocket

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.hosts.server.access_check import AccessCheck, Visitor, is_token, new_token
from judgment_scorer.hosts.server.addresses import LOOPBACK, LOOPBACK_NAMES
from judgment_scorer.hosts.server.client_files import ClientFiles
from judgment_scorer.hosts.server.http_transport import allow_large_messages
from judgment_scorer.hosts.server.listening_socket import ListeningSocket
from judgment_scorer.hosts.server.screen_socket import ScreenSocket
from judgment_scorer.hosts.web_page import CONTENT_POLICY, app_page, notice_page
from judgment_scorer.storage.access import Grant
from judgment_scorer.storage.library import Library
from judgment_scorer.ui.host import Host
from judgment_scorer.wording import explain
from judgment_scorer.wording.language import best_language

MOST_SCREENS = 64
MOST_GUESTS = 48
"""Fewer than all, so that players and scoreboards can never crowd the scorekeeper out."""
MOST_GUESTS_AT_ONE_ADDRESS = 16

_LINK = re.compile(r"/join/([^/]+)(/.*)?")
_DEVICE_COOKIE = "judgment-device"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow.
_STATUS = {"too_many_wrong_links": 429, "too_many_screens": 503, "server_stopping": 503}
_KEYS_POLL_SECONDS = 1.0
_HEADERS = {
    "Content-Security-Policy": f"{CONTENT_POLICY}; frame-ancestors 'none'; form-action 'none'",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Site:
    def __init__(self, library: Library, listener: ListeningSocket, is_stopping: Callable[[], bool]) -> None:
        self.access_check = AccessCheck(library, listener)
        self.had_a_screen = asyncio.Event()
        self._library = library
        self._listener = listener
        self._is_stopping = is_stopping
        self._key_cookie = f"judgment-key-{listener.port}"  # Cookies are shared between ports.
        self._files = ClientFiles()
        self._packed_files = GZipMiddleware(self._files, compresslevel=2)
        self._screens: dict[ScreenSocket, tuple[Visitor, Grant]] = {}
        self._checks: set[asyncio.Task[None]] = set()
        library.keys.watch(self._recheck_screens)

    async def follow_keys(self) -> None:
        """Another server on the same folder may replace a key, or seat a phone."""
        while True:
            await asyncio.sleep(_KEYS_POLL_SECONDS)
            with suppress(Refusal):
                await self._library.keys.refresh()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        link = _LINK.fullmatch(scope["path"])
        key = link[1] if link else None
        if link:
            scope = {**scope, "path": link[2] or "/"}
        request = HTTPConnection(scope)
        try:
            if not self.access_check.is_ours(request.headers.get("host", ""), request.headers.get("origin")):
                raise Refusal("foreign_request")
            if self._is_stopping():
                raise Refusal("server_stopping")
            if scope["type"] == "websocket":
                await self._serve_screen(WebSocket(scope, receive, send), key)
            elif PurePosixPath(scope["path"]).suffix in ("", ".html"):
                await (await self._page(request, key))(scope, receive, send_with_headers)
            else:
                files = self._files if _address(request) == LOOPBACK else self._packed_files
                await files(scope, receive, send_with_headers)
        except HTTPException as error:
            await PlainTextResponse(error.detail, error.status_code)(scope, receive, send_with_headers)
        except Refusal as refusal:
            if scope["type"] == "websocket":
                await send({"type": "websocket.close"})
            else:
                page = _uncached(notice_page(explain(refusal)), _STATUS.get(refusal.code, 403))
                await page(scope, receive, send_with_headers)

    async def _admit(self, request: HTTPConnection, key: str | None) -> tuple[Visitor, Grant]:
        device = request.cookies.get(_DEVICE_COOKIE, "")
        device = device if is_token(device) else new_token()
        visitor = Visitor(_address(request), key or request.cookies.get(self._key_cookie), device)
        if key is None and self.access_check.needs_no_key(visitor):
            visitor = Visitor(visitor.address, self.access_check.own_key, device)
        try:
            grant = await self.access_check.admit(visitor)
        except Refusal as refusal:
            # The host's tab followed no link: at most it has a cookie from before the server last started.
            if key is None and visitor.is_local and refusal.code in ("link_needed", "link_wrong"):
                raise Refusal("link_needed_here") from None
            raise
        guests = [other.address for other, held in self._screens.values() if held.role != "scorekeeper"]
        crowded = len(guests) >= MOST_GUESTS or guests.count(visitor.address) >= MOST_GUESTS_AT_ONE_ADDRESS
        if len(self._screens) >= MOST_SCREENS or (crowded and grant.role != "scorekeeper"):
            raise Refusal("too_many_screens")
        return visitor, grant

    async def _page(self, request: HTTPConnection, key: str | None) -> Response:
        visitor, grant = await self._admit(request, key)
        cookies = {_DEVICE_COOKIE: visitor.device}
        base = "/"
        if grant.role == "scorekeeper" and visitor.key is not None:
            cookies[self._key_cookie] = visitor.key
        elif key is not None:
            base = f"/join/{key}/"
        settings = {"pyodide": False, "routeUrlStrategy": "path", "webSocketEndpoint": f"{base}ws"}
        page = _uncached(
            app_page(base=base, root="/", script="served.js", settings=settings, installable=base == "/")
        )
        for name, value in cookies.items():
            page.set_cookie(name, value, max_age=_COOKIE_SECONDS, httponly=True, samesite="lax")
        return page

    async def _serve_screen(self, socket: WebSocket, key: str | None) -> None:
        visitor, grant = await self._admit(socket, key)
        keeps_score = grant.role == "scorekeeper"
        if keeps_score:
            allow_large_messages(socket.scope)
        host = Host(
            self._library,
            grant,
            network=self._listener if keeps_score else None,
            language=best_language([socket.query_params["page"]]) if "page" in socket.query_params else None,
            secure_context=socket.url.hostname in LOOPBACK_NAMES,
        )
        screen = ScreenSocket(socket, host)
        self._screens[screen] = (visitor, grant)
        self.had_a_screen.set()
        try:
            await screen.run()
        finally:
            del self._screens[screen]

    def _recheck_screens(self) -> None:
        async def recheck(screen: ScreenSocket, visitor: Visitor) -> None:
            with suppress(Refusal):
                if await self.access_check.grant_for(visitor):
                    return
            screen.drop()

        for screen, (visitor, _) in self._screens.items():
            check = asyncio.create_task(recheck(screen, visitor))
            self._checks.add(check)
            check.add_done_callback(self._checks.discard)


def _address(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def _uncached(page: str, status: int = 200) -> Response:
    return HTMLResponse(page, status, headers={"Cache-Control": "no-store"})
