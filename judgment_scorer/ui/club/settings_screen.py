"""A group's name, house rules and ranking, and removing it. Each change is saved at once."""

from dataclasses import replace
from functools import partial
from typing import get_args

import flet as ft

from judgment_scorer.game.league import RankBy
from judgment_scorer.game.names import name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.game.scope import EVERYTHING
from judgment_scorer.storage.groups import Group
from judgment_scorer.storage.settings import ready_made
from judgment_scorer.ui.frame.screen import Panel, Screen
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.groups.narrowing import narrow, scope_of
from judgment_scorer.ui.kit.buttons import button, choices, summary_line
from judgment_scorer.ui.kit.fields import field, whole_numbers
from judgment_scorer.ui.kit.layout import column, section, working
from judgment_scorer.ui.kit.text import note
from judgment_scorer.ui.rules.rule_lines import rule_lines
from judgment_scorer.ui.rules.rules_draft import Played
from judgment_scorer.wording.house_rules import rules_name
from judgment_scorer.wording.language import N_, _
from judgment_scorer.wording.league import ranking_key

_RANKINGS = {"beaten": N_("Opponents beaten"), "points": N_("Points for places"), "wins": N_("Wins")}


class ClubSettingsScreen(Screen):
    """It is also the ``RulesOwner`` of the group's rules."""

    is_under_way = has_teams = False
    played = Played()
    fixed_rounds = 0
    group: Group
    _progress: tuple[int, int] | None = None

    def __init__(self, shell: Shell, key: str) -> None:
        super().__init__(shell)
        self._key, self.parent_route = key, f"/groups/{key}"

    async def load(self) -> None:
        library = self.shell.host.library
        self.group = (await library.groups.get()).with_key(self._key)
        self._sets = (*(await library.settings.get()).rule_sets, *ready_made())

    def draw(self) -> ft.Control:
        if self._progress:
            return self.page(_("Group settings"), working(_("Saving"), *self._progress))
        shell, group, ranking = self.shell, self.group, self.group.ranking
        ways = [(by, _(_RANKINGS[by])) for by in get_args(RankBy)]
        game = summary_line(
            _("Game"), [rules_name(group.rules.rules)], lambda: shell.show(_GamePanel(self, self._sets))
        )
        return self.page(
            _("Group settings"),
            summary_line(_("Name"), [group.name], lambda: shell.show(_NamePanel(self))),
            section(
                _("Ranking"),
                choices(ways, ranking.by, lambda by: self.change(ranking=ranking.but(by=by))),
                note(ranking_key(ranking)),
                button(_("Change the points"), lambda: shell.show(_PointsPanel(self)))
                if ranking.by == "points"
                else None,
            ),
            section(
                _("House rules"),
                note(_("The group’s new games start with these rules.")),
                column(game, rule_lines(shell, self), gap=5),
            ),
            button(_("Remove this group"), self._ask_to_remove, "danger"),
        )

    @property
    def rule_set(self) -> RuleSet:
        return self.group.rules

    @property
    def players(self) -> int:
        fewest, most = self.rule_set.players or (2, 7)
        return min(max(self.group.seated, fewest), most)

    def hands(self, rule_set: RuleSet) -> tuple[int, ...]:
        deck = rule_set.rules_for(self.players).deck_size
        return rule_set.schedule.hands(deck_size=deck, players=self.players)

    def preview(self, rule_set: RuleSet) -> list[ft.Control]:
        return []

    async def use(self, rule_set: RuleSet, *, previewed: bool = True) -> None:
        await self.change(rules=rule_set)

    async def change(self, **changes: object) -> None:
        groups = await self.shell.host.library.groups.change(lambda old: old.changed(self._key, **changes))
        self.shell.dialog.close()
        self.set(group=groups.with_key(self._key))

    async def rename(self, name: str) -> None:
        shell = self.shell
        (await shell.host.library.groups.get()).renamed(self._key, name)  # A refusal shows in the dialog.
        shell.dialog.close()
        try:
            group = await shell.host.library.rename_group(self._key, name, self._show_progress)
        finally:
            self.set(_progress=None)
        await self._leave(group.name, f"/groups/{group.key}/settings")

    def _ask_to_remove(self) -> None:
        question = _("Remove {name}?", name=self.group.name)
        detail = _("Its games stay in History, in no group. Its league table and settings are lost.")
        self.shell.ask(question, detail, _("Remove"), self._remove)

    async def _remove(self) -> None:
        try:
            await self.shell.host.library.remove_group(self._key, self._show_progress)
        finally:
            self.set(_progress=None)
        await self._leave("", "/")

    def _show_progress(self, done: int, total: int) -> None:
        self.set(_progress=(done, total))

    async def _leave(self, name: str, route: str) -> None:
        scope = scope_of(self.shell)
        if name_key(scope.group) == name_key(self.group.name):
            await narrow(self.shell, replace(scope, group=name) if name else EVERYTHING)
        if self.shell.screen is self:
            await self.shell.go(route)


class _NamePanel(Panel):
    def __init__(self, screen: ClubSettingsScreen) -> None:
        super().__init__(screen.shell)
        self.title, self._screen, self.typed = _("The group’s name"), screen, screen.group.name

    @property
    def unsaved(self) -> bool:
        return self.typed != self._screen.group.name

    def body(self) -> list[ft.Control | None]:
        return [field(_("Name"), self.typed, lambda typed: self.set(typed=typed))]

    def actions(self) -> list[ft.Control | None]:
        return [button(_("Save"), partial(self._screen.rename, self.typed) if self.unsaved else None, "main")]


class _PointsPanel(Panel):
    def __init__(self, screen: ClubSettingsScreen) -> None:
        super().__init__(screen.shell)
        self.title, self._screen = _("Points for places"), screen
        self.typed = self._start = ", ".join(map(str, screen.group.ranking.points))

    @property
    def unsaved(self) -> bool:
        return self.typed != self._start

    def body(self) -> list[ft.Control | None]:
        hint = _("Type the points for first place, second place and so on. Later places get 0.")
        return [note(hint, 14.5), field(_("Points"), self.typed, lambda typed: self.set(typed=typed))]

    def actions(self) -> list[ft.Control | None]:
        return [button(_("Save"), self._save if self.unsaved else None, "main")]

    async def _save(self) -> None:
        if "." in self.typed:  # Or 2.5 would be read as two places.
            raise Refusal("not_a_number", typed=self.typed[:20])
        await self._screen.change(ranking=self._screen.group.ranking.edited(points=whole_numbers(self.typed)))


class _GamePanel(Panel):
    def __init__(self, screen: ClubSettingsScreen, sets: tuple[RuleSet, ...]) -> None:
        super().__init__(screen.shell)
        self.title, self._screen, self._sets = _("Which game?"), screen, sets
        self.picked: RuleSet | None = None

    def body(self) -> list[ft.Control | None]:
        options = [(each, rules_name(each.rules)) for each in self._sets]
        return [
            note(_("Its scoring, rounds and trump will replace the group’s house rules."), 14.5),
            choices(options, self.picked, lambda each: self.set(picked=each), across=2),
        ]

    def actions(self) -> list[ft.Control | None]:
        return [
            button(
                _("Use these rules"), partial(self._screen.use, self.picked) if self.picked else None, "gold"
            )
        ]
