"""The house rules of a game under way, and the rounds that are not yet scored."""

from functools import partial

import flet as ft

from judgment_scorer.game.events import ChangeRules, Reschedule
from judgment_scorer.game.planned_rounds import present_plan
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.game.sheet import Row
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.ui.amend.keep_playing_panel import KeepPlayingPanel
from judgment_scorer.ui.amend.outcome import ConfirmPanel, outcome_of
from judgment_scorer.ui.amend.round_panels import ComingRoundPanel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.game_panel import GamePanel
from judgment_scorer.ui.kit.buttons import entry
from judgment_scorer.ui.kit.layout import column, labelled
from judgment_scorer.ui.rules.rule_lines import rule_lines
from judgment_scorer.ui.rules.rules_draft import Played
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.terms import trump_name


class GameRules:
    """The ``RulesOwner`` of a game under way. A list of hands holds only the rounds that have not begun."""

    is_under_way = True

    def __init__(self, shell: Shell, game: LiveGame) -> None:
        self._shell, self._game = shell, game

    @property
    def rule_set(self) -> RuleSet:
        plan = present_plan(self._game.replay)
        return RuleSet(
            key="", rules=self._game.sheet.rules, schedule=plan.but(custom=plan.custom[self.fixed_rounds :])
        )

    @property
    def players(self) -> int:
        return len(self._game.replay.table.in_play)

    @property
    def has_teams(self) -> bool:
        return bool(self._game.sheet.teams)

    @property
    def played(self) -> Played:
        return Played.on(self._game.sheet)

    @property
    def fixed_rounds(self) -> int:
        return Reschedule.first_round(self._game.replay.table) - 1

    def hands(self, rule_set: RuleSet) -> tuple[int, ...]:
        now, plan, fixed = (
            tuple(row.cards for row in self._game.sheet.rows),
            rule_set.schedule,
            self.fixed_rounds,
        )
        if plan == self.rule_set.schedule:
            return now
        if plan.shape == "custom":
            coming = plan.custom
        else:
            coming = plan.hands(deck_size=rule_set.rules.deck_size, players=self.players)[fixed:]
        if not coming:
            raise Refusal("no_rounds_left", round=fixed + 1)
        Reschedule(round=fixed + 1, hands=coming).check(self._game.replay.table)
        return (*now[:fixed], *coming)

    def preview(self, rule_set: RuleSet) -> list[ft.Control]:
        return outcome_of(self._game, self._event(rule_set))

    def use(self, rule_set: RuleSet, *, previewed: bool) -> object:
        event = self._event(rule_set)
        event.check(self._game.replay.table)
        confirm = _ConfirmRules(
            self._shell, self._game, event, _("This is what will change"), _("Make this change")
        )
        if previewed:
            return confirm.do(lambda: event)()
        self._shell.show_over(confirm)
        return None

    def _event(self, rule_set: RuleSet) -> ChangeRules | Reschedule:
        if rule_set.rules != self._game.sheet.rules or rule_set.schedule == self.rule_set.schedule:
            return ChangeRules(rules=rule_set.rules)
        return Reschedule(round=self.fixed_rounds + 1, hands=self.hands(rule_set)[self.fixed_rounds :])


class _ConfirmRules(ConfirmPanel):
    def close_after_saving(self) -> None:
        self.shell.dialog.close()


class RulesAndRoundsPanel(GamePanel):
    def __init__(self, shell: Shell, game: LiveGame) -> None:
        super().__init__(shell, game)
        self.title = _("Rules and rounds")

    def body(self) -> list[ft.Control | None]:
        sheet, shell, owner = self.sheet, self.shell, GameRules(self.shell, self.game)
        if sheet.finished:
            return [rule_lines(shell, owner, lambda _shell, _owner: KeepPlayingPanel(shell, self.game))]
        rounds = column(*map(self._round, sheet.rows[sheet.played :]), gap=4)
        return [rule_lines(shell, owner), labelled(_("Change one round"), rounds)]

    def _round(self, row: Row) -> ft.Control:
        title = ngettext(
            "Round {round} · {count} card", "Round {round} · {count} cards", row.cards, round=row.number
        )
        facts = [_("{name} deals", name=self.sheet.players[row.dealer])]
        if row.trump:
            facts.append(trump_name(row.trump, self.sheet.rules))
        panel = partial(ComingRoundPanel, self.shell, self.game, row.number)
        return entry(title, " · ".join(facts), ft.Icons.STYLE_OUTLINED, lambda: self.shell.show_over(panel()))
