"""`judgment-scorer serve`: the app in a browser, on this computer or the home network."""

import contextlib
import sys
from pathlib import Path

from judgment_scorer.hosts.server.running_server import Server, say

__all__ = ["serve"]


def serve(data_dir: Path | None, *, port: int | None, open_browser: bool, lan: bool) -> None:
    """Serve until stopped. Port 0 is any free port, and None the usual one or the next that is free."""
    server = Server(data_dir, port=port, lan=lan)

    async def announce() -> None:
        key = await server.library.keys.scorekeeper_key() if lan else None
        say("running", address=server.address)
        if key is not None:
            _show_links(server.listener.links(key))
        say("how_to_stop")
        if open_browser:
            server.open_browser()

    server.run(announce)


def _show_links(links: list[str]) -> None:
    import segno

    say("scorekeeper", link=links[0])
    for link in links[1:]:
        say("other_address", link=link)
    with contextlib.suppress(UnicodeEncodeError):  # The output may have no block characters.
        segno.make_qr(links[0]).terminal(sys.stdout, border=2, compact=True)
    say("unencrypted")
