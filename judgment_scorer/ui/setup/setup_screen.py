"""New game, in two steps: who, and then which game. Four names and Start is enough."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Game
from judgment_scorer.sheets.exports.orders import GameOrder
from judgment_scorer.storage.groups import Group
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.game.opening import start_game
from judgment_scorer.ui.groups.group_panel import group_names
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices, entry
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.layout import column, is_squat, labelled, row, section
from judgment_scorer.ui.kit.lettering import fitting_lines, zoom
from judgment_scorer.ui.kit.text import CENTER, note, strong
from judgment_scorer.ui.rules.rules_draft import RulesDraft
from judgment_scorer.ui.rules.rules_editor import (
    Part,
    bidding_part,
    bonuses_part,
    rounds_part,
    rules_editor,
    scoring_part,
    trump_part,
)
from judgment_scorer.ui.rules.rules_form import made_or_missed_form, suit_names_form
from judgment_scorer.ui.rules.schedule_form import hands_of
from judgment_scorer.ui.setup.game_draft import GameDraft, Seat
from judgment_scorer.ui.setup.names_form import NamesForm
from judgment_scorer.ui.setup.rule_cards import RuleCards
from judgment_scorer.ui.setup.seating_form import seating_form
from judgment_scorer.ui.share.ordering import has_typst, send_order
from judgment_scorer.wording import explain
from judgment_scorer.wording.house_rules import rules_name
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.terms import rounds_count


class SetupScreen(Screen):
    _choosing_game = False

    async def load(self) -> None:
        shell, library = self.shell, self.shell.host.library
        settings = await library.settings.get()
        roster, self._groups = await library.roster.get(), await group_names(shell)
        regulars = [person.name for person in roster.people]
        fresh = GameDraft(RulesDraft(settings.offered_rules()[0], shell.redraw))
        if group := shell.drafts.take(Group):
            own = [roster.identify(player.person, player.name)[1] for player in group.regulars]
            regulars = list(dict.fromkeys([*own, *regulars]))
            seats = [Seat(name) for name in own[: group.seated]]
            if (shell.drafts.get(GameDraft) or fresh).group != group.name:
                shell.drafts.keep(GameDraft(RulesDraft(group.rules, shell.redraw), seats, group=group.name))
        self._draft = shell.drafts.get(GameDraft) or shell.drafts.keep(fresh)
        self._names = NamesForm(shell, self._draft, regulars)
        self._cards = RuleCards(shell, self._draft, settings)

    def back(self) -> bool:
        if stepping := self._choosing_game:
            self._turn_to(game=False)
        return stepping

    def draw(self) -> ft.Control:
        if self._choosing_game:
            title, body = _("Which game?"), self._which_game()
        else:
            title, body = _("Who is playing?"), self._who()
        return self.page(title, column(*body, gap=20, data=title), footer=self._footer())

    def _turn_to(self, *, game: bool) -> None:
        self.set(_choosing_game=game)
        self.scroll_to_top()

    def _who(self) -> list[ft.Control | None]:
        order = note(_("In the order that they sit round the table."), 14.5)
        draft = self._draft
        groups = [("", _("No group")), *((name, name) for name in self._groups)]
        picker = labelled(_("Group"), choices(groups, draft.group, lambda name: draft.set(group=name)))
        return [column(order, self._names.draw()), seating_form(draft), picker if self._groups else None]

    def _which_game(self) -> list[ft.Control | None]:
        draft, rules, teams = self._draft, self._draft.rules, bool(self._draft.teams)
        named_for_suits = rules.base.key == "kachuful" or rules.base.rules.suit_names != "usual"
        cards = self._cards.draw(2 if self.width > 560 * zoom() else 1)
        naming = Part(
            _("Title and saving"),
            lambda: [_("Give this game a title, or keep these rules for next time")],
            lambda: [
                field(_("Title (optional)"), draft.title, partial(setattr, draft, "title")),
                self._cards.draw_saving(),
            ],
        )
        editor = rules_editor(
            rules,
            scoring_part(rules, teams=teams, with_results=False),
            rounds_part(rules, draft.player_count),
            bidding_part(rules),
            trump_part(rules, with_names=not named_for_suits),
            bonuses_part(rules),
            naming,
        )
        return [
            column(
                cards,
                made_or_missed_form(rules, teams=teams),
                suit_names_form(rules) if named_for_suits else None,
            ),
            section(_("House rules"), editor),
            entry(
                _("Blank sheet"), _("These rounds, to fill in by pen"), ft.Icons.PRINT_OUTLINED, self._print
            )
            if has_typst(self.shell)
            else None,
        ]

    async def _print(self) -> None:
        draft = self._draft
        if not draft.taken:  # A seat that goes by its number is printed with room for a name.
            draft = replace(draft, seats=[Seat(str(seat + 1)) for seat in range(draft.player_count)])
        await send_order(
            self.shell, _("Blank sheet"), GameOrder(Game(setup=draft.table()), "pdf", blank=True)
        )

    def _footer(self) -> ft.Control:
        squat, big = is_squat(self.shell.width, self.shell.height), zoom() < 1.5
        try:
            words, ink = self._what_will_start(), theme.INK
        except Refusal as refusal:
            words, ink = explain(refusal), theme.MISSED
        room = self.width / 2 if squat else self.width
        size = fitting_lines(words, min(15, 22 / zoom()), room, 2, theme.BOLD)
        line = strong(words, size, ink, text_align=CENTER, expand=squat)
        onward = button(_("Choose game"), partial(self._turn_to, game=True), big=big, expand=True, key="next")
        buttons = row(
            None if self._choosing_game else onward,
            button(
                _("Start"),
                self._start,
                "gold",
                big=big,
                expand=True,
                data=("start", self._choosing_game),
                key="start",
            ),
            intrinsic_height=True,
            vertical_alignment=ft.CrossAxisAlignment.STRETCH,
            expand=squat,
        )
        return row(line, buttons) if squat else column(line, buttons)

    def _what_will_start(self) -> str:
        draft = self._draft
        game, count = (
            " · ".join(filter(None, [draft.group, rules_name(draft.rules.rules())])),
            len(draft.taken),
        )
        rounds = rounds_count(len(hands_of(draft.rules, draft.player_count)))
        if not count:
            return _("{game} · no players yet", game=game)
        return ngettext(
            "{game} · {count} player · {rounds}",
            "{game} · {count} players · {rounds}",
            count,
            game=game,
            rounds=rounds,
        )

    async def _start(self) -> None:
        table, rule_set = self._draft.table(), self._draft.rules.rule_set()
        with suppress(Refusal):  # If nothing can be saved, starting the game says so.
            await self.shell.host.library.settings.change(lambda old: old.but(last_rules=rule_set))
        self.shell.toast.hide()  # An Undo left on offer would be taken for the game's own.
        await start_game(self.shell, table, rules=rule_set)
        self.shell.drafts.take(GameDraft)
