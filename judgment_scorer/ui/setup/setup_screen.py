"""New game. Four names and Start is enough."""

import random
from contextlib import suppress
from functools import partial

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.game.setup import new_table, opposite_teams, team_sizes
from judgment_scorer.storage.settings import Settings
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.game.opening import start_game
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices, style, tappable
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.layout import column, grid, labelled, row, section
from judgment_scorer.ui.kit.text import display, line, note, short
from judgment_scorer.ui.rules.formula_form import formula_form
from judgment_scorer.ui.rules.rules_draft import RulesDraft
from judgment_scorer.ui.rules.rules_form import milestones_form, play_form, team_scoring_form, trump_form
from judgment_scorer.ui.rules.schedule_form import hands_of, schedule_form
from judgment_scorer.ui.setup.names_form import NamesForm, Seat
from judgment_scorer.wording.house_rules import rules_name, worked_example

_DRAW = Seat("Draw")
_PREVIEW_PLAYERS = 4


class SetupScreen(Screen):
    async def load(self) -> None:
        library = self.shell.host.library
        self._settings = await library.settings.get()
        self._names = NamesForm([person.name for person in (await library.roster.get()).people], self.shell)
        self._draft = RulesDraft(self._settings.offered_rules()[0], self.redraw)
        self._dealer: Seat | None = None
        self._team_size = 1
        self._all_sets = self._in_full = False
        self._title = self._save_as = ""

    def draw(self) -> ft.Control:
        return self.page(
            "New game",
            section("Who is playing?", self._names.draw(), self._draw_dealing()),
            self._draw_sets(self._settings, self._draft.base, self._all_sets),
            self._draw_rules(self._count),
            footer=button("Start", self._start, "gold", big=True),
        )

    @property
    def _count(self) -> int:
        return len(self._names.taken) or _PREVIEW_PLAYERS

    @property
    def _teams(self) -> tuple[tuple[int, ...], ...]:
        count = len(self._names.taken)
        return opposite_teams(count, self._team_size) if self._team_size in team_sizes(count) else ()

    def _set(self, **values: object) -> None:
        vars(self).update({f"_{name}": value for name, value in values.items()})
        self.redraw()

    def _first_dealer(self) -> Seat:
        taken = self._names.taken
        return (
            self._dealer if self._dealer and (self._dealer is _DRAW or self._dealer in taken) else taken[-1]
        )

    def _draw_dealing(self) -> ft.Control | None:
        taken = self._names.taken
        if len(taken) == 1:
            return note("With one name, the app keeps only that player’s own score.")
        if not taken:
            return None
        dealers = choices(
            [(seat, seat.name.strip()) for seat in (*taken, _DRAW)],
            self._first_dealer(),
            lambda seat: self._set(dealer=seat),
            name="First dealer: {}".format,
        )
        teams = None
        if sizes := team_sizes(len(taken)):
            ways = [
                (1, "Each alone"),
                *((size, "Pairs" if size == 2 else f"Teams of {size}") for size in sizes),
            ]
            named = "  ·  ".join(" & ".join(short(taken[p].name) for p in team) for team in self._teams)
            picker = choices(
                ways, self._team_size if self._teams else 1, lambda size: self._set(team_size=size)
            )
            teams = labelled(
                "Partnerships",
                picker,
                note(f"{named}. Partners sit apart: drag the names to change them.") if named else None,
            )
        return column(
            labelled("First dealer", dealers),
            teams,
            team_scoring_form(self._draft) if self._teams else None,
            gap=12,
        )

    def _draw_sets(self, settings: Settings, chosen: RuleSet, show_all: bool) -> ft.Control:
        offered = settings.offered_rules()
        usual = [s for s in offered if s.main or s in (settings.last_rules, chosen, *settings.rule_sets)]

        def rules_card(rule_set: RuleSet) -> ft.Control:
            picked, name = rule_set == chosen, rules_name(rule_set.rules)
            last = rule_set == settings.last_rules
            twin = last and sum(rules_name(other.rules) == name for other in offered) > 1
            also = f" Also called {' or '.join(rule_set.aliases)}." if rule_set.aliases else ""
            top = row(
                display(name, 19, expand=True, no_wrap=True, overflow=ft.TextOverflow.ELLIPSIS),
                line("Last used", 12, theme.GOLD_INK) if last else None,
                line("✓", 16, theme.GOLD_INK) if picked else None,
            )
            words = column(
                top,
                note(worked_example(rule_set.rules.formula), 13.5, theme.INK),
                note(rule_set.summary + also, 13) if rule_set.summary else None,
                gap=3,
            )
            said = ft.Semantics(
                content=words,
                label=f"{name}{', as last used' if twin else ''}",
                hint_text=worked_example(rule_set.rules.formula),
                selected=picked,
                exclude_semantics=True,
            )
            look = style(
                theme.GOLD_WASH if picked else theme.CARD,
                theme.GOLD if picked else theme.LINE,
                across=14,
                down=11,
                radius=16,
                edge_width=2 if picked else 1,
            )
            return tappable(said, lambda: self._set(draft=RulesDraft(rule_set, self.redraw)), look=look)

        cards = [rules_card(s) for s in (offered if show_all else usual)]
        if not show_all:
            others = [s.rules.name for s in offered if s not in usual]
            cards.append(
                button(
                    f"{others[0]}, {others[1]} and more",
                    partial(self._set, all_sets=True),
                    name="Other house rules",
                )
            )
        return section("House rules", grid(cards, 2 if self.width > 560 else 1, gap=6))

    def _draw_rules(self, players: int) -> ft.Control:
        draft, in_full = self._draft, self._in_full
        rest: list[ft.Control] = [
            button("More rules", partial(self._set, in_full=True), icon=ft.Icons.TUNE_ROUNDED)
        ]
        if in_full:
            saving = row(
                field("Name for these rules", self._save_as, partial(setattr, self, "_save_as"), expand=True),
                button("Save", self._save, name="Save these rules"),
            )
            own = any(draft.base.key == saved.key for saved in self._settings.rule_sets)
            forget = (
                button(f"Forget “{short(draft.base.rules.name)}”", self._forget, "danger") if own else None
            )
            rest = [
                section("Scoring", formula_form(draft)),
                section("Play", play_form(draft)),
                section("For next time", saving, forget),
                section(
                    "This game", field("Title (optional)", self._title, partial(setattr, self, "_title"))
                ),
            ]
        return column(
            section("Rounds", schedule_form(draft, players, in_full=in_full)),
            section("Trump", trump_form(draft, with_order=in_full)),
            milestones_form(draft),
            *rest,
            gap=22,
        )

    async def _save(self) -> None:
        rule_set = self._draft.rule_set()
        settings = await self.shell.host.library.settings.change(
            lambda old: old.with_rule_set(rule_set, name=self._save_as)
        )
        self._set(settings=settings, draft=RulesDraft(settings.rule_sets[0], self.redraw))
        self.shell.toast.say(f"Saved as “{settings.rule_sets[0].rules.name}”.")

    async def _forget(self) -> None:
        settings = await self.shell.host.library.settings.change(
            lambda old: old.without_rule_set(self._draft.base.key)
        )
        self._set(settings=settings, draft=RulesDraft(settings.offered_rules()[0], self.redraw))

    async def _start(self) -> None:
        taken = self._names.taken
        if not taken:
            raise Refusal("no_names")
        rule_set, dealer = self._draft.rule_set(), self._first_dealer()
        table = new_table(
            [seat.name for seat in taken],
            rules=rule_set.rules,
            hands=hands_of(self._draft, len(taken)),
            no_trump=rule_set.schedule.no_trump,
            first_dealer=random.randrange(len(taken)) if dealer is _DRAW else taken.index(dealer),
            teams=self._teams,
            title=self._title,
        )
        with suppress(Refusal):  # If nothing can be saved, starting the game says so.
            await self.shell.host.library.settings.change(lambda old: old.but(last_rules=rule_set))
        await start_game(self.shell, table)
