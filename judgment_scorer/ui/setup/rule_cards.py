"""The sets of rules to pick from: picking one, saving one and forgetting one."""

from functools import partial

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.storage.settings import Settings, ready_made
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, style, tappable
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.layout import column, grid, row
from judgment_scorer.ui.kit.text import display, note, strong
from judgment_scorer.ui.rules.rules_draft import RulesDraft
from judgment_scorer.ui.rules.schedule_form import hands_of
from judgment_scorer.ui.setup.game_draft import GameDraft
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.house_rules import ready_made_summary, rules_name, worked_example
from judgment_scorer.wording.language import _


class RuleCards:
    def __init__(self, shell: Shell, draft: GameDraft, settings: Settings) -> None:
        self._shell, self._draft, self._settings = shell, draft, settings

    def draw(self, columns: int) -> ft.Control:
        draft, offered = self._draft, self._settings.offered_rules()
        if draft.rules.base not in offered:  # A group's own.
            offered = (draft.rules.base, *offered)
        kept = (offered[0], draft.rules.base, *self._settings.rule_sets)
        shown = [each for each in offered if draft.all_sets or each.main or each in kept]
        cards = [self._card(each) for each in shown]
        if others := [rules_name(each.rules) for each in offered if each not in shown]:
            label = _("{first}, {second} and more", first=others[0], second=others[1])
            cards.append(button(label, partial(draft.set, all_sets=True), name=_("Other games")))
        return grid(cards, columns, gap=6)

    def draw_saving(self) -> ft.Control:
        draft, base = self._draft, self._draft.rules.base
        own = next((saved for saved in self._settings.rule_sets if saved.key == base.key), None)
        forget = None
        if own:
            forget = button(_("Forget “{name}”", name=own.rules.name), partial(self._forget, own), "danger")
        return column(
            field(_("Name for these rules"), draft.save_as, partial(setattr, draft, "save_as")),
            button(_("Save these rules"), self._save),
            forget,
        )

    def _is_played(self, rule_set: RuleSet) -> bool:
        """Under another scoring, a card's example would be false."""
        rules = self._draft.rules
        try:
            return rule_set == rules.base and rules.scoring() == rule_set.rules.scoring
        except Refusal:
            return False

    def _card(self, rule_set: RuleSet) -> ft.Control:
        offered = self._settings.offered_rules()
        picked, name = self._is_played(rule_set), rules_name(rule_set.rules)
        last = self._settings.last_rules is not None and rule_set is offered[0]
        twin = last and any(rules_name(other.rules) == name for other in offered[1:])
        sentences = [worked_example(rule_set.rules.formula)]
        if rule_set in ready_made():
            sentences.insert(0, ready_made_summary(rule_set.rules))
            if picked and rule_set.aliases:
                sentences.append(_("Also called {names}.", names=listed(rule_set.aliases, "or")))
        tick = ft.Icons.CHECK_CIRCLE_ROUNDED if picked else ft.Icons.RADIO_BUTTON_UNCHECKED_ROUNDED
        words = column(
            row(display(name, 19, expand=True), ft.Icon(tick, color=theme.ACTION if picked else theme.EDGE)),
            strong(_("As you played last time"), 13, theme.GOLD_INK) if last else None,
            note(sentences[0], 14, theme.INK),
            *(note(sentence, 13) for sentence in sentences[1:]),
            gap=3,
        )
        said = ft.Semantics(
            content=words,
            label=_("{name}, as last used", name=name) if twin else name,
            hint_text=" ".join(sentences),
            selected=picked,
            exclude_semantics=True,
        )
        edge, width = (theme.ACTION, 2) if picked else (theme.LINE, 1)
        look = style(theme.CARD, edge, across=14, down=11, radius=16, edge_width=width)
        return tappable(said, partial(self._pick, rule_set), look=look, data=(rule_set.key, last))

    def _pick(self, rule_set: RuleSet) -> None:
        before = self._draft.rules
        self._draft.set(rules=before.started_from(rule_set), all_sets=False)
        if before.has_own_changes:
            self._shell.toast.say(
                _("The rules are now {name}, without your changes.", name=rules_name(rule_set.rules)),
                (_("Undo"), partial(self._draft.set, rules=before)),
            )
        elif (
            self._draft.teams
            and self._draft.rules.made_or_missed
            and before.choices.team_scoring == "add_bids"
        ):
            self._shell.toast.say(
                _("These rules count no tricks, so partners now add their scores."),
                (_("Undo"), partial(self._draft.set, rules=before)),
            )

    async def _save(self) -> None:
        hands_of(self._draft.rules, self._draft.player_count)  # Refuses rounds that cannot be dealt.
        rule_set, name = self._draft.rules.rule_set(), self._draft.save_as
        keep = partial(self._keep, rule_set, name)
        if other := (await self._shell.host.library.settings.get()).saved_as(name):
            self._shell.ask(
                _("Replace “{name}”?", name=other.rules.name),
                _("You already have rules saved under that name. These would take their place."),
                _("Replace"),
                keep,
            )
        else:
            await keep()

    async def _keep(self, rule_set: RuleSet, name: str) -> None:
        self._settings = await self._shell.host.library.settings.change(
            lambda old: old.with_rule_set(rule_set, name=name)
        )
        saved = self._settings.rule_sets[0]
        self._draft.set(rules=self._draft.rules.started_from(saved), save_as="")
        self._shell.toast.say(_("Saved as “{name}”.", name=saved.rules.name))

    async def _forget(self, own: RuleSet) -> None:
        settings, rules = self._shell.host.library.settings, self._draft.rules
        before = await settings.get()
        self._settings = await settings.change(lambda old: old.without_rule_set(own.key))
        self._draft.set(rules=rules.started_from(self._settings.offered_rules()[0]))
        self._shell.toast.say(
            _("“{name}” is forgotten.", name=own.rules.name),
            (_("Undo"), partial(self._bring_back, before, rules)),
        )

    async def _bring_back(self, before: Settings, rules: RulesDraft) -> None:
        self._settings = await self._shell.host.library.settings.change(
            lambda old: old.with_rule_set_back(rules.base.key, before)
        )
        self._draft.set(rules=rules)
