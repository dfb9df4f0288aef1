"""The picker. Its sign, and each language's own name, need no reading of the present one."""

from functools import partial

import flet as ft

from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import button, icon_button
from judgment_scorer.ui.kit.layout import grid
from judgment_scorer.ui.kit.panes import pane
from judgment_scorer.ui.kit.text import note
from judgment_scorer.ui.kit.text_scale import zoom
from judgment_scorer.wording.language import _, language_names

SIGN = ft.Icons.LANGUAGE_ROUNDED


@pane
def language_button(shell: Shell) -> ft.Control:
    return icon_button(SIGN, _("Language"), lambda: shell.show(LanguagePanel(shell)))


class LanguagePanel(Panel):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = _("Language")

    def body(self) -> list[ft.Control | None]:
        shell = self.shell
        each = [
            button(name, partial(shell.speak, code), "main" if code == shell.language else "plain")
            for code, name in language_names().items()
        ]
        return [
            grid(each, 2 if shell.dialog.width > 220 * zoom() else 1, gap=6),
            button(_("Same as the device"), partial(shell.speak, None), "quiet"),
            note(_("The translations are model-made, and have not been checked by native speakers.")),
        ]
