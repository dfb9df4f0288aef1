"""A game's menu."""

from collections.abc import Callable
from functools import partial

import flet as ft

from judgment_scorer.game.events import Finish
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.adjust_panel import AdjustPanel
from judgment_scorer.ui.amend.details_panel import DetailsPanel
from judgment_scorer.ui.amend.round_panels import ComingRoundPanel
from judgment_scorer.ui.amend.rules_panel import RulesPanel
from judgment_scorer.ui.amend.seat_panels import SeatsPanel
from judgment_scorer.ui.amend.what_if_panel import WhatIfPanel
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.invite.invite_panel import InvitePanel
from judgment_scorer.ui.kit.buttons import entry
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import column
from judgment_scorer.ui.share.share_panel import SharePanel


class MenuPanel(GamePanel):
    title = "This game"

    def body(self) -> list[ft.Control | None]:
        sheet, icons = self.sheet, ft.Icons
        now = sheet.played + 1

        def to(panel: Callable[[Shell, LiveGame], Panel]) -> Action:
            return lambda: self.shell.show(panel(self.shell, self.game))

        def invite() -> object:
            return InvitePanel(self.shell, self.game).open()

        guide = partial(self.shell.go, f"/games/{self.game.id}/guide")
        entries = column(
            entry(
                "Players and seats",
                "Join, sit out, leave, swap, rename",
                icons.GROUP_OUTLINED,
                to(SeatsPanel),
            ),
            entry(
                "Adjust points",
                "A penalty or a gift, with a reason",
                icons.EXPOSURE_OUTLINED,
                to(AdjustPanel),
            ),
            entry(
                "This round",
                "Dealer, cards, redeal, add or remove",
                icons.STYLE_OUTLINED,
                to(partial(ComingRoundPanel, number=now)),
            )
            if sheet.turn
            else None,
            entry(
                "What if", "This game under another scoring", icons.COMPARE_ARROWS_ROUNDED, to(WhatIfPanel)
            ),
            entry("Our rules and the guide", "How this table plays", icons.MENU_BOOK_OUTLINED, guide),
            entry(
                "Change house rules",
                "Scoring, milestones, trump, the hook",
                icons.TUNE_ROUNDED,
                to(RulesPanel),
            ),
            entry("Title and note", "", icons.EDIT_NOTE_ROUNDED, to(DetailsPanel)),
            entry("Share or export", "Picture, PDF, Excel and more", icons.IOS_SHARE_ROUNDED, to(SharePanel)),
            entry(
                "Invite the table", "Phones as seats, a tablet as scoreboard", icons.QR_CODE_ROUNDED, invite
            )
            if self.shell.host.network
            else None,
            entry(
                "Finish early",
                "End with the rounds scored so far",
                icons.FLAG_OUTLINED,
                self.do(lambda: Finish(round=now)),
            )
            if sheet.turn and sheet.played
            else None,
            gap=0,
        )
        return [entries]
