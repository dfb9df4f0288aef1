"""A latecomer: where they sit, what they start with, and what that does to the game."""

from contextlib import suppress
from functools import partial
from typing import Literal

import flet as ft

from judgment_scorer.game.dealing import open_dealer
from judgment_scorer.game.events import Join
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.game.table import Player
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.outcome import outcome_of
from judgment_scorer.ui.amend.people import dealer_choice, player_choices
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices, summary_line
from judgment_scorer.ui.kit.fields import NAME_CAPITALS, Number, field, number_field
from judgment_scorer.ui.kit.layout import column, labelled, problem
from judgment_scorer.wording import explain
from judgment_scorer.wording.language import _
from judgment_scorer.wording.sheet_notes import shortened
from judgment_scorer.wording.terms import points_count


def _starts(sheet: Sheet) -> dict[int, str]:
    """The starting scores on offer, the fairest first. After round 1, none puts the new player in first
    place.
    """
    if not sheet.played:
        return {0: points_count(0)}
    better = -1 if sheet.rules.lowest_wins else 1
    best = sheet.totals[sheet.standings[0][0]]
    last = next(sheet.totals[side[0]] for side in reversed(sheet.standings) if side[0] not in sheet.left)
    if last == best:
        starts = {last - better: _("{points}, just behind the others", points=points_count(last - better))}
    else:
        starts = {last: _("{points}, the same as last place", points=points_count(last))}
    if better * best > 0:
        starts.setdefault(0, points_count(0))
    return starts


class JoinPanel(GamePanel):
    grows = True

    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("Add a player")
        self.name = ""
        self.after = game.sheet.seats[-1]
        self.score = Number(str(next(iter(_starts(game.sheet)))))
        self.keep_dealer = True
        self.changing: Literal["seat", "score"] | None = None

    @property
    def unsaved(self) -> bool:
        return bool(self.name.strip())

    def body(self) -> list[ft.Control | None]:
        name = field(_("Name"), self.name, lambda typed: self.set(name=typed), capitalization=NAME_CAPITALS)
        return [name, column(self._seat(), self._score(), gap=6, data="choices"), *self._outcome()]

    def actions(self) -> list[ft.Control | None]:
        name = shortened(self.name.strip(), 20)
        label = _("Add {name}", name=name) if name else _("Add the player")
        return [button(label, self.do(self._event), "gold", data="add")]

    def _seat(self) -> ft.Control:
        sheet, title = self.sheet, _("Sits after")
        if self.changing != "seat" and self.after < len(sheet.players):
            return summary_line(
                title, [sheet.players[self.after]], partial(self.set, changing="seat"), ink=theme.INK
            )
        seats = player_choices(
            sheet,
            sheet.seats,
            [self.after],
            lambda player: self.set(after=player, changing=None),
            name=lambda name: _("After {name}", name=name),
            width=self.width,
        )
        return labelled(title, seats)

    def _score(self) -> ft.Control:
        starts, title = _starts(self.sheet), _("Starting points")
        chosen = None
        with suppress(Refusal):
            chosen = self.score.value()
        if self.changing != "score" and chosen is not None:
            words = starts.get(chosen, points_count(chosen))
            return summary_line(title, [words], partial(self.set, changing="score"), ink=theme.INK)
        return labelled(
            title,
            choices(starts.items(), chosen, lambda points: self.set(score=Number(str(points)))),
            number_field(_("Starting score"), self.score, self.redraw, signed=True),
        )

    def _outcome(self) -> list[ft.Control | None]:
        if not self.name.strip():
            return []
        try:
            event = self._event()
            moved = self.game.replay.apply(event.but(keep_dealer=False))
        except Refusal as refusal:
            return [problem(explain(refusal))]
        due = open_dealer(self.game.replay.table)
        choice = dealer_choice(
            moved.sheet,
            due,
            open_dealer(moved.table),
            self.keep_dealer,
            lambda keep: self.set(keep_dealer=keep),
            self.width,
        )
        return [choice, *outcome_of(self.game, event)]

    def _event(self) -> Join:
        seats = self.sheet.seats
        return Join(
            who=Player(name=self.name),
            seat=seats.index(self.after) + 1 if self.after in seats else len(seats),
            score=self.score.value(),
            reason=_("Starting score"),
            keep_dealer=self.keep_dealer,
        )
