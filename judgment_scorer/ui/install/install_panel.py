"""How to install the phone app on this kind of phone, and its address as a code to scan."""

import flet as ft

from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.host import WebApp
from judgment_scorer.ui.kit.buttons import entry
from judgment_scorer.ui.kit.layout import centered, labelled
from judgment_scorer.ui.kit.qr_code import qr_code
from judgment_scorer.ui.kit.text import CENTER, note, text
from judgment_scorer.wording.language import _


def install_entry(shell: Shell, app: WebApp) -> ft.Control:
    words = (_("Share the app with a friend"), _("Shows a code for them to scan"), ft.Icons.QR_CODE_ROUNDED)
    if app.in_a_tab:
        why = _("It then opens from the home screen, with no internet")
        if shell.device.is_apple_browser:
            why = _("Until you do, Safari may delete your games after 7 days without a visit")
        words = (_("Install the app"), why, ft.Icons.INSTALL_MOBILE_ROUNDED)
    return entry(*words, lambda: shell.show(InstallPanel(shell, app, words[0])))


class InstallPanel(Panel):
    def __init__(self, shell: Shell, app: WebApp, title: str) -> None:
        super().__init__(shell)
        self.title, self._app = title, app

    def body(self) -> list[ft.Control | None]:
        address = self._app.address
        code = centered(
            qr_code(address),
            note(address, 12.5, text_align=CENTER, selectable=True, semantics_label=address),
            gap=6,
        )
        return [
            *(text(step, 15.5) for step in self._steps() if self._app.in_a_tab),
            labelled(_("Your friend scans this with their phone’s camera"), code),
            note(_("They get the app, and none of your games.")),
        ]

    def _steps(self) -> list[str]:
        afterwards = _("Then open it from there, and leave it for a minute while you are online.")
        match self.shell.page.platform:
            case ft.PagePlatform.IOS:
                return [
                    _("In Safari, tap Share (the square with an arrow), and then “Add to Home Screen”."),
                    afterwards,
                    _("Games scored in Safari stay in Safari. To move them, back up here and restore there."),
                ]
            case ft.PagePlatform.ANDROID:
                return [
                    _("In Chrome, open the menu (three dots), and tap “Add to Home screen” and “Install”."),
                    afterwards,
                ]
        return [_("In Chrome or Edge, click the install sign at the end of the address bar.")]
