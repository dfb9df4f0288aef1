"""Letting phones join: a code for each role, and the seats that phones have taken."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.storage.access import GuestRole, Role, new_key
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices, setting
from judgment_scorer.ui.kit.layout import centered, column, labelled
from judgment_scorer.ui.kit.qr_code import qr_code
from judgment_scorer.ui.kit.text import CENTER, note, text
from judgment_scorer.wording.language import N_, _

_ROLES: dict[Role, tuple[str, str]] = {
    "player": (N_("Players"), N_("Each player scans this, picks their seat, and bids on their own phone.")),
    "scoreboard": (N_("Scoreboard"), N_("For a tablet or a TV. It shows this game and can change nothing.")),
    "scorekeeper": (
        N_("Scorekeeper"),
        N_("This code opens every saved game, and can change them all. Keep it to yourself."),
    ),
}
_REPLACING: dict[GuestRole, tuple[str, str, str]] = {
    "player": (
        N_("Replace the players’ code?"),
        N_("Every player’s phone is disconnected, and must scan the new code. Scoreboards stay connected."),
        N_("The players’ old code no longer works."),
    ),
    "scoreboard": (
        N_("Replace the scoreboard’s code?"),
        N_("Every scoreboard is disconnected, and must scan the new code. Players’ phones stay connected."),
        N_("The scoreboard’s old code no longer works."),
    ),
}
_KEEP_FIRST = N_("Scan or copy this new code first. Once you tap “Use this code”, the old one stops working.")


class InvitePanel(GamePanel):
    grows = True

    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("Let players join on their phones")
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
        self._stop_watching = self._keys.watch(self._seats_changed)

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
            self._taken = list(keys.as_of(self.game.replay).seats)
        self.redraw()

    def body(self) -> list[ft.Control | None]:
        if not self._links.get(self.role):
            how = _(
                "Phones and tablets on the same Wi-Fi can join this game by scanning a code. "
                "They need no internet, no account and nothing installed."
            )
            care = _(
                "Only people with a code can join. The connection is not encrypted, so use it on a home "
                "network."
            )
            return [text(how), note(care)]
        links = self._network.links(self.next_key) if self.next_key else self._links[self.role]
        link = links[self.address % len(links)]
        code = centered(
            qr_code(link),
            note(
                _(_KEEP_FIRST if self.next_key else _ROLES[self.role][1]), 14.5, theme.INK, text_align=CENTER
            ),
            note(link, 12.5, text_align=CENTER, selectable=True, semantics_label=link),
            gap=8,
        )
        if self.next_key:
            return [code]
        roles = [(role, _(words[0])) for role, words in _ROLES.items()]
        seats = [self._seat(player) for player in self.sheet.seats if player in self._taken]
        seated = labelled(_("Players who have joined"), *(seats or [note(_("Nobody yet."))]))
        elsewhere = button(_("Try another address"), lambda: self.set(address=self.address + 1))
        return [
            choices(roles, self.role, lambda role: self.set(role=role)),
            code,
            seated if self.role == "player" else None,
            column(
                elsewhere if len(links) > 1 else None,
                button(_("Replace this code"), self._ask_to_replace),
                button(_("Disconnect all phones"), self._ask_to_stop, "danger"),
                gap=6,
            ),
        ]

    def actions(self) -> list[ft.Control | None]:
        if self.next_key:
            return [
                button(_("Cancel"), partial(self.set, next_key=None)),
                button(_("Use this code"), self._replace_own_key, "main"),
            ]
        return [] if self._links.get(self.role) else [button(_("Show the code"), self._start, "main")]

    def _seat(self, player: int) -> ft.Control:
        name = self.sheet.players[player]
        ask = partial(
            self.shell.ask,
            _("Disconnect {name}’s phone?", name=name),
            _("They cannot bid on their phone until they pick their name again. Their score stays as it is."),
            _("Disconnect the phone"),
            partial(self._keys.free_seat, self.game.id, player),
        )
        free = button(_("Disconnect"), ask, name=_("Disconnect {name}’s phone", name=name))
        line = setting(name, free) if self.shell.zoom < 1.5 else column(text(name, 15.5), free, gap=4)
        line.data = player
        return line

    async def _start(self) -> None:
        await self._network.open()
        await self._network_changed()

    async def _network_changed(self) -> None:
        with suppress(Refusal):  # It only decides what is offered after a restart.
            await self._keys.note_invitation(stands=self._network.is_open)
        await self._load()

    def _ask_to_stop(self) -> None:
        self.shell.ask(
            _("Disconnect all phones?"),
            _("Every other phone and tablet is disconnected. The game goes on here."),
            _("Disconnect all phones"),
            self._stop,
        )

    async def _stop(self) -> None:
        await self._network.close()
        await self._network_changed()

    def _ask_to_replace(self) -> None:
        if self.role == "scorekeeper":
            self.set(next_key=new_key())
            return
        question, detail, _done = _REPLACING[self.role]
        self.shell.ask(
            _(question), _(detail), _("Replace the code"), partial(self._replace_game_key, self.role)
        )

    async def _replace_game_key(self, role: GuestRole) -> None:
        await self._keys.replace_game_key(self.game.id, role)
        await self._load()
        self.shell.toast.say(_(_REPLACING[role][2]))

    async def _replace_own_key(self) -> None:
        await self._keys.replace_scorekeeper_key(self.next_key)
        self.next_key = None
        await self._load()
        self.shell.toast.say(_("The old scorekeeper’s code no longer works."))
