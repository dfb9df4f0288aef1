"""Switch Hit, and setting a round's trump."""

from collections.abc import Callable
from functools import partial

import flet as ft

from judgment_scorer.game.events import SetTrump, SwitchHit
from judgment_scorer.game.rules import TRUMPS, Trump
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.game.trump import SwitchBar, switch_bar, switch_targets
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.round_panels import RoundPanel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, chip, suit_card
from judgment_scorer.ui.kit.handlers import Action
from judgment_scorer.ui.kit.layout import card, flow, labelled
from judgment_scorer.ui.kit.text import note, short, text
from judgment_scorer.wording.terms import BOLT, trump_name

WHY_NOT: dict[SwitchBar, str] = {
    "switch_off": "Switch Hit is off in these house rules.",
    "switch_unknown_trump": "There is nothing to switch until the trump is known.",
    "switch_no_trump_round": "This round has no trump, so there is no suit to switch.",
}


def story(sheet: Sheet, row: Row) -> ft.Control | None:
    if row.trump is None:
        return None
    steps = [trump_name(row.first_trump)]
    steps += [f"{trump_name(switch.to)} {BOLT} {short(sheet.players[switch.by])}" for switch in row.switches]
    return card(text("  →  ".join(steps), 16, font_family=theme.BOLD), padding=12)


def switch_cards(row: Row, switch: Callable[[Trump], Action | None]) -> ft.Control:
    return flow(
        *(
            suit_card(to, switch(to), name=f"Switch to {trump_name(to)}", size=64)
            for to in switch_targets(row.trump)
        ),
        gap=10,
    )


class TrumpPanel(RoundPanel):
    def __init__(self, shell: Shell, game: LiveGame, number: int) -> None:
        super().__init__(shell, game, number)
        self.title = f"Trump of round {number}"
        self.who: int | None = None
        self.correcting = False

    def round_body(self, row: Row) -> list[ft.Control | None]:
        sheet = self.sheet
        bar = switch_bar(sheet.rules, row.trump)
        if bar or self.correcting:
            cards = (
                suit_card(
                    t,
                    self.do(partial(SetTrump, round=row.number, trump=t)),
                    name=f"Set trump to {trump_name(t)}",
                    size=54,
                    chosen=t == row.trump,
                )
                for t in TRUMPS
            )
            dropped = " This round’s switches are taken off." if row.switches else ""
            why = WHY_NOT[bar] if bar else f"A correction gives nobody a {BOLT}.{dropped}"
            label = "Which suit is trump?" if row.trump is None else "Correct the trump"
            return [story(sheet, row), note(why, 14.5), labelled(label, flow(*cards))]

        def switcher(player: int) -> ft.Control:
            name, count = sheet.players[player], sheet.switch_counts[player]
            label = f"{short(name)} {BOLT}{count}" if count else name
            return chip(
                label, partial(self.set, who=player), chosen=player == self.who, name=f"{name} switches"
            )

        who = self.who
        return [
            story(sheet, row),
            labelled(
                f"{BOLT} Switch Hit: who switches?",
                flow(*(switcher(p) for p in sheet.seats if p in row.order)),
            ),
            None
            if who is None
            else labelled(
                "To which suit?",
                switch_cards(
                    row, lambda to: self.do(partial(SwitchHit, round=row.number, player=who, to=to))
                ),
            ),
            button("Just correct the trump", partial(self.set, correcting=True)),
        ]
