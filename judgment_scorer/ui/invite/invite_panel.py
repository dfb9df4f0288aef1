"""Inviting the table: a code for each role, and the seats that phones have taken."""

import io
from collections.abc import Callable
from functools import lru_cache, partial

import flet as ft

from judgment_scorer.storage.access import Role, new_key
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices, setting
from judgment_scorer.ui.kit.layout import centered, column, labelled
from judgment_scorer.ui.kit.text import CENTER, note, short, text

_ROLES: dict[Role, tuple[str, str]] = {
    "player": ("Players", "Each player scans this, picks their seat, and bids on their own phone."),
    "scoreboard": ("Scoreboard", "For a tablet or a TV. It shows this game and can change nothing."),
    "scorekeeper": ("Scorekeeper", "This opens everything, every saved game included. Keep it to yourself."),
}
_KEEP_FIRST = "Scan or copy this new code first. Once it is used, other devices need it to keep score."


@lru_cache(maxsize=8)
def _code(link: str) -> bytes:
    import segno

    picture = io.BytesIO()
    segno.make(link, error="m").save(picture, kind="png", scale=10, border=3, dark=theme.CARD_BLACK)
    return picture.getvalue()


class InvitePanel(GamePanel):
    title = "Invite the table"

    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        assert shell.host.network is not None
        self._network, self._keys = shell.host.network, shell.host.library.keys
        self.role: Role = "player"
        self.address = 0
        self.next_key: str | None = None
        self._links: dict[Role, list[str]] = {}
        self._taken: list[int] = []
        self._stop_watching: Callable[[], None] | None = None

    async def open(self) -> None:
        await self._load()
        self.shell.show(self)
        self._stop_watching = self._keys.on_seats_changed(self._seats_changed)

    def closed(self) -> None:
        if self._stop_watching:
            self._stop_watching()

    def _seats_changed(self) -> None:
        self.shell.spawn(self._load)

    async def _load(self) -> None:
        self._links = {}
        if self._network.is_open:
            keys = await self._keys.game_keys(self.game.id)
            links = self._network.links
            own = await self._keys.scorekeeper_key()
            self._links = {
                "player": links(keys.player),
                "scoreboard": links(keys.scoreboard),
                "scorekeeper": links(own),
            }
            self._taken = list(keys.seats)
        self.redraw()

    def body(self) -> list[ft.Control | None]:
        if not self._links.get(self.role):
            return [
                text(
                    "Phones and tablets on the same Wi-Fi can join this game by scanning a code. "
                    "They need no internet, account or install."
                ),
                note(
                    "Only those with a code get in. "
                    "The connection is not encrypted, so use it on a home network."
                ),
            ]
        links = self._network.links(self.next_key) if self.next_key else self._links[self.role]
        link = links[self.address % len(links)]
        code = ft.Image(
            _code(link), width=220, height=220, border_radius=14, semantics_label="The code to scan"
        )
        address = note(link, 12.5, text_align=CENTER, selectable=True, semantics_label=link)
        if self.next_key:
            return [centered(code, note(_KEEP_FIRST, 14.5, theme.INK, text_align=CENTER), address, gap=8)]
        seats: list[ft.Control] = [
            setting(
                short(self.sheet.players[p], 24),
                button(
                    "Free seat",
                    partial(self._keys.free_seat, self.game.id, p),
                    name=f"Free {self.sheet.players[p]}’s seat",
                ),
            )
            for p in self.sheet.seats
            if p in self._taken
        ]
        return [
            choices(
                [(role, words[0]) for role, words in _ROLES.items()],
                self.role,
                lambda role: self.set(role=role),
            ),
            centered(
                code,
                note(_ROLES[self.role][1], 14.5, theme.INK, text_align=CENTER),
                address,
                gap=8,
            ),
            labelled("Seated on their phones", *(seats or [note("Nobody yet.")]))
            if self.role == "player"
            else None,
            column(
                button("Try another address", lambda: self.set(address=self.address + 1))
                if len(links) > 1
                else None,
                button("Replace this code", self._replace),
                button("Stop inviting", self._stop, "danger"),
                gap=6,
            ),
        ]

    def actions(self) -> list[ft.Control | None]:
        if self.next_key:
            return [
                button("Cancel", partial(self.set, next_key=None)),
                button("Use this code", self._replace, "main"),
            ]
        return [] if self._links.get(self.role) else [button("Start inviting", self._start, "main")]

    async def _start(self) -> None:
        await self._network.open()
        await self._load()

    async def _stop(self) -> None:
        await self._network.close()
        await self._load()

    async def _replace(self) -> None:
        if self.role == "scorekeeper":
            if self.next_key is None:
                self.set(next_key=new_key())
                return
            await self._keys.replace_scorekeeper_key(self.next_key)
            self.next_key = None
        else:
            await self._keys.replace_game_keys(self.game.id)
        await self._load()
        whose = (
            "scorekeeper’s code no longer works"
            if self.role == "scorekeeper"
            else "codes for this game no longer work"
        )
        self.shell.toast.say(f"The old {whose}.")
