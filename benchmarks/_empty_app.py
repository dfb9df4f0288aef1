"""The baseline: a Flet app of one button, served in Flet's own way. It takes the place of ``serve``."""

import socket
import sys

import flet as ft
import flet_web.fastapi
import uvicorn


async def main(page: ft.Page) -> None:
    async def count() -> None:
        taps.value = str(int(taps.value) + 1)

    taps = ft.Text("0")
    page.add(ft.Button("New game", on_click=count), taps)


if __name__ == "__main__":
    app = flet_web.fastapi.app(main, no_cdn=True)
    teller = socket.create_server(("127.0.0.1", int(sys.argv[sys.argv.index("--port") + 1])))
    print(f"running at http://127.0.0.1:{teller.getsockname()[1]}\nCtrl+C", flush=True)
    uvicorn.Server(uvicorn.Config(app, log_level="error")).run([teller])
