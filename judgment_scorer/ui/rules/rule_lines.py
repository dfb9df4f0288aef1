"""House rules as four lines, each of which opens one dialog."""

from collections.abc import Callable

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import summary_line
from judgment_scorer.ui.kit.layout import column, section
from judgment_scorer.ui.rules import rules_form as forms
from judgment_scorer.ui.rules.bonuses_form import bonuses_form
from judgment_scorer.ui.rules.rounds_panel import RoundsPanel
from judgment_scorer.ui.rules.rule_panel import RulePanel, RulesOwner
from judgment_scorer.ui.rules.scoring_panel import ScoringPanel
from judgment_scorer.wording import explain
from judgment_scorer.wording import rule_summaries as words
from judgment_scorer.wording.language import _, ngettext

Opener = Callable[[Shell, RulesOwner], Panel]


def rule_lines(shell: Shell, owner: RulesOwner, rounds_panel: Opener = RoundsPanel) -> ft.Control:
    rule_set = owner.rule_set
    rules = rule_set.rules

    def line(title: str, lines: list[str], panel: Opener, ink: str = theme.MUTED) -> ft.Control:
        return summary_line(title, lines, lambda: shell.show_over(panel(shell, owner)), ink=ink)

    try:
        hands, ink = owner.hands(rule_set), theme.MUTED
        rounds = [words.rounds_summary(hands), *words.singled_out_rounds(rule_set, len(hands))]
        rules = rule_set.rules_for(owner.players)
    except Refusal as refusal:
        rounds, ink = [explain(refusal)], theme.MISSED
    more = words.other_rules_summary(rules, teams=owner.has_teams)
    if len(more) > 2:
        more[1:] = [ngettext("and {count} more rule", "and {count} more rules", len(more) - 1)]
    return column(
        line(_("Scoring"), words.scoring_summary(rules), ScoringPanel),
        line(_("Rounds"), rounds, rounds_panel, ink),
        line(_("Trump"), words.trump_summary(rules), TrumpRulesPanel),
        line(_("More rules"), more, MoreRulesPanel),
        gap=5,
        data="rule lines",
    )


class TrumpRulesPanel(RulePanel):
    def __init__(self, shell: Shell, owner: RulesOwner) -> None:
        super().__init__(shell, owner, _("How is trump decided?"), _("Use these rules"))

    def body(self) -> list[ft.Control | None]:
        return [forms.trump_form(self.draft)]


class MoreRulesPanel(RulePanel):
    def __init__(self, shell: Shell, owner: RulesOwner) -> None:
        super().__init__(shell, owner, _("More rules"), _("Use these rules"))

    def body(self) -> list[ft.Control | None]:
        draft, teams = self.draft, self.owner.has_teams
        pick = None if draft.lacks_counts else lambda way: draft.choose(team_scoring=way)
        return [
            forms.team_scoring_form(draft.choices.team_scoring, pick) if teams else None,
            section(_("Bidding"), forms.bidding_form(draft)),
            section(
                _("Results"), forms.made_or_missed_form(draft, teams=teams), forms.void_tricks_form(draft)
            ),
            section(_("Bonuses"), bonuses_form(draft)),
            section(_("Winner"), forms.tie_break_form(draft), forms.lowest_wins_form(draft)),
            section(_("Deck"), forms.deck_form(draft)),
        ]
