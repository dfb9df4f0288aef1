"""Switch Hit, and setting a round's trump."""

from collections.abc import Callable
from functools import partial

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Box
from judgment_scorer.game.events import SetTrump, SwitchHit
from judgment_scorer.game.rules import HouseRules, Trump
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.game.trump import SwitchBar, switch_targets, why_no_switch
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.cautions import after_asking_about_switches, switches_go
from judgment_scorer.ui.amend.one_round import RoundPanel
from judgment_scorer.ui.amend.people import player_choices
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import button, suit_card
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import card, caution, column, flow, labelled, row
from judgment_scorer.ui.kit.text import note, strong, suit
from judgment_scorer.ui.kit.text_scale import exactly
from judgment_scorer.wording.language import N_, _
from judgment_scorer.wording.sheet_notes import switch_lines
from judgment_scorer.wording.terms import BOLT, trump_name

WHY_NOT: dict[SwitchBar, str] = {
    "switch_off": N_("Switch Hit is off in these house rules."),
    "switch_unknown_trump": N_("There is nothing to switch until the trump is known."),
    "switch_no_trump_round": N_("This round has no trump, so there is no suit to switch."),
}


def story(sheet: Sheet, round: Row) -> ft.Control | None:
    """A round's trump, and how it came to be that."""
    if round.trump is None:
        return None
    words = column(
        strong(trump_name(round.trump, sheet.rules), 16),
        *(note(f"{BOLT} {line}") for line in switch_lines(sheet, round)),
        gap=2,
        expand=True,
    )
    return card(row(suit(round.trump, exactly(30), semantics_label=""), words, gap=12), padding=12)


def switch_cards(
    row: Row, switch: Callable[[Trump], Action | None], rules: HouseRules | None = None
) -> ft.Control:
    return flow(
        *(
            suit_card(to, switch(to), name=_("Switch to {trump}", trump=trump_name(to, rules)), size=64)
            for to in switch_targets(row.trump)
        ),
        gap=10,
    )


class TrumpPanel(RoundPanel):
    def __init__(self, shell: Shell, game: LiveGame, number: int) -> None:
        super().__init__(shell, game, number)
        self.title = _("Trump of round {round}", round=number)
        self.who: int | None = None
        self.correcting = False

    def round_body(self, row: Row) -> list[ft.Control | None]:
        sheet = self.sheet
        if sheet.finished and row.status != "scored":
            return [note(_("This round was not played."), 15)]
        bar = why_no_switch(sheet.rules, row.trump)
        return [
            story(sheet, row),
            *(self._correction(row, bar) if bar or self.correcting else self._switch(row)),
        ]

    def actions(self) -> list[ft.Control | None]:
        sheet = self.sheet
        if self.number > len(sheet.rows) or self.correcting:
            return []
        row, who = sheet.rows[self.number - 1], self.who
        if why_no_switch(sheet.rules, row.trump) or (sheet.finished and row.status != "scored"):
            return []

        def switch(to: Trump) -> Action | None:
            return None if who is None else self.do(partial(SwitchHit, round=row.number, player=who, to=to))

        cards = Box(switch_cards(row, switch, sheet.rules), opacity=0.35 if who is None else 1)
        return [labelled(_("To which suit?"), cards)]

    def _correction(self, row: Row, bar: SwitchBar | None) -> list[ft.Control | None]:
        def correct(trump: Trump) -> Action:
            save = self.do(partial(SetTrump, round=row.number, trump=trump))
            return after_asking_about_switches(self.shell, self.sheet, row, save)

        question = _("Which suit is trump?") if row.trump is None else _("What should the trump be?")
        why = (
            _(WHY_NOT[bar]) if bar else _("This only corrects a mistake. It is not counted as a Switch Hit.")
        )
        return [
            caution(switches_go(self.sheet, row)) if row.switches else None,
            labelled(question, self.trumps(row.trump, correct)),
            note(why) if row.trump else None,
        ]

    def _switch(self, row: Row) -> list[ft.Control | None]:
        counts = self.sheet.switch_counts
        who = player_choices(
            self.sheet,
            row.order,
            [self.who],
            lambda player: self.set(who=None if player == self.who else player),
            name=lambda name: _("Switch Hit by {name}", name=name),
            width=self.width,
            tag=lambda player: f"{BOLT}{counts[player]}" if counts[player] else "",
        )
        return [
            button(_("Just correct the trump"), partial(self.set, correcting=True)),
            labelled(_("{bolt} Switch Hit: who changes the trump?", bolt=BOLT), who),
            note(_("This round has not been dealt. A Switch Hit counts only if the round is played."))
            if row.status == "coming"
            else None,
        ]
