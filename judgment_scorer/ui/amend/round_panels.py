"""Changing the deal of a round that is not yet scored, and which panel a round opens."""

from functools import partial

import flet as ft

from judgment_scorer.game import events as ev
from judgment_scorer.game.schedule import largest_hand
from judgment_scorer.game.sheet import Row
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.cautions import after_asking_about_switches
from judgment_scorer.ui.amend.correct_panel import CorrectPanel
from judgment_scorer.ui.amend.one_round import RoundPanel
from judgment_scorer.ui.amend.trump_panel import TrumpPanel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import button, setting, stepper
from judgment_scorer.ui.kit.layout import column
from judgment_scorer.ui.kit.text import note
from judgment_scorer.wording.language import _


def round_panel(shell: Shell, game: LiveGame, number: int) -> RoundPanel:
    return (CorrectPanel if number <= game.sheet.played else ComingRoundPanel)(shell, game, number)


class ComingRoundPanel(RoundPanel):
    grows = True

    def __init__(self, shell: Shell, game: LiveGame, number: int) -> None:
        super().__init__(shell, game, number)
        self.title = _("Round {round}", round=number)
        self.marked: ev.MarkRound | None = None

    @property
    def unsaved(self) -> bool:
        rows, marked = self.sheet.rows[self.number - 1 : self.number], self.marked
        return any(
            marked and (marked.multiplier, marked.label.strip()) != (row.multiplier, row.label)
            for row in rows
        )

    def actions(self) -> list[ft.Control | None]:
        marked = self.marked
        return [button(_("Save"), self.do(lambda: marked), "main")] if marked and self.unsaved else []

    def _marks(self, row: Row) -> ft.Control:
        def change(multiplier: int, label: str) -> None:
            self.set(marked=ev.MarkRound(round=self.number, multiplier=multiplier, label=label))

        shown = self.marked or row
        return self.marks(shown.multiplier, shown.label, change)

    def round_body(self, row: Row) -> list[ft.Control | None]:
        sheet, number, turn = self.sheet, self.number, self.sheet.turn
        if row.status == "scored":
            return [note(_("This round has been scored."), 15)]
        if turn is None and row.entries:
            unplayed = _("This round was not played, but the points given in it count in the totals.")
            return [note(unplayed, 15), self.adjustments(row)]
        if turn is None:
            return [note(_("This round was not played."), 15)]
        started = row.status == "open" and turn.has_bids
        fits = largest_hand(deck_size=sheet.rules.deck_size, players=len(row.order))
        low, high = (row.cards, row.cards) if started else (1, fits)

        def resize(cards: int) -> object:
            return self.do(partial(ev.ResizeRound, round=number, cards=cards), close=False)()

        def deal(player: int) -> object:
            return self.do(partial(ev.SetDealer, round=number, player=player), close=False)()

        return [
            setting(
                _("Cards each"),
                stepper(_("cards"), row.cards, low, high, resize),
                _("Bidding has begun. To change the cards or remove the round, redeal it first.") * started,
            ),
            self.dealers(row, row.dealer, deal),
            self._marks(row),
            None if self.unsaved else self._changes(row, started=started),  # Each would close the panel.
            self.adjustments(row) if row.status == "open" else None,
        ]

    def _changes(self, row: Row, *, started: bool) -> ft.Control:
        number = self.number
        redeal = self.do(partial(ev.Redeal, round=number))
        if started or row.switches:
            redeal = partial(
                self.shell.ask,
                _("Redeal round {round}?", round=number),
                _("Its bids, its tricks and any Switch Hit are cleared, and the same player deals again."),
                _("Redeal"),
                redeal,
            )
        remove = partial(
            self.shell.ask,
            _("Remove round {round}?", round=number),
            _("It is the only round left, so the game will end.")
            if len(self.sheet.rows) == self.sheet.played + 1
            else _("The game will be one round shorter."),
            _("Remove"),
            self.do(partial(ev.RemoveRound, round=number)),
        )
        no_trump = after_asking_about_switches(
            self.shell, self.sheet, row, self.do(partial(ev.SetTrump, round=number, trump="none"))
        )
        add = self.do(partial(ev.AddRound, round=number + 1, cards=row.cards))
        return column(
            button(
                _("Trump and Switch Hit"),
                lambda: self.shell.show_over(TrumpPanel(self.shell, self.game, number)),
            ),
            button(_("Redeal this round"), redeal) if row.status == "open" else None,
            button(_("Make it a no-trump round"), no_trump) if row.trump != "none" else None,
            button(_("Add a round after this"), add),
            button(
                _("Remove this round"), None if started or len(self.sheet.rows) == 1 else remove, "danger"
            ),
            gap=6,
        )
