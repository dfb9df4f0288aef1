"""After a restart, the offer to let the players' phones join again."""

from contextlib import suppress

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.host import Network
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.text import text
from judgment_scorer.wording.language import _


class _Considered:
    """Kept among the window's drafts once the offer has been considered."""


def offer_to_invite_again(shell: Shell) -> None:
    """Asks once for each window. The network is never opened unasked: the computer may be somewhere else by
    now.
    """
    network = shell.host.network
    if network is None or shell.drafts.get(_Considered) is not None:
        return
    shell.drafts.keep(_Considered())

    async def offer() -> None:
        with suppress(Refusal):
            if not network.is_open and await shell.host.library.keys.invited_this_evening():
                shell.show(AgainPanel(shell, network))

    shell.spawn(offer)


class AgainPanel(Panel):
    def __init__(self, shell: Shell, network: Network) -> None:
        super().__init__(shell)
        self.title = _("Let players join again?")
        self._network = network

    def body(self) -> list[ft.Control | None]:
        why = _(
            "Players were using their phones when the app stopped. Their phones can reconnect with no"
            " new code."
        )
        return [text(why)]

    def actions(self) -> list[ft.Control | None]:
        return [button(_("Not now"), self._answered), button(_("Let them join again"), self._invite, "main")]

    async def _invite(self) -> None:
        await self._network.open()
        await self._answered()
        self.shell.toast.say(_("Players can join on their phones again."))

    async def _answered(self) -> None:
        with suppress(Refusal):  # It only decides whether this is asked after the next restart.
            await self.shell.host.library.keys.note_invitation(stands=self._network.is_open)
        self.shell.dialog.close()
