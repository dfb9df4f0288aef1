"""Choosing how an imported sheet is scored."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Self

import flet as ft

from judgment_scorer.game.formula import Formula, formula_of
from judgment_scorer.game.rules import HouseRules, RuleSet
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import button, choices
from judgment_scorer.ui.kit.text import note, text
from judgment_scorer.ui.rules.formula_form import examples, formula_form
from judgment_scorer.ui.rules.rules_draft import RulesDraft
from judgment_scorer.wording.language import _


@dataclass(frozen=True, slots=True)
class Scoring:
    """With nothing set, the sheet decides."""

    formula: str | Formula | None = None
    saved_as: str = ""
    as_written: bool = False

    @classmethod
    def of(cls, saved: HouseRules) -> Self:
        return cls(saved.scoring, saved.name)


def without_milestones(chosen: Scoring, saved: Sequence[HouseRules]) -> ft.Control | None:
    if any(rules.milestones and rules.name == chosen.saved_as for rules in saved):
        return note(_("Only the points for each round are taken from these rules, and no milestone bonuses."))
    return None


class ScoringPanel(Panel):
    grows = True

    def __init__(
        self,
        shell: Shell,
        chosen: Scoring,
        start: str | Formula,
        use: Callable[[Scoring], object],
        saved: Sequence[HouseRules] | None = None,
    ) -> None:
        """Without ``saved`` rules to offer, it is the formula editor alone."""
        super().__init__(shell)
        self.title = _("Scoring")
        self._use, self._saved = use, saved
        self._draft = RulesDraft(RuleSet(key="", rules=HouseRules(scoring=start)), self.redraw)
        self.way = None if saved is None or (chosen.formula and not chosen.saved_as) else chosen
        """None while the editor decides."""

    def body(self) -> list[ft.Control | None]:
        if self._saved is None:
            return [formula_form(self._draft)]
        ways: list[tuple[Scoring | None, str]] = [
            (Scoring(), _("Work it out from the sheet")),
            (Scoring(as_written=True), _("Keep the sheet’s figures")),
            *((Scoring.of(rules), rules.name) for rules in self._saved),
            (None, _("Choose a scoring")),
        ]
        return [choices(ways, self.way, lambda way: self.set(way=way)), *self._details(self._saved)]

    def _details(self, saved: Sequence[HouseRules]) -> list[ft.Control | None]:
        if self.way is None:
            return [formula_form(self._draft)]
        if self.way.formula:
            return [without_milestones(self.way, saved), examples(formula_of(self.way.formula))]
        if self.way.as_written:
            return [text(_("Keep the sheet’s points, even where they are wrong."))]
        return [text(_("The scoring that best explains the sheet’s points is used."))]

    def actions(self) -> list[ft.Control | None]:
        return [
            button(_("Cancel"), self.shell.dialog.done),
            button(_("Use this scoring"), self._accept, "main"),
        ]

    def _accept(self) -> object:
        chosen = self.way or Scoring(self._draft.scoring())
        self.shell.dialog.done()
        return self._use(chosen)
