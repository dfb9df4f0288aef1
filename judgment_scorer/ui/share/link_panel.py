"""A game as a link to send, copy or scan."""

from contextlib import suppress
from functools import partial

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.tally import hidden_bidders
from judgment_scorer.sheets.link import app_address, write_link
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, entry
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.layout import card, centered
from judgment_scorer.ui.kit.qr_code import long_qr_code
from judgment_scorer.ui.kit.text import CENTER, note, strong, text
from judgment_scorer.ui.kit.text_scale import up_to
from judgment_scorer.ui.share.sending_panels import TextPanel
from judgment_scorer.wording.language import _


def link_entry(shell: Shell, game: LiveGame) -> ft.Control:
    detail = _("The whole game, to open on another phone")
    return entry(_("Link"), detail, ft.Icons.LINK_ROUNDED, partial(share_link, shell, game))


async def share_link(shell: Shell, game: LiveGame, panel: "type[LinkPanel] | None" = None) -> None:
    app, base = shell.host.web_app, None
    typed = app.address if app else (await shell.host.library.settings.get()).phone_app
    with suppress(Refusal):
        base = app_address(typed)
    link = (panel or LinkPanel)(shell, game, base or "")
    shell.show_over(link if base else AppAddressPanel(shell, link))


class LinkPanel(TextPanel):
    around_the_code = 150
    """The height of the dialog's title, buttons and margins."""

    def __init__(self, shell: Shell, game: LiveGame, base: str) -> None:
        super().__init__(shell, _("Link"), "")
        self.game, self.base = game, base

    def body(self) -> list[ft.Control | None]:
        shell, replay = self.shell, self.game.replay
        link = self._words = write_link(replay, self.base)  # The game may move on while this is open.
        code = long_qr_code(link, min(shell.dialog.width, shell.height - self.around_the_code))
        by_hand = _("This browser will not share or copy for the app here. Select the link and copy it.")
        secret = _("Bids that are still secret are left out, and must be made again.")
        change = partial(shell.show_over, AppAddressPanel(shell, self))
        point = strong(_("Point the other phone’s camera here"), text_align=CENTER)
        return [
            note(by_hand, color=theme.INK) if self.by_hand else None,
            card(note(link, up_to(12, 1.25), selectable=True, semantics_label=link))
            if self.by_hand
            else None,
            note(secret, color=theme.INK) if hidden_bidders(replay.table) else None,
            centered(code, point, gap=8)
            if code
            else note(_("This link is too long for a code on this screen.")),
            text(self.explanation()),
            None if shell.host.web_app else button(_("Change the phone app’s address"), change),
        ]

    def explanation(self) -> str:
        return _("The link holds the whole game so far. Anyone who has it can see the score sheet.")


class AppAddressPanel(Panel):
    """Asked once, where the app is not itself the phone app."""

    def __init__(self, shell: Shell, link: LinkPanel) -> None:
        super().__init__(shell)
        self.title = _("The phone app’s address")
        self._link, self.typed = link, link.base

    def body(self) -> list[ft.Control | None]:
        typed = partial(setattr, self, "typed")
        return [
            text(_("A link opens in the phone app. Give the web address that your phones install it from.")),
            field(_("Web address"), self.typed, typed, submit=self._keep, keyboard_type=ft.KeyboardType.URL),
            note(_("It is remembered for next time. With no phone app, share the game file instead.")),
        ]

    def actions(self) -> list[ft.Control | None]:
        return [button(_("Make the link"), self._keep, "main")]

    async def _keep(self) -> None:
        shell, base = self.shell, app_address(self.typed)
        await shell.host.library.settings.change(lambda old: old.but(phone_app=base))
        if shell.dialog.panel is not self:
            return
        is_showing, self._link.base = bool(self._link.base), base
        shell.dialog.done()
        if not is_showing:
            shell.show_over(self._link)
