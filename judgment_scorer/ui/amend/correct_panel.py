"""Correcting a scored round."""

from functools import partial

import flet as ft

from judgment_scorer.game.events import CorrectRound, DropRound
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.sheet import Row
from judgment_scorer.game.table import with_count
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.cautions import after_asking_about_switches, switches_go
from judgment_scorer.ui.amend.one_round import RoundPanel
from judgment_scorer.ui.amend.people import badge_of, badge_size, player_choices
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, setting, stepper, style, tappable
from judgment_scorer.ui.kit.layout import caution, centered, column, labelled, problem, row
from judgment_scorer.ui.kit.text import CENTER, figure, fitted, note
from judgment_scorer.ui.kit.text_scale import names_in, width_of, zoom
from judgment_scorer.wording import explain
from judgment_scorer.wording.formats import signed
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.terms import award_line, run_line

_FIGURE = 26
_STEPPER = 2 * theme.TOUCH + _FIGURE
_GAP = 6


class CorrectPanel(RoundPanel):
    """The whole round is corrected as one event, once it adds up."""

    grows = True

    def __init__(self, shell: Shell, game: LiveGame, number: int) -> None:
        super().__init__(shell, game, number)
        saved = game.sheet.rows[number - 1]
        self.title = ngettext(
            "Round {round} · {count} card", "Round {round} · {count} cards", saved.cards, round=number
        )
        self.draft = self._unchanged = CorrectRound(
            round=number,
            bids=saved.bids,
            tricks=saved.tricks if saved.keeps_counts else (),
            made=() if saved.keeps_counts else saved.made,
            dealer=None if saved.dealer_unknown else saved.dealer,
            **{key: getattr(saved, key) for key in ("trump", "void", "doubled", "multiplier", "label")},
        )

    @property
    def unsaved(self) -> bool:
        return self.draft != self._unchanged

    def round_body(self, row: Row) -> list[ft.Control | None]:
        draft, preview = self.draft, self._preview()
        shown = preview if isinstance(preview, Row) else None
        return [
            self._bids_and_results(row, shown),
            caution(
                _(
                    "These bids add up to the number of cards, so the dealer made the forbidden bid. The "
                    "sheet marks that with “!”."
                )
            )
            if shown and shown.hook_broken
            else None,
            *(
                note(f"★ {award_line(self.sheet, won)}", color=theme.GOLD_INK)
                for won in (shown or row).awards
            ),
            *(note(run_line(self.sheet, won)) for won in (shown or row).run_awards),
            self._tricks_nobody_won(row) if self.sheet.rules.void_tricks else None,
            self._doubles(row) if self.sheet.rules.doubling else None,
            labelled(
                _("Trump"),
                self.trumps(draft.trump, lambda trump: partial(self._edit, trump=trump)),
                note(switches_go(self.sheet, row)) if row.switches else None,
            ),
            self.dealers(row, draft.dealer, lambda player: self._edit(dealer=player)),
            self.adjustments(row),
            self.marks(
                draft.multiplier or 1,
                draft.label or "",
                lambda n, label: self._edit(multiplier=n, label=label),
            ),
            button(_("Remove this round"), self._ask_to_remove, "danger")
            if len(self.sheet.rows) > 1
            else None,
        ]

    def _tricks_nobody_won(self, row: Row) -> ft.Control:
        count = stepper(
            _("tricks that nobody won"), self.draft.void or 0, 0, row.cards, lambda n: self._edit(void=n)
        )
        return setting(_("Tricks that nobody won"), count)

    def _doubles(self, row: Row) -> ft.Control:
        doubled = self.draft.doubled or ()
        who = player_choices(
            self.sheet,
            row.order,
            doubled,
            lambda player: self._edit(doubled=tuple(sorted({*doubled} ^ {player}))),
            name=lambda name: _("{name} played for double points", name=name),
            width=self.width,
        )
        return labelled(_("Who played for double points"), who)

    def _ask_to_remove(self) -> None:
        async def remove() -> None:
            await self.game.apply(DropRound(round=self.number))
            self.shell.dialog.close()

        self.shell.ask(
            _("Remove round {round}?", round=self.number),
            _(
                "Its scores are deleted, and the game is one round shorter. Points that were given or "
                "taken in it stay."
            ),
            _("Remove"),
            remove,
        )

    def actions(self) -> list[ft.Control | None]:
        preview, draft = self._preview(), self.draft
        if isinstance(preview, Refusal):
            return [column(problem(explain(preview)), button(_("Save correction"), None))]
        save, saved = self.do(lambda: draft), self.sheet.rows[self.number - 1]
        if preview.switches != saved.switches:
            save = after_asking_about_switches(self.shell, self.sheet, saved, save)
        return [button(_("Save correction"), save if self.unsaved else None, "main")]

    def _edit(self, **changes: object) -> None:
        self.set(draft=self.draft.but(**changes))

    def _preview(self) -> Row | Refusal:
        try:
            return self.game.replay.apply(self.draft).sheet.rows[self.number - 1]
        except Refusal as refusal:
            return refusal

    def _bids_and_results(self, saved: Row, preview: Row | None) -> ft.Control:
        """Each name stands beside its figures, or above them where large text leaves no room."""
        sheet, headings = self.sheet, (_("Bid"), _("Tricks") if saved.keeps_counts else _("Result"))
        room = self.width - 2 * (_STEPPER + _GAP)
        beside = room >= 70 * zoom()
        if not beside:
            room = self.width - badge_size(20) - width_of("+000", 13, theme.BOLD) - 2 * _GAP
        names = names_in(sheet.players, 13.5, room)

        def line(player: int) -> ft.Control:
            points = None
            if preview:
                ink = theme.MADE if preview.made[player] else theme.MISSED
                points = figure(signed(preview.scores[player]), 13, ink)
            badge, name = badge_of(sheet, player, 20), figure(names[player], 13.5)
            counters = self._counters(player, saved.cards, _FIGURE if beside else 2 * _FIGURE)
            if beside:
                who = column(row(badge, points, gap=_GAP), name, gap=1, expand=True)
                return row(who, *counters, gap=_GAP, data=player)
            name.expand = True
            headed = (
                centered(note(h, 12.5), c, expand=True) for h, c in zip(headings, counters, strict=True)
            )
            return column(row(badge, name, points, gap=_GAP), row(*headed), gap=2, data=player)

        captions = (note(words, 12.5, width=_STEPPER, text_align=CENTER) for words in headings)
        return column(
            row(*captions, gap=_GAP, alignment=ft.MainAxisAlignment.END) if beside else None,
            *(line(player) for player in sheet.seats if player in self._bidders),
            gap=_GAP if beside else 16,
        )

    @property
    def _bidders(self) -> list[int]:
        return [player for player, bid in enumerate(self.draft.bids) if bid is not None]

    def _counters(self, player: int, cards: int, width: float) -> list[ft.Control]:
        def enter(field: str, count: int) -> None:
            self._edit(**{field: with_count(getattr(self.draft, field), player, count)})

        name = self.sheet.players[player]
        names = {"bids": _("{name}’s bid", name=name), "tricks": _("{name}’s tricks", name=name)}
        counters: list[ft.Control] = [
            stepper(what, getattr(self.draft, field)[player], 0, cards, partial(enter, field), width=width)
            for field, what in names.items()
            if getattr(self.draft, field)
        ]
        return [*counters, self._result(player, width + 2 * theme.TOUCH)] if self.draft.made else counters

    def _result(self, player: int, width: float) -> ft.Control:
        made, name = self.draft.made[player], self.sheet.players[player]
        words, ink, fill = (
            (_("✓ Made"), theme.MADE, theme.MADE_WASH)
            if made
            else (_("✗ Missed"), theme.MISSED, theme.MISSED_WASH)
        )
        return tappable(
            fitted(words, 15, width - 8, ink, theme.BOLD),
            partial(self._edit, made=with_count(self.draft.made, player, not made)),
            # A screen reader says what the tap will record, which is the opposite of what is shown.
            name=_("{name} missed", name=name) if made else _("{name} made it", name=name),
            look=style(fill, ink, radius=22),
            width=width,
            height=theme.TOUCH,
        )
