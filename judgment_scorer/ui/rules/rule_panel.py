"""What the four dialogs for house rules share, before a game and during one."""

from abc import abstractmethod
from typing import Protocol

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.rules.rules_draft import Played, RulesDraft


class RulesOwner(Protocol):
    """Whatever holds the rules that are being edited: a new game, a game under way, or a group."""

    @property
    def is_under_way(self) -> bool: ...

    @property
    def rule_set(self) -> RuleSet: ...

    @property
    def players(self) -> int: ...

    @property
    def has_teams(self) -> bool: ...

    @property
    def played(self) -> Played: ...

    @property
    def fixed_rounds(self) -> int:
        """How many rounds have begun, and so keep their cards."""

    def hands(self, rule_set: RuleSet) -> tuple[int, ...]:
        """The cards of every round under these rules."""

    def preview(self, rule_set: RuleSet) -> list[ft.Control]:
        """What using these rules would do."""

    def use(self, rule_set: RuleSet, *, previewed: bool) -> object:
        """Takes the rules and closes the dialog, or first shows what the user has not seen."""


class RulePanel(Panel):
    """It edits a copy, so nothing changes until its button is tapped."""

    grows = True

    def __init__(self, shell: Shell, owner: RulesOwner, title: str, use: str) -> None:
        super().__init__(shell)
        self.title, self._use, self.owner = title, use, owner
        self.draft = RulesDraft(owner.rule_set, self.redraw)
        self.draft.played = owner.played

    def chosen(self) -> RuleSet:
        return self.draft.base.but(rules=self.draft.rules())

    @property
    def unsaved(self) -> bool:
        try:
            return self.chosen() != self.draft.base
        except Refusal:
            return True

    def shows_preview(self) -> bool:
        return False

    @abstractmethod
    def body(self) -> list[ft.Control | None]: ...

    def actions(self) -> list[ft.Control | None]:
        return [button(self._use, self._accept, "gold", big=self.shell.height > 500)]

    def _accept(self) -> object:
        if not self.unsaved:
            self.shell.dialog.done()
            return None
        return self.owner.use(self.chosen(), previewed=self.shows_preview())
