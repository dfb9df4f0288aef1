"""The offer of table view, in a tablet's first game."""

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import icon_button, style, tappable
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import row
from judgment_scorer.ui.kit.text import fitted, fitting_height, text
from judgment_scorer.ui.kit.text_scale import up_to
from judgment_scorer.wording.language import _

OFFER_HEIGHT = 60
_BUTTON = 140


def table_view_offer(accept: Action, decline: Action, width: float) -> ft.Control:
    words = _("Is this tablet in the middle of the table? Each player’s score can be turned to face them.")
    size = fitting_height(words, up_to(14.5, 1.3), width - _BUTTON - theme.TOUCH - 40, OFFER_HEIGHT - 8)
    label = fitted(_("Table view"), up_to(16, 1.3), _BUTTON - 16, theme.ON_GOLD, theme.BOLD)
    return Box(
        row(
            text(words, size, expand=True),
            tappable(label, accept, look=style(theme.GOLD), width=_BUTTON, height=theme.TOUCH, data="accept"),
            icon_button(ft.Icons.CLOSE_ROUNDED, _("No, thanks"), decline),
            gap=6,
        ),
        height=OFFER_HEIGHT,
        padding=ft.Padding(14, 0, 4, 0),
        bgcolor=theme.GOLD_WASH,
        border_radius=14,
        data="offer",
    )
