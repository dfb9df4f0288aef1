"""`judgment-scorer` on its own: the app in a window, or in the browser where no window can be had."""

import asyncio
import os
import shutil
import socket
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path

from judgment_scorer.hosts.server.running_server import Server, has_screen, say
from judgment_scorer.resources import ASSETS

__all__ = ["open_app"]

_DOWNLOAD_STALL_SECONDS = 4
_OPENING_SECONDS = 30


@dataclass(frozen=True)
class _Window:
    process: subprocess.Popen[bytes]
    pid_file: str

    @property
    def is_open(self) -> bool:
        return self.process.poll() is None

    def close(self) -> None:
        from flet_desktop import close_flet_view

        if self.is_open:
            close_flet_view(self.pid_file)  # On macOS our child is only the launcher.
            self.process.kill()
            self.process.wait()
        Path(self.pid_file).unlink(missing_ok=True)


def open_app(data_dir: Path | None) -> None:
    """Run the app until its window closes. The window goes through our server, so it can invite the table."""
    server = Server(data_dir, port=None, lan=False)
    window = _launch(server.own_link) if has_screen() else None

    async def attend() -> None:
        if window is None:
            say("window_not_fetched" if has_screen() else "no_screen")
        elif await _connects(window, server.site.had_a_screen):
            if sys.platform == "linux" and not shutil.which("zenity"):
                say("no_zenity")
            while window.is_open:
                await asyncio.sleep(0.2)
            server.stop()
            return
        else:
            window.close()
            say("window_failed")
        say("running", address=server.address)
        say("how_to_stop")
        server.open_browser()

    try:
        server.run(attend)
    finally:
        if window is not None:
            window.close()


def _launch(link: str) -> _Window | None:
    os.environ.setdefault("FLET_APP_ID", "judgment-scorer")
    # Flet downloads the window's program on first use, with no time limit of its own.
    before = socket.getdefaulttimeout()
    socket.setdefaulttimeout(_DOWNLOAD_STALL_SECONDS)
    try:
        from flet_desktop import open_flet_view

        return _Window(*open_flet_view(link, str(ASSETS), hidden=False))
    except Exception:  # Downloading, unpacking and starting each fail in their own ways, with one remedy.
        return None
    finally:
        socket.setdefaulttimeout(before)


async def _connects(window: _Window, connected: asyncio.Event) -> bool:
    deadline = time.monotonic() + _OPENING_SECONDS
    while window.is_open and not connected.is_set() and time.monotonic() < deadline:
        await asyncio.sleep(0.05)
    return connected.is_set()
