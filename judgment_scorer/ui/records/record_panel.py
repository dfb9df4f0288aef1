"""One player's record, and renaming or merging them."""

from collections.abc import Callable, Sequence
from functools import partial

import flet as ft

from judgment_scorer.game.statistics import Meetings, Record
from judgment_scorer.game.table import Player
from judgment_scorer.storage.roster import Roster
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, choices
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.layout import card, centered, column, grid, labelled, pad, row
from judgment_scorer.ui.kit.pictures import share_bars
from judgment_scorer.ui.kit.text import CENTER, figure, line, note, short, strong, text

_MOST_RIVALS = 12


def share(part: int, whole: int) -> str:
    return f"{part / whole:.0%}" if whole else "–"


def _split_bar(parts: Sequence[tuple[int, str]]) -> ft.Control:
    pieces = [
        ft.Container(height=12, bgcolor=color, expand=count, border_radius=4)
        for count, color in parts
        if count
    ]
    return row(*pieces, gap=2)


class RecordPanel(Panel):
    def __init__(
        self, shell: Shell, record: Record, everyone: Sequence[Record], changed: Callable[[], None]
    ) -> None:
        super().__init__(shell)
        self._record, self._everyone, self._changed = record, everyone, changed
        self.title = self.name = record.name
        self.editing = False
        self.same_as: Record | None = None

    def body(self) -> list[ft.Control | None]:
        return self._editor() if self.editing else self._figures()

    def actions(self) -> list[ft.Control | None]:
        if not self.editing:
            return [button("Rename or merge", partial(self.set, editing=True))]
        if (other := self.same_as) is None:
            return []
        merge = partial(self._change, lambda roster, id: roster.merged(id, into=other.person))
        return [button(f"Merge into {short(other.name)}", merge, "main")]

    def _figures(self) -> list[ft.Control | None]:
        record = self._record
        average = record.average_place
        tiles = {
            "Games": f"{record.games:,}",
            "Wins": f"{record.wins:,}",
            "Average place": "–" if average is None else f"{average:.1f}",
            "Bids made": share(record.made, record.bids),
            "As dealer": share(record.dealer_made, record.dealer_bids),
            "Longest run": str(record.longest_run),
            "Bids": f"{record.bids:,}",
            "Milestones": f"{record.milestones:,}",
            "Switch Hits": f"{record.switch_hits:,}",
        }
        cells: list[ft.Control] = [
            ft.Semantics(
                content=card(
                    centered(figure(value, 23), note(label, 12, text_align=CENTER)), padding=pad(4, 8)
                ),
                label=f"{label}: {value}",
                exclude_semantics=True,
                container=True,
            )
            for label, value in tiles.items()
        ]
        if not record.bids:
            return [grid(cells, 3, gap=6)]
        by_hand = [
            (str(cards), record.made_by_cards[cards] / bids)
            for cards, bids in sorted(record.bids_by_cards.items())
        ]
        said = ", ".join(f"{made:.0%} with {cards}" for cards, made in by_hand)
        leaning = column(
            _split_bar(
                [(record.overbids, theme.MISSED), (record.made, theme.MADE), (record.underbids, theme.GOLD)]
            ),
            row(
                note(f"Too high {share(record.overbids, record.bids)}", 13, theme.MISSED, expand=True),
                note(
                    f"Made {share(record.made, record.bids)}", 13, theme.MADE, expand=True, text_align=CENTER
                ),
                note(
                    f"Too low {share(record.underbids, record.bids)}",
                    13,
                    theme.GOLD_INK,
                    expand=True,
                    text_align=ft.TextAlign.RIGHT,
                ),
                gap=2,
            ),
        )
        names = {other.person: other.name for other in self._everyone}
        rivals = sorted(record.head_to_head.items(), key=lambda item: -item[1].games)[:_MOST_RIVALS]
        return [
            grid(cells, 3, gap=6),
            labelled(
                "Bids made, by cards in the hand",
                card(share_bars(by_hand, description=f"Bids made: {said}"), padding=10),
            ),
            labelled("How the bids went", card(leaning, padding=12)),
            labelled(
                "Head to head: ahead, level, behind",
                card(column(*(_rival(names[id], met) for id, met in rivals), gap=12), padding=12),
            )
            if rivals
            else None,
        ]

    def _editor(self) -> list[ft.Control | None]:
        rename = partial(self._change, lambda roster, id: roster.renamed(id, self.name))
        others = sorted(
            (other for other in self._everyone if other is not self._record), key=lambda r: r.name.casefold()
        )
        merging = choices(
            [(other, other.name) for other in others],
            self.same_as,
            lambda other: self.set(same_as=other),
            name="Same as {}".format,
        )
        return [
            row(
                field("Name", self.name, partial(setattr, self, "name"), submit=rename, expand=True),
                button("Rename", rename),
            ),
            note("Their record follows the new name. Old sheets keep the name that was written that day."),
            labelled("The same person as", merging) if others else None,
            text(f"Both names’ games will count for {self.same_as.name}. This cannot be undone.", 14.5)
            if self.same_as
            else None,
        ]

    async def _change(self, edit: Callable[[Roster, str], Roster]) -> None:
        # Someone known only from a game, as after a lost roster, is enrolled first.
        known = [Player(name=r.name, person=r.person) for r in (self._record, self.same_as) if r]
        await self.shell.host.library.roster.change(
            lambda roster: edit(roster.enrolled(known), self._record.person)
        )
        self.shell.dialog.close()
        self._changed()


def _rival(name: str, met: Meetings) -> ft.Control:
    counts = line(
        f"{met.ahead} – {met.level} – {met.behind}",
        14,
        semantics_label=f"ahead {met.ahead}, level {met.level}, behind {met.behind}",
    )
    bar = _split_bar([(met.ahead, theme.MADE), (met.level, theme.EDGE), (met.behind, theme.MISSED)])
    return column(row(strong(name, 14.5, expand=True), counts), bar, gap=4)
