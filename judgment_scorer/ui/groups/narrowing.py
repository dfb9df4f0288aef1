"""Filtering History, the records and the league by group and season. They share one filter."""

import datetime
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.scope import EVERYTHING, Scope
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.groups.group_panel import group_names
from judgment_scorer.ui.kit.buttons import Look, button, choices
from judgment_scorer.ui.kit.date_field import date_field, typed_date
from judgment_scorer.ui.kit.handlers import perform
from judgment_scorer.ui.kit.layout import labelled
from judgment_scorer.wording.language import _
from judgment_scorer.wording.league import season_name


def scope_of(shell: Shell) -> Scope:
    return shell.drafts.get(Scope) or EVERYTHING


async def narrow(shell: Shell, scope: Scope) -> None:
    shell.drafts.keep(scope)
    with suppress(Refusal):  # It then holds until the app is closed.
        await shell.host.library.settings.change(lambda old: old.but(scope=scope))


def scope_button(shell: Shell, changed: Callable[[], object]) -> ft.Control:
    """The filter's button. It is highlighted while the filter hides any games."""
    scope = scope_of(shell)

    async def choose() -> None:
        shell.show(
            ScopePanel(shell, await group_names(shell), await shell.host.library.history.years(), changed)
        )

    words = " · ".join(filter(None, [scope.group, season_name(scope)]))
    look: Look = "plain" if scope == EVERYTHING else "main"
    name = _("Showing: {games}", games=words)
    return button(words, choose, look, icon=ft.Icons.FILTER_LIST_ROUNDED, name=name, data="scope")


class ScopePanel(Panel):
    grows = True

    def __init__(
        self, shell: Shell, groups: Sequence[str], years: Sequence[int], changed: Callable[[], object]
    ) -> None:
        super().__init__(shell)
        self.title = _("Which games?")
        self._groups, self._changed = groups, changed
        today, scope = datetime.date.today(), scope_of(shell)
        self._seasons = {
            EVERYTHING: _("All time"),
            EVERYTHING.in_month_of(today): _("This month"),
            **{EVERYTHING.in_year(year): str(year) for year in dict.fromkeys([today.year, *years])},
        }
        dates = replace(scope, group="")
        self.group, self.season = scope.group, dates if dates in self._seasons else None
        self.first, self.last = (
            str(day or "") if self.season is None else "" for day in (scope.first, scope.last)
        )
        self._start = self.first, self.last

    @property
    def unsaved(self) -> bool:
        return self.season is None and (self.first, self.last) != self._start

    def body(self) -> list[ft.Control | None]:
        groups = [("", _("All games")), *((name, name) for name in self._groups)]
        seasons = [*self._seasons.items(), (None, _("Other dates"))]
        dates = [
            date_field(_("First day"), self.first, lambda typed: self.set(first=typed)),
            date_field(_("Last day"), self.last, lambda typed: self.set(last=typed)),
        ]
        return [
            labelled(_("Group"), choices(groups, self.group, lambda name: self.set(group=name)))
            if self._groups
            else None,
            labelled(_("Season"), choices(seasons, self.season, lambda season: self.set(season=season))),
            *(dates if self.season is None else ()),
        ]

    def actions(self) -> list[ft.Control | None]:
        return [button(_("Show these games"), self._use, "main")]

    async def _use(self) -> None:
        dates = self.season or Scope("", typed_date(self.first), typed_date(self.last))
        await narrow(self.shell, replace(dates, group=self.group))
        self.shell.dialog.close()
        await perform(self._changed)
