"""How to play, and from a game, that table's own house rules."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from judgment_scorer.flet_glue.lean_controls import Words
from judgment_scorer.game.formula import MODES
from judgment_scorer.game.rules import Trump
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.ui.frame.screen import Screen
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.game.opening import open_game
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices
from judgment_scorer.ui.kit.layout import card, centered, column, labelled, row, section
from judgment_scorer.ui.kit.pictures import playing_card, schedule_picture
from judgment_scorer.ui.kit.text import CENTER, RIGHT, line, note, prose, strong
from judgment_scorer.ui.rules.formula_form import examples
from judgment_scorer.ui.share.share_panel import share_words
from judgment_scorer.wording import guide
from judgment_scorer.wording.house_rules import (
    EXAMPLE_CARDS,
    EXAMPLES,
    formula_lines,
    mode_name,
    rules_lines,
    rules_name,
    worked_example,
)


class GuideScreen(Screen):
    def __init__(self, shell: Shell, game_id: str | None) -> None:
        super().__init__(shell)
        self._game_id = game_id
        self._chapters: dict[str, Callable[[], list[ft.Control]]] = {
            "How to play": _playing,
            "Bidding": partial(_paragraphs, guide.bidding()),
            "Scoring": _scoring,
            "Extras": partial(_paragraphs, guide.extras()),
            "Strategy": partial(_paragraphs, guide.strategy()),
        }

    async def load(self) -> None:
        if self._game_id:
            self.parent_route = f"/games/{self._game_id}"
            sheet = (await open_game(self.shell, self._game_id)).sheet
            self._chapters = {"Our rules": partial(self._own_rules, sheet), **self._chapters}
        self._chapter = next(iter(self._chapters))

    def draw(self) -> ft.Control:
        chapter = self._chapter
        tabs = choices([(name, name) for name in self._chapters], chapter, lambda to: self.set(_chapter=to))
        return self.page(
            "Guide", column(tabs, column(*self._chapters[chapter](), gap=20, data=chapter), gap=20)
        )

    def _own_rules(self, sheet: Sheet) -> list[ft.Control]:
        rules, hands = sheet.rules, [scheduled.cards for scheduled in sheet.rows]
        lines = rules_lines(rules, hands, teams=bool(sheet.teams))
        title = f"House rules: {rules_name(rules)}"
        words = "\n".join(
            [title, *(f"{name}: {rule}" for name, rule in lines), worked_example(rules.formula)]
        )
        pictures = {"Scoring": examples(rules.formula), "Schedule": schedule_picture(hands)}
        listed = (
            labelled(name, None if name == "Scoring" else prose(rule), pictures.get(name))
            for name, rule in lines
        )
        share = button(
            "Share these rules",
            partial(share_words, self.shell, "Our rules", words),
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
            note("Wins" if i == winner else "" if i else "Led", 12.5),
            gap=4,
        )
        for i, (rank, suit) in enumerate(cards)
    ]
    said = ", ".join(f"{rank} of {suit}" for rank, suit in cards)
    picture = ft.Semantics(
        content=row(*shown, alignment=ft.MainAxisAlignment.CENTER),
        label=said,
        exclude_semantics=True,
        container=True,
    )
    return card(column(picture, note(caption, 14, theme.INK, text_align=CENTER)))


def _playing() -> list[ft.Control]:
    return [
        *_paragraphs(guide.playing()),
        _trick(
            [("9", "hearts"), ("K", "hearts"), ("A", "clubs"), ("4", "hearts")],
            1,
            "Spades are trump, and hearts were led. The ace is of neither suit, so the king wins.",
        ),
        _trick(
            [("A", "diamonds"), ("Q", "diamonds"), ("2", "spades"), ("7", "diamonds")],
            2,
            "Spades are trump. The third player has no diamonds, and the smallest trump beats the ace.",
        ),
    ]


def _scoring() -> list[ft.Control]:
    def table_row(name: ft.Control, cells: Sequence[Words]) -> ft.Control:
        for cell in cells:
            cell.expand, cell.text_align = 2, RIGHT
        name.expand = 5
        return row(name, *cells, gap=0)

    head = table_row(
        line("Bid/took", 12.5, theme.MUTED), [line(f"{b}/{t}", 12.5, theme.MUTED) for b, t in EXAMPLES]
    )
    lines = (
        table_row(
            strong(mode_name(key), 14),
            [
                line(
                    str(formula.points(bid=b, tricks=t, cards=EXAMPLE_CARDS)),
                    14,
                    theme.MADE if b == t else theme.INK,
                )
                for b, t in EXAMPLES
            ],
        )
        for key, formula in MODES.items()
    )
    intro = (
        "Every mode pays for an exact bid. They differ in how much a bold bid earns, and what a miss costs."
    )
    return [
        section("The modes compared", prose(intro), card(column(head, *lines), padding=12)),
        *(
            labelled(mode_name(key), prose("\n".join(formula_lines(formula))))
            for key, formula in MODES.items()
        ),
    ]
