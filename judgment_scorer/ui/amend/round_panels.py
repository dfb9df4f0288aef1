"""Changing one round: correcting it once scored, or its deal before then."""

from abc import abstractmethod
from functools import partial

import flet as ft

from judgment_scorer.game import events as ev
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import TRUMPS, Trump
from judgment_scorer.game.schedule import largest_hand
from judgment_scorer.game.sheet import Row
from judgment_scorer.game.table import with_count
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.adjust_panel import AdjustPanel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, icon_button, setting, stepper, suit_card
from judgment_scorer.ui.kit.layout import centered, column, flow, labelled, problem, row
from judgment_scorer.ui.kit.text import CENTER, note, strong
from judgment_scorer.wording import explain
from judgment_scorer.wording.terms import award_line, counted, signed, trump_name


class RoundPanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame, number: int) -> None:
        super().__init__(shell, game)
        self.number = number

    def body(self) -> list[ft.Control | None]:
        rows = self.sheet.rows
        if self.number > len(rows):
            return [problem(explain(Refusal("no_such_round", round=self.number)))]
        return self.round_body(rows[self.number - 1])

    @abstractmethod
    def round_body(self, row: Row) -> list[ft.Control | None]: ...

    def adjustments(self, now: Row) -> ft.Control:
        lines = [
            setting(
                f"{self.sheet.players[given.player]} {signed(given.points)}",
                icon_button(
                    ft.Icons.DELETE_OUTLINE_ROUNDED,
                    f"Remove the adjustment for {self.sheet.players[given.player]}",
                    self.do(partial(ev.RemoveAdjustment, round=now.number, adjustment=given), close=False),
                ),
                given.reason,
            )
            for given in now.entries
        ]
        add = button("Adjust points", lambda: self.shell.show(AdjustPanel(self.shell, self.game, now.number)))
        return labelled("Adjustments", *lines, add)


def round_panel(shell: Shell, game: LiveGame, number: int) -> RoundPanel:
    return (CorrectPanel if number <= game.sheet.played else ComingRoundPanel)(shell, game, number)


class CorrectPanel(RoundPanel):
    """The whole round is corrected as one event, once it adds up."""

    def __init__(self, shell: Shell, game: LiveGame, number: int) -> None:
        super().__init__(shell, game, number)
        now = game.sheet.rows[number - 1]
        self.title = f"Round {number} · {counted(now.cards, 'card')}"
        self._start = ev.CorrectRound(
            round=number, bids=now.bids, tricks=now.tricks, dealer=now.dealer, trump=now.trump
        )
        self.draft = self._start

    def _edit(self, **changes: object) -> None:
        self.set(draft=self.draft.but(**changes))

    def _preview(self) -> Row | Refusal:
        try:
            return self.game.replay.apply(self.draft).sheet.rows[self.number - 1]
        except Refusal as refusal:
            return refusal

    def round_body(self, row: Row) -> list[ft.Control | None]:
        draft, preview = self.draft, self._preview()

        def trump_card(trump: Trump) -> ft.Control:
            return suit_card(
                trump,
                partial(self._edit, trump=trump),
                name=f"Set trump to {trump_name(trump)}",
                chosen=trump == draft.trump,
            )

        shown = preview if isinstance(preview, Row) else None
        broken = "These bids add up to the cards, which breaks the hook. The sheet marks that with “!”."
        return [
            column(
                self._captions(),
                *(self._line(p, row.cards, shown) for p in self.sheet.seats if p in row.order),
                gap=4,
            ),
            note(broken, color=theme.MISSED) if shown and shown.hook_broken else None,
            *(
                note(f"★ {award_line(self.sheet, award)}", color=theme.GOLD_INK)
                for award in (shown or row).awards
            ),
            labelled(
                "Dealer",
                self.players(row.order, draft.dealer, lambda p: self._edit(dealer=p), "{} deals".format),
            ),
            labelled("Trump", flow(*map(trump_card, TRUMPS))),
            self.adjustments(row),
        ]

    def actions(self) -> list[ft.Control | None]:
        preview, draft = self._preview(), self.draft
        if isinstance(preview, Refusal):
            return [column(problem(explain(preview)), button("Save correction", None))]
        return [button("Save correction", self.do(lambda: draft) if draft != self._start else None, "main")]

    def _captions(self) -> ft.Control:
        captions = (note(words, 12.5, width=114, text_align=CENTER) for words in ("Bid", "Tricks"))
        return row(*captions, gap=6, alignment=ft.MainAxisAlignment.END)

    def _line(self, player: int, cards: int, preview: Row | None) -> ft.Control:
        name, draft = self.sheet.players[player], self.draft

        def counter(what: str, field: str) -> ft.Control:
            counts = getattr(draft, field)
            return stepper(
                f"{name}’s {what}",
                counts[player],
                0,
                cards,
                lambda n: self._edit(**{field: with_count(getattr(self.draft, field), player, n)}),
                width=26,
            )

        points = None
        if preview:
            points = note(
                signed(preview.scores[player]), 12, theme.MADE if preview.made[player] else theme.MISSED
            )
        return row(
            column(strong(name), points, gap=0, expand=True),
            counter("bid", "bids"),
            counter("tricks", "tricks"),
            gap=6,
        )


class ComingRoundPanel(RoundPanel):
    def __init__(self, shell: Shell, game: LiveGame, number: int) -> None:
        super().__init__(shell, game, number)
        self.title = f"Round {number}"

    def round_body(self, row: Row) -> list[ft.Control | None]:
        sheet, number = self.sheet, self.number
        turn = sheet.turn
        if turn is None or row.status == "scored":
            return [
                note(
                    "This round was not played." if row.status != "scored" else "This round has been scored.",
                    15,
                )
            ]
        started = row.status == "open" and len(turn.waiting) < len(row.order)
        fits = largest_hand(deck_size=sheet.rules.deck_size, players=len(row.order))
        low, high = (row.cards, row.cards) if started else (1, fits)

        def resize(cards: int) -> object:
            return self.do(partial(ev.ResizeRound, round=number, cards=cards), close=False)()

        def deal(player: int) -> object:
            return self.do(partial(ev.SetDealer, round=number, player=player), close=False)()

        no_trump = self.do(partial(ev.SetTrump, round=number, trump="none"))
        return [
            setting(
                "Cards",
                stepper("cards", row.cards, low, high, resize),
                "Redeal first to change this" if started else "",
            ),
            labelled("Dealer", self.players(row.order, row.dealer, deal, "{} deals".format)),
            column(
                button("Redeal this round", self.do(partial(ev.Redeal, round=number)))
                if row.status == "open"
                else None,
                button("Make it a no-trump round", no_trump) if row.trump != "none" else None,
                button(
                    "Add a round after this", self.do(partial(ev.AddRound, round=number + 1, cards=row.cards))
                ),
                button(
                    "Remove this round",
                    None if started else self.do(partial(ev.RemoveRound, round=number)),
                    "danger",
                ),
                gap=6,
            ),
            self.adjustments(row) if row.status == "open" else None,
            centered(note("Tap any round on the sheet to change that one.", 13)),
        ]
