"""More rounds for a game that has ended."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from judgment_scorer.game.events import OneMoreRound, PlayOn, Reopen
from judgment_scorer.game.playing_on import continuations
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit.buttons import button, entry, setting, stepper
from judgment_scorer.ui.kit.layout import card, column
from judgment_scorer.ui.kit.text import note, strong
from judgment_scorer.wording.language import _, ngettext


def _span(hands: Sequence[int]) -> str:
    if len(hands) == 1:
        return ngettext("One round of {count} card", "One round of {count} cards", hands[0])
    return ngettext(
        "{count} round, from {first} to {last} cards each",
        "{count} rounds, from {first} to {last} cards each",
        len(hands),
        first=hands[0],
        last=hands[-1],
    )


class KeepPlayingPanel(GamePanel):
    grows = True

    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("Keep playing")
        self.rounds, self.cards = 1, OneMoreRound.after(game.replay.table).cards

    def body(self) -> list[ft.Control | None]:
        sheet, table, icons = self.sheet, self.game.replay.table, ft.Icons
        if not sheet.finished:
            return [note(_("This game is being played again."), 15)]
        ways, decider = continuations(table), OneMoreRound.after(table)
        skipped = [row.cards for row in sheet.rows[sheet.played :]]

        def way(title: str, hands: tuple[int, ...], icon: ft.IconData) -> ft.Control | None:
            return entry(title, _span(hands), icon, self.do(partial(PlayOn, hands=hands))) if hands else None

        ready_made = column(
            entry(_("Play the skipped rounds"), _span(skipped), icons.PLAY_ARROW_ROUNDED, self.do(Reopen))
            if skipped
            else None,
            entry(_("Break the tie"), _span([decider.cards]), icons.BALANCE_ROUNDED, self.do(lambda: decider))
            if sheet.tied and ways.most_rounds
            else None,
            way(_("Play on, with fewer cards each round"), ways.down, icons.TRENDING_DOWN_ROUNDED),
            way(_("Play on, with more cards each round"), ways.up, icons.TRENDING_UP_ROUNDED),
            gap=4,
        )
        return [
            note(_("The totals so far are kept."), 15),
            ready_made,
            self._any_number(ways.most_rounds, ways.most_cards) if ways.most_rounds else None,
            note(_("The new rounds replace the skipped ones.")) if skipped else None,
        ]

    def _any_number(self, most_rounds: int, most_cards: int) -> ft.Control:
        rounds = stepper(_("rounds"), self.rounds, 1, most_rounds, lambda n: self.set(rounds=n))
        cards = stepper(_("cards"), self.cards, 1, most_cards, lambda n: self.set(cards=n))
        add = button(
            ngettext("Add {count} round", "Add {count} rounds", self.rounds),
            self.do(lambda: PlayOn(hands=(self.cards,) * self.rounds)),
            "main",
            data="add",
        )
        return card(
            column(
                strong(_("Or choose your own rounds"), 15.5),
                setting(_("Rounds"), rounds),
                setting(_("Cards each"), cards),
                add,
            )
        )
