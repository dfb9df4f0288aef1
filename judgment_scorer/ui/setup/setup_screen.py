"""New game, in two steps: who is playing, and how. Once rules are remembered, the first step is enough."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Game
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.game.setup import check_players
from judgment_scorer.game.table import Player
from judgment_scorer.sheets.exports.orders import GameOrder
from judgment_scorer.storage.groups import Group
from judgment_scorer.storage.settings import ready_made
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.opening import start_game
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices, icon_button, summary_line
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.layout import column, is_wide_and_low, labelled, row
from judgment_scorer.ui.kit.text import CENTER, note, strong
from judgment_scorer.ui.kit.text_scale import fitting_lines, zoom
from judgment_scorer.ui.rules.rule_lines import rule_lines
from judgment_scorer.ui.rules.rules_draft import Played
from judgment_scorer.ui.setup.game_choice import GameChoice, own_rules
from judgment_scorer.ui.setup.game_draft import AT_RANDOM, GameDraft, Seat
from judgment_scorer.ui.setup.names_form import NamesForm
from judgment_scorer.ui.setup.seating_form import seating_form
from judgment_scorer.ui.share.ordering import makes_pdfs, send_order
from judgment_scorer.wording import explain
from judgment_scorer.wording.house_rules import rules_name
from judgment_scorer.wording.language import _
from judgment_scorer.wording.rule_summaries import rounds_summary, scoring_summary
from judgment_scorer.wording.sheet_notes import shortened
from judgment_scorer.wording.terms import players_count


class NewGameRules:
    """The ``RulesOwner`` of a game that has not started."""

    is_under_way = False
    played = Played()
    fixed_rounds = 0

    def __init__(self, shell: Shell, draft: GameDraft) -> None:
        self._shell, self._draft = shell, draft

    @property
    def rule_set(self) -> RuleSet:
        return self._draft.rule_set

    @property
    def players(self) -> int:
        return self._draft.player_count

    @property
    def has_teams(self) -> bool:
        return bool(self._draft.teams)

    def hands(self, rule_set: RuleSet) -> tuple[int, ...]:
        return self._draft.hands(rule_set)

    def preview(self, rule_set: RuleSet) -> list[ft.Control]:
        return []

    def use(self, rule_set: RuleSet, *, previewed: bool) -> None:
        self._draft.edit(rule_set)
        self._shell.dialog.close()
        self._draft.changed()


class SetupScreen(Screen):
    _choosing_rules = False

    async def load(self) -> None:
        shell, library = self.shell, self.shell.host.library
        settings = await library.settings.get()
        roster, self._groups = await library.roster.get(), await library.groups.get()
        regulars = [person.name for person in roster.people]
        sets = self._sets = (*settings.rule_sets, *ready_made())
        fresh = GameDraft.remembering(settings.last_rules or own_rules(), sets, shell.redraw)
        if group := shell.drafts.take(Group):
            own = [roster.identify(player.person, player.name)[1] for player in group.regulars]
            regulars = list(dict.fromkeys([*own, *regulars]))
            if (shell.drafts.get(GameDraft) or fresh).group != group.name:
                draft = shell.drafts.keep(GameDraft.remembering(group.rules, sets, shell.redraw))
                draft.seats, draft.group = [Seat(name) for name in own[: group.seated]], group.name
        self._draft = shell.drafts.get(GameDraft) or shell.drafts.keep(fresh)
        self._remembers_rules = settings.last_rules is not None or group is not None
        self._names = NamesForm(shell, self._draft, regulars)
        self._choice = GameChoice(shell, self._draft, settings)

    def back(self) -> bool:
        if stepping := self._choosing_rules:
            self._turn_to(rules=False)
        return stepping

    def draw(self) -> ft.Control:
        if not self._choosing_rules:
            return self.page(
                _("Who is playing?"), column(*self._who(), gap=20, data="who"), footer=self._footer()
            )
        lines = rule_lines(self.shell, NewGameRules(self.shell, self._draft))
        body = column(self._choice.draw(), lines, self._choice.draw_changes(), gap=8, data="how")
        blank = (
            icon_button(ft.Icons.PRINT_OUTLINED, _("Blank sheet"), self._print)
            if makes_pdfs(self.shell)
            else None
        )
        return self.page(_("How do you play?"), body, footer=self._footer(), tool=blank)

    def _turn_to(self, *, rules: bool) -> None:
        self.set(_choosing_rules=rules)
        self.scroll_to_top()

    def _who(self) -> list[ft.Control | None]:
        order = note(_("In the order that they sit round the table."), 14.5)
        draft = self._draft
        groups = [("", _("No group")), *((each.name, each.name) for each in self._groups.groups)]
        picker = labelled(_("Group"), choices(groups, draft.group, self._use_group))
        return [
            column(order, self._names.draw()),
            seating_form(draft),
            picker if groups[1:] else None,
            field(_("Title (optional)"), draft.title, partial(setattr, draft, "title")),
        ]

    def _use_group(self, name: str) -> None:
        """Puts the game in a group, and takes the group's house rules."""
        if group := self._groups.named(name):
            own = GameDraft.remembering(group.rules, self._sets, self.redraw)
            self._draft.base = own.base
            self._draft.edit(own.edits.get(own.base.key, own.base))
            self._remembers_rules = True
        self._draft.set(group=name)

    async def _print(self) -> None:
        draft = self._draft
        if not draft.taken:  # A seat that goes by its number is printed with room for a name.
            draft = replace(draft, seats=[Seat(str(seat + 1)) for seat in range(draft.player_count)])
        await send_order(
            self.shell, _("Blank sheet"), GameOrder(Game(setup=draft.table()), "pdf", blank=True)
        )

    def _footer(self) -> ft.Control:
        squat = is_wide_and_low(self.shell.width, self.shell.height)
        onward, big = partial(self._turn_to, rules=True), zoom() < 1.5
        if not (self._choosing_rules or self._remembers_rules):
            return button(_("Next"), self._next, "gold", big=big, key="next")
        start = button(
            _("Start"),
            self._start,
            "gold",
            big=big,
            expand=True,
            data=("start", self._choosing_rules),
            key="start",
        )
        try:
            lines, ink = self._setup_summary(), theme.INK
        except Refusal as refusal:
            lines, ink = [explain(refusal)], theme.MISSED
        if self._choosing_rules or squat or not big:
            words = lines[0]
            size = fitting_lines(words, min(14.5, 22 / zoom()), self.width / (1 + squat), 2, theme.BOLD)
            said: ft.Control = strong(words, size, ink, text_align=CENTER, expand=squat)
        else:
            said = summary_line(
                self._game_name(), lines[1:] or lines, onward, ink=theme.MUTED if lines[1:] else ink
            )
        rules = None if self._choosing_rules else button(_("Next"), onward, big=big, expand=True, key="next")
        buttons = row(rules, start, expand=squat)
        return row(said, buttons) if squat else column(said, buttons, gap=6)

    def _game_name(self) -> str:
        draft = self._draft
        name = shortened(rules_name(draft.base.rules), 30)
        return _("{game}, with your changes", game=name) if draft.base.key in draft.edits else name

    def _setup_summary(self) -> list[str]:
        """One line, and then the details for where there is room."""
        draft, rule_set = self._draft, self._draft.rule_set
        rounds = rounds_summary(draft.hands(rule_set))
        if not self._choosing_rules:
            return [f"{self._game_name()} · {rounds}", " · ".join(scoring_summary(rule_set.rules)), rounds]
        if not draft.taken:
            return [_("No players yet")]
        dealer = _("{name} deals first", name=shortened(draft.first_dealer.name.strip(), 20))
        if draft.first_dealer is AT_RANDOM:
            dealer = _("first dealer picked at random")
        return [f"{players_count(len(draft.taken))} · {dealer}"]

    def _next(self) -> None:
        if (
            names := self._draft.names
        ):  # With none, the rules can still be looked at, and a blank sheet printed.
            check_players([Player(name=name) for name in names])
        self._turn_to(rules=True)

    async def _start(self) -> None:
        table, rule_set = self._draft.table(), self._draft.rule_set
        with suppress(Refusal):  # If nothing can be saved, starting the game says so.
            await self.shell.host.library.settings.change(lambda old: old.but(last_rules=rule_set))
        self.shell.toast.hide()  # An Undo left on offer would be taken for the game's own.
        await start_game(self.shell, table, rules=rule_set)
        self.shell.drafts.take(GameDraft)
