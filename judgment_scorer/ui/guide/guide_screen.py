"""How to play, and from a game, that table's own house rules."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from judgment_scorer.game.formula import MODES
from judgment_scorer.game.rules import HouseRules, Trump
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.opening import open_game
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices
from judgment_scorer.ui.kit.layout import card, centered, column, labelled, row, section
from judgment_scorer.ui.kit.lettering import fitting, zoom
from judgment_scorer.ui.kit.pictures import playing_card, schedule_picture
from judgment_scorer.ui.kit.text import CENTER, RIGHT, figure, note, prose, strong
from judgment_scorer.ui.rules.formula_form import examples
from judgment_scorer.ui.share.share_panel import share_words
from judgment_scorer.wording import guide
from judgment_scorer.wording.formats import number
from judgment_scorer.wording.house_rules import (
    EXAMPLE_CARDS,
    EXAMPLES,
    formula_lines,
    mode_name,
    rules_name,
    rules_parts,
    worked_example,
)
from judgment_scorer.wording.language import _, pgettext
from judgment_scorer.wording.terms import trump_word


class GuideScreen(Screen):
    def __init__(self, shell: Shell, game_id: str | None) -> None:
        super().__init__(shell)
        self._game_id = game_id
        self._chapters = self._general(None)

    def _general(self, rules: HouseRules | None) -> dict[str, Callable[[], list[ft.Control]]]:
        return {
            _("How to play"): partial(_playing, rules),
            _("Keeping score"): partial(_paragraphs, guide.keeping_score(rules)),
            _("Bidding"): partial(_paragraphs, guide.bidding()),
            _("Scoring"): lambda: _scoring(self.width - 26),
            _("Extras"): partial(_paragraphs, guide.extras()),
            _("More house rules"): partial(_paragraphs, guide.further_rules()),
            _("Strategy"): partial(_paragraphs, guide.strategy()),
        }

    async def load(self) -> None:
        if self._game_id:
            self.parent_route = f"/games/{self._game_id}"
            sheet = (await open_game(self.shell, self._game_id)).sheet
            self._chapters = {_("Our rules"): partial(self._own_rules, sheet), **self._general(sheet.rules)}
        self._chapter = next(iter(self._chapters))

    def draw(self) -> ft.Control:
        chapter = self._chapter
        tabs = choices([(name, name) for name in self._chapters], chapter, lambda to: self.set(_chapter=to))
        return self.page(
            _("Guide"), column(tabs, column(*self._chapters[chapter](), gap=20, data=chapter), gap=20)
        )

    def _own_rules(self, sheet: Sheet) -> list[ft.Control]:
        rules, hands = sheet.rules, [scheduled.cards for scheduled in sheet.rows]
        parts = rules_parts(
            rules, hands, teams=bool(sheet.teams), multipliers=[each.multiplier for each in sheet.rows]
        )
        title = _("House rules: {name}", name=rules_name(rules))
        lines = (_("{heading}: {rule}", heading=name, rule=rule) for name, rule in parts.values())
        words = "\n".join([title, *lines, worked_example(rules.formula)])
        pictures = {"scoring": examples(rules.formula), "schedule": schedule_picture(hands)}
        listed = (
            labelled(name, None if part == "scoring" else prose(rule), pictures.get(part))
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


def _trick(cards: Sequence[tuple[str, Trump]], winner: int, caption: str) -> ft.Control:
    shown = [
        centered(
            playing_card(rank, suit, wins=i == winner),
            note(
                pgettext("this card wins the trick", "Wins") if i == winner else "" if i else _("Led"),
                min(12.5, 20 / zoom()),
            ),
            gap=4,
        )
        for i, (rank, suit) in enumerate(cards)
    ]
    said = ", ".join(_("{rank} of {suit}", rank=rank, suit=trump_word(suit)) for rank, suit in cards)
    picture = ft.Semantics(
        content=row(*shown, alignment=ft.MainAxisAlignment.CENTER),
        label=said,
        exclude_semantics=True,
        container=True,
    )
    return card(column(picture, note(caption, 14, theme.INK, text_align=CENTER)))


def _playing(rules: HouseRules | None) -> list[ft.Control]:
    return [
        *_paragraphs(guide.playing(rules)),
        _trick(
            [("9", "hearts"), ("K", "hearts"), ("A", "clubs"), ("4", "hearts")],
            1,
            _("Spades are trump, and hearts were led. The ace is of neither suit, so the king wins."),
        ),
        _trick(
            [("A", "diamonds"), ("Q", "diamonds"), ("2", "spades"), ("7", "diamonds")],
            2,
            _("Spades are trump. The third player has no diamonds, and the smallest trump beats the ace."),
        ),
    ]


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
        "earns, and in what a miss costs. “Tricks off” is how many too many, or too few, you won."
    )
    return [
        section(_("Ways of scoring"), prose(intro), card(table, padding=12)),
        *(
            labelled(mode_name(key), prose("\n".join(formula_lines(formula))))
            for key, formula in MODES.items()
        ),
    ]
