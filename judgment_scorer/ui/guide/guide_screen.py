"""How to play, and from a game, that table's own house rules."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from judgment_scorer.game.formula import MODES
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.ui.frame.screen import Panel, Screen
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.opening import open_game
from judgment_scorer.ui.guide import guide_pictures as pictures
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices
from judgment_scorer.ui.kit.layout import card, column, labelled, room, row, section
from judgment_scorer.ui.kit.pictures import schedule_picture
from judgment_scorer.ui.kit.text import RIGHT, figure, prose, strong
from judgment_scorer.ui.kit.text_scale import fitting, zoom
from judgment_scorer.ui.rules.formula_form import examples
from judgment_scorer.ui.share.share_panel import share_words
from judgment_scorer.wording import guide
from judgment_scorer.wording.formats import number
from judgment_scorer.wording.house_rules import (
    EXAMPLE_CARDS,
    EXAMPLES,
    formula_lines,
    game_rules_parts,
    mode_name,
    rules_name,
    worked_example,
)
from judgment_scorer.wording.language import _


class GuideScreen(Screen):
    def __init__(self, shell: Shell, game_id: str | None) -> None:
        super().__init__(shell)
        self._game_id = game_id

    async def load(self) -> None:
        sheet = None
        if self._game_id:
            self.parent_route = f"/games/{self._game_id}"
            sheet = (await open_game(self.shell, self._game_id)).sheet
        self._guide = _Guide(self.shell, sheet, self.redraw)

    def draw(self) -> ft.Control:
        return self.page(_("Guide"), self._guide.draw())


class GuidePanel(Panel):
    """The guide as a dialog, for a guest, whose phone has no other screens."""

    grows = True

    def __init__(self, shell: Shell, sheet: Sheet) -> None:
        super().__init__(shell)
        self.title, self._guide = _("Guide"), _Guide(shell, sheet, self.redraw)

    def body(self) -> list[ft.Control | None]:
        return [self._guide.draw()]


class _Guide:
    def __init__(self, shell: Shell, sheet: Sheet | None, redraw: Callable[[], None]) -> None:
        self.shell, self._redraw = shell, redraw
        self._chapters = self._chapters_for(sheet)
        self._chapter = next(iter(self._chapters))

    def _chapters_for(self, sheet: Sheet | None) -> dict[str, Callable[[], list[ft.Control]]]:
        """The guide's chapters. Opened from a game, it leaves out whatever is untrue of that game's rules."""
        rules = sheet.rules if sheet else HouseRules()
        usual = guide.has_usual_cards(rules)
        chapters: dict[str, Callable[[], list[ft.Control]]] = {}
        if sheet:
            chapters[_("Our rules")] = lambda: [
                *self._own_rules(sheet),
                *_paragraphs(guide.house_rules(sheet)),
            ]
        chapters[_("How to play")] = lambda: [
            *_paragraphs(guide.playing(rules)),
            *(pictures.tricks(rules) if usual else ()),
        ]
        if not (sheet and sheet.solo):
            chapters[_("Bidding")] = lambda: [*_paragraphs(guide.bidding(rules)), pictures.bidding(rules)]
        chapters[_("Keeping score")] = lambda: [
            *([] if sheet and sheet.teams else [pictures.scored_line(rules)]),
            *_paragraphs(guide.keeping_score(rules)),
        ]
        if not sheet:
            chapters[_("Scoring")] = lambda: _scoring(room() - 26)
            chapters[_("House rules")] = partial(_paragraphs, guide.house_rules(None))
        if usual and guide.has_trumps(rules):
            chapters[_("Tips")] = partial(_paragraphs, guide.strategy())
        return chapters

    def draw(self) -> ft.Control:
        chapter = self._chapter
        tabs = choices([(name, name) for name in self._chapters], chapter, self._turn_to)
        return column(tabs, column(*self._chapters[chapter](), gap=20, data=chapter), gap=20)

    def _turn_to(self, chapter: str) -> None:
        self._chapter = chapter
        self._redraw()

    def _own_rules(self, sheet: Sheet) -> list[ft.Control]:
        rules, hands = sheet.rules, [scheduled.cards for scheduled in sheet.rows]
        parts = game_rules_parts(sheet)
        title = _("House rules: {name}", name=rules_name(rules))
        lines = (_("{heading}: {rule}", heading=name, rule=rule) for name, rule in parts.values())
        words = "\n".join([title, *lines, worked_example(rules.formula)])
        drawn = {"scoring": examples(rules.formula), "schedule": schedule_picture(hands)}
        listed = (
            labelled(name, None if part == "scoring" else prose(rule), drawn.get(part))
            for part, (name, rule) in parts.items()
        )
        share = button(
            _("Share these rules"),
            partial(share_words, self.shell, _("Our rules"), words),
            "gold",
            icon=ft.Icons.IOS_SHARE_ROUNDED,
        )
        return [section(title, *listed, share, gap=14)]


def _paragraphs(paragraphs: Sequence[guide.Paragraph]) -> list[ft.Control]:
    return [section(title, prose(words), gap=4) for title, words in paragraphs]


def _scoring(width: float) -> list[ft.Control]:
    beside = width > 290 * zoom()
    cell = (width * 0.64 if beside else width) / len(EXAMPLES)

    def table_row(name: str, figures: Sequence[int], inks: Sequence[str], name_ink: str) -> ft.Control:
        cells = (
            figure(
                number(value), fitting(number(value), 14, cell, theme.BOLD), ink, width=cell, text_align=RIGHT
            )
            for value, ink in zip(figures, inks, strict=True)
        )
        title = strong(name, 14, name_ink, expand=beside)
        return row(title, *cells, gap=0) if beside else column(title, row(*cells, gap=0), gap=2)

    muted = [theme.MUTED] * len(EXAMPLES)
    made = [theme.MADE if bid == tricks else theme.INK for bid, tricks in EXAMPLES]
    table = column(
        table_row(_("You bid"), [bid for bid, _tricks in EXAMPLES], muted, theme.MUTED),
        table_row(_("You win"), [tricks for _bid, tricks in EXAMPLES], muted, theme.MUTED),
        ft.Container(height=1, bgcolor=theme.LINE),
        *(
            table_row(
                mode_name(key),
                [formula.points(bid=bid, tricks=tricks, cards=EXAMPLE_CARDS) for bid, tricks in EXAMPLES],
                made,
                theme.INK,
            )
            for key, formula in MODES.items()
        ),
    )
    intro = _(
        "Every way of scoring pays you for winning exactly what you bid. They differ in how much a high bid "
        "earns, and in what a miss costs. These are the points in a round of 5 cards."
    )
    return [
        section(_("Ways of scoring"), prose(intro), card(table, padding=12)),
        *(
            labelled(mode_name(key), prose("\n".join(formula_lines(formula))))
            for key, formula in MODES.items()
        ),
    ]
