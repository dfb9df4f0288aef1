"""A game's menu: the common actions, and the rare ones under More."""

from collections.abc import Callable
from functools import partial

import flet as ft

from judgment_scorer.game.events import Finish, Reopen
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.adjust_panel import AdjustPanel
from judgment_scorer.ui.amend.details_panel import DetailsPanel
from judgment_scorer.ui.amend.fix_panel import FixPanel
from judgment_scorer.ui.amend.rules_and_rounds import RulesAndRoundsPanel
from judgment_scorer.ui.amend.seat_panels import SeatsPanel
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.game.game_view import GameView
from judgment_scorer.ui.game.voice_switch import voice_switch
from judgment_scorer.ui.invite.invite_panel import InvitePanel
from judgment_scorer.ui.kit.buttons import entry
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import column
from judgment_scorer.ui.share.link_panel import share_link
from judgment_scorer.ui.share.move_panel import MovePanel
from judgment_scorer.ui.share.share_panel import SharePanel
from judgment_scorer.ui.sheet.standings import StandingsPanel
from judgment_scorer.wording.language import _


class MenuPanel(GamePanel):
    def __init__(self, screen: GameView, game: LiveGame, in_table_view: bool, switch_view: Action) -> None:
        super().__init__(screen.shell, game)
        self._screen = screen
        self.title = game.sheet.title or _("This game")
        self._in_table_view, self._switch_view = in_table_view, switch_view

    def body(self) -> list[ft.Control | None]:
        icons, to = ft.Icons, partial(_opening, self)
        view = (
            _("Table view"),
            _("For a tablet in the middle of the table"),
            icons.TABLE_RESTAURANT_OUTLINED,
        )
        if self._in_table_view:
            view = (_("Leave table view"), _("Back to the list of players"), icons.VIEW_LIST_OUTLINED)
        voice = voice_switch(self._screen)
        entries = column(
            entry(
                _("Fix a score"),
                _("Correct a round, or give or take points"),
                icons.EDIT_OUTLINED,
                to(FixPanel),
            ),
            entry(
                _("Rules and rounds"),
                _("Scoring, number of rounds, trumps"),
                icons.TUNE_ROUNDED,
                to(RulesAndRoundsPanel),
            ),
            entry(
                _("Players and seats"),
                _("Join, sit out, leave, swap or rename"),
                icons.GROUP_OUTLINED,
                to(SeatsPanel),
            ),
            entry(
                _("Standings"),
                _("Who is winning, and a chart"),
                icons.EMOJI_EVENTS_OUTLINED,
                to(StandingsPanel),
            ),
            entry(
                _("Share"), _("A picture for the chat, or a file"), icons.IOS_SHARE_ROUNDED, to(SharePanel)
            ),
            entry(*view, self._switch_view),
            entry(voice[0], "", *voice[1:]) if voice else None,
            entry(
                _("Move to another phone"),
                "",
                icons.PHONE_ANDROID_ROUNDED,
                partial(share_link, self.shell, self.game, MovePanel),
            ),
            entry(
                _("More"),
                _("The guide, a title, finishing early"),
                icons.MORE_HORIZ_ROUNDED,
                lambda: self.shell.show_over(MorePanel(self.shell, self.game)),
            ),
            gap=3,
        )
        return [entries]


class MorePanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("More")

    def body(self) -> list[ft.Control | None]:
        sheet, shell, icons, to = self.sheet, self.shell, ft.Icons, partial(_opening, self)
        now = sheet.played + 1
        guide = partial(shell.go, f"/games/{self.game.id}/guide")
        entries = column(
            entry(
                _("Give or take points"),
                _("For a penalty, a gift or a bet"),
                icons.EXPOSURE_OUTLINED,
                to(AdjustPanel),
            ),
            entry(_("Our rules and the guide"), _("How we play and score"), icons.MENU_BOOK_OUTLINED, guide),
            entry(_("Title, date and note"), "", icons.EDIT_NOTE_ROUNDED, to(DetailsPanel)),
            entry(
                _("Let players join on their phones"),
                _("Others bid or watch on their own phones"),
                icons.QR_CODE_ROUNDED,
                lambda: InvitePanel(shell, self.game).open(),
            )
            if shell.host.network
            else None,
            entry(
                _("Finish early"),
                _("End with the rounds scored so far"),
                icons.FLAG_OUTLINED,
                self.do(lambda: Finish(round=now)),
            )
            if sheet.turn and sheet.played
            else None,
            entry(
                _("Reopen the game"),
                _("Carry on from where it ended"),
                icons.LOCK_OPEN_OUTLINED,
                self.do(Reopen),
            )
            if sheet.finished
            else None,
            gap=4,
        )
        return [entries]


def _opening(menu: GamePanel, panel: Callable[[Shell, LiveGame], Panel]) -> Action:
    return lambda: menu.shell.show(panel(menu.shell, menu.game))
