"""The sets of rules to pick from: picking one, saving one and forgetting one."""

from contextlib import suppress
from functools import partial

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.storage.settings import Settings, ready_made
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, icon_button, small_choice, style, tappable
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.layout import column, grid, room, row
from judgment_scorer.ui.kit.text import note, strong
from judgment_scorer.ui.kit.text_scale import zoom
from judgment_scorer.ui.setup.game_draft import GameDraft
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.house_rules import own_game, ready_made_summary, rules_name
from judgment_scorer.wording.language import _
from judgment_scorer.wording.rule_summaries import rounds_summary, scoring_summary, set_differences
from judgment_scorer.wording.sheet_notes import shortened

_ALWAYS_SHOWN = ("standard", "enhanced", "penalty", "kachuful")
_SHOWN = 5


def own_rules() -> RuleSet:
    """The rules of the game that speakers of this language usually play."""
    return next(each for each in ready_made() if each.key == own_game())


class GameChoice:
    def __init__(self, shell: Shell, draft: GameDraft, settings: Settings) -> None:
        self.shell, self.draft, self.settings = shell, draft, settings
        self._first = draft.base

    @property
    def sets(self) -> dict[str, RuleSet]:
        """A group's rules may be neither saved nor ready-made."""
        unlisted = [] if self._first.key.startswith("own:") else [self._first]
        known = (*self.settings.rule_sets, *ready_made())
        others = [each for each in (self.draft.base, *unlisted) if all(each.key != k.key for k in known)]
        return {each.key: each for each in (*others, *known)}

    def draw(self) -> ft.Control:
        sets, picked = self.sets, self.draft.base
        keys = list(dict.fromkeys([own_game(), *_ALWAYS_SHOWN, *sets]))[:_SHOWN]
        across = 3 if room() > 250 * zoom() else 2
        cell = partial(small_choice, across=across)
        cells = [
            cell(
                shortened(rules_name(sets[key].rules), 24),
                partial(self.pick, sets[key]),
                lit=key == picked.key,
            )
            for key in keys
        ]
        more = partial(self.shell.show, MoreGamesPanel(self))
        if picked.key in keys:
            cells.append(cell(_("More…"), more, lit=False, name=_("More games")))
        else:
            cells.append(cell(f"{rules_name(picked.rules)[:23]}…", more, lit=True, name=_("More games")))
        return grid(cells, across, 5)

    def draw_changes(self) -> ft.Control | None:
        draft = self.draft
        if draft.base.key not in draft.edits:
            return None
        save = button(_("Save these rules"), lambda: self.shell.show(SaveRulesPanel(self)), expand=True)
        return grid(
            [button(_("Undo my changes"), self._reset, expand=True), save], 2 if zoom() < 1.5 else 1, 5
        )

    def pick(self, rule_set: RuleSet) -> None:
        draft = self.draft
        was_adding_bids = draft.rule_set.rules.team_scoring == "add_bids"
        draft.pick(rule_set)
        self.shell.dialog.close()
        if was_adding_bids and draft.rule_set.rules.team_scoring != "add_bids":
            self.shell.toast.say(
                _("These rules count no tricks, so partners now add their scores."),
                is_true=lambda: draft.base == rule_set,
            )

    def _reset(self) -> None:
        draft, edits = self.draft, self.draft.edits
        draft.set(edits={key: each for key, each in edits.items() if key != draft.base.key})
        now = draft.edits
        self.shell.toast.say(
            _("The rules are {name} again.", name=rules_name(draft.base.rules)),
            (_("Undo"), partial(draft.set, edits=edits)),
            is_true=lambda: draft.edits is now and draft.base.key not in now,
        )

    async def save(self, name: str) -> None:
        draft, rule_set = self.draft, self.draft.rule_set
        self.settings = await self.shell.host.library.settings.change(
            lambda old: old.with_rule_set(rule_set, name=name)
        )
        saved = self.settings.rule_sets[0]
        edits = {key: each for key, each in draft.edits.items() if key not in (draft.base.key, saved.key)}
        self.shell.dialog.close()
        draft.set(base=saved, edits=edits)
        self.shell.toast.say(_("Saved as “{name}”.", name=saved.rules.name))

    async def forget(self, own: RuleSet) -> None:
        settings, draft, picked = self.shell.host.library.settings, self.draft, self.draft.base

        async def bring_back() -> None:
            self.settings = await settings.change(lambda old: old.with_rule_set_back(own.key, before))
            draft.set(base=picked)
            self.shell.dialog.redraw()

        before = await settings.get()
        self.settings = await settings.change(lambda old: old.without_rule_set(own.key))
        draft.set(base=own_rules() if picked.key == own.key else picked)
        self.shell.toast.say(_("“{name}” is deleted.", name=own.rules.name), (_("Undo"), bring_back))


class MoreGamesPanel(Panel):
    grows = True

    def __init__(self, choice: GameChoice) -> None:
        super().__init__(choice.shell)
        self.title, self._choice = _("Which game?"), choice

    def body(self) -> list[ft.Control | None]:
        return [column(*map(self._line, self._choice.sets.values()), gap=5)]

    def _line(self, base: RuleSet) -> ft.Control:
        choice, draft = self._choice, self._choice.draft
        played = draft.edits.get(base.key, base)
        hands: tuple[int, ...] = ()
        with suppress(Refusal):
            hands = draft.hands(played)
        if base in ready_made():
            lines = [ready_made_summary(base.rules)]
            lines += [_("Also called {names}.", names=listed(base.aliases, "or"))] if base.aliases else []
        else:
            lines = [" · ".join(scoring_summary(base.rules)), *([rounds_summary(hands)] if hands else [])]
        if played is not base:
            lines.append(
                _("With your changes: {changes}", changes="; ".join(set_differences(base, played, hands)))
            )
        name, lit = rules_name(base.rules), base.key == draft.base.key
        face = column(strong(name, 16), *(note(line, 13) for line in lines), gap=1)
        said = ft.Semantics(
            content=face, label=name, hint_text=" ".join(lines), selected=lit, exclude_semantics=True
        )
        look = style(theme.CARD, theme.ACTION if lit else theme.LINE, across=12, down=8, edge_width=1 + lit)
        forget = None
        if base in choice.settings.rule_sets:
            forget = icon_button(
                ft.Icons.DELETE_OUTLINE_ROUNDED, _("Delete “{name}”", name=name), partial(choice.forget, base)
            )
        return row(
            tappable(said, partial(choice.pick, base), look=look, expand=True), forget, gap=0, data=base.key
        )


class SaveRulesPanel(Panel):
    def __init__(self, choice: GameChoice) -> None:
        super().__init__(choice.shell)
        self.title, self._choice, self.name = _("Save these rules"), choice, ""

    @property
    def unsaved(self) -> bool:
        return bool(self.name.strip())

    def body(self) -> list[ft.Control | None]:
        name = field(_("Name for these rules"), self.name, partial(setattr, self, "name"), submit=self._save)
        return [note(_("Saved rules are offered for every new game."), 14), name]

    def actions(self) -> list[ft.Control | None]:
        return [button(_("Save"), self._save, "gold")]

    async def _save(self) -> None:
        choice = self._choice
        choice.draft.hands(choice.draft.rule_set)  # Refuses rounds that cannot be dealt.
        if other := (await self.shell.host.library.settings.get()).saved_as(self.name):
            self.shell.ask(
                _("Replace “{name}”?", name=other.rules.name),
                _("You already have rules saved under that name. These would take their place."),
                _("Replace"),
                partial(choice.save, self.name),
            )
        else:
            await choice.save(self.name)
