"""One player's record."""

from collections.abc import Callable, Sequence

import flet as ft

from judgment_scorer.game.statistics import HeadToHead, Record
from judgment_scorer.ui.frame.screen import Panel
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button
from judgment_scorer.ui.kit.layout import card, centered, column, dot, grid, labelled, pad, row
from judgment_scorer.ui.kit.pictures import share_bars
from judgment_scorer.ui.kit.text import CENTER, figure, fitted, note, strong, text
from judgment_scorer.ui.kit.text_scale import zoom
from judgment_scorer.ui.records.rename_panel import RenamePanel
from judgment_scorer.wording.formats import decimal, number, percent
from judgment_scorer.wording.language import _
from judgment_scorer.wording.terms import cards_count

_MOST_RIVALS = 12


def share(part: int, whole: int) -> str:
    return percent(part / whole) if whole else "–"


def _split_bar(parts: Sequence[tuple[int, str]]) -> ft.Control:
    pieces = [
        ft.Container(height=12, bgcolor=color, expand=count, border_radius=4)
        for count, color in parts
        if count
    ]
    return row(*pieces, gap=2)


class RecordPanel(Panel):
    def __init__(
        self,
        shell: Shell,
        record: Record,
        everyone: Sequence[Record],
        changed: Callable[[], None],
        *,
        idle: bool,
    ) -> None:
        super().__init__(shell)
        self._record, self._everyone, self._changed = record, everyone, changed
        self.title, self._idle = record.name, idle

    def body(self) -> list[ft.Control | None]:
        if self._idle:
            return [text(_("{name} is in no saved game.", name=self._record.name))]
        if not self._record.bids:
            return [self._figures(), self._rivals()]
        return [self._figures(), self._by_hand(), self._leaning(), self._rivals()]

    def actions(self) -> list[ft.Control | None]:
        remove = button(_("Remove"), self._ask_to_remove, "danger") if self._idle else None
        return [remove, button(_("Rename or merge"), self._rename)]

    async def _rename(self) -> None:
        merged = (await self.shell.host.library.roster.get()).merged_into(self._record.person)
        self.shell.show_over(RenamePanel(self.shell, self._record, self._everyone, merged, self._changed))

    def _ask_to_remove(self) -> None:
        question = _("Remove {name}?", name=self._record.name)
        self.shell.ask(
            question, _("The name will no longer be offered for a new game."), _("Remove"), self._remove
        )

    async def _remove(self) -> None:
        await self.shell.host.library.roster.change(lambda roster: roster.without(self._record.person))
        self.shell.dialog.close()
        self._changed()

    def _figures(self) -> ft.Control:
        record = self._record
        average = record.average_place
        tiles = [
            (_("Games"), number(record.games)),
            (_("Wins"), number(record.wins)),
            (_("Average place"), "–" if average is None else decimal(average)),
            (_("Average score"), decimal(record.score_total / record.games) if record.games else "–"),
            (_("Bids made"), share(record.made, record.bids)),
            (_("Bids made as dealer"), share(record.dealer_made, record.dealer_bids)),
            (_("Most bids right in a row"), number(record.longest_run)),
            (_("Milestone bonuses"), number(record.milestones)),
            (_("Switch Hits"), number(record.switch_hits)),
        ]
        width = self.shell.dialog.width
        columns = 3 if width > 240 * zoom() else 2
        room = width / columns - 16
        cells: list[ft.Control] = [
            ft.Semantics(
                content=card(
                    centered(
                        fitted(value, 23, room, font=theme.BOLD),
                        fitted(label, 12.5, room, theme.MUTED, lines=3, text_align=CENTER),
                    ),
                    padding=pad(4, 8),
                ),
                label=_("{what}: {value}", what=label, value=value),
                exclude_semantics=True,
                container=True,
            )
            for label, value in tiles
        ]
        return grid(cells, columns, gap=6)

    def _by_hand(self) -> ft.Control:
        record = self._record
        made = {
            cards: record.made_by_cards[cards] / bids for cards, bids in sorted(record.bids_by_cards.items())
        }
        said = ", ".join(
            _("{share} with {cards}", share=percent(part), cards=cards_count(cards))
            for cards, part in made.items()
        )
        bars = share_bars(
            [(str(cards), part) for cards, part in made.items()],
            description=said,
            width=self.shell.dialog.width - 22,
        )
        return labelled(_("Bids made, by the number of cards in the round"), card(bars, padding=10))

    def _leaning(self) -> ft.Control:
        record = self._record
        ways = [
            (_("Bid too high"), record.overbids, theme.MISSED),
            (_("Bid just right"), record.made, theme.MADE),
            (_("Bid too low"), record.underbids, theme.EDGE),
        ]
        if uncounted := record.bids - sum(count for _words, count, _colour in ways):
            ways.append((_("Missed, with tricks not counted"), uncounted, theme.GOLD))
        key = (
            row(dot(colour), text(words, 14, expand=True), figure(share(count, record.bids), 14))
            for words, count, colour in ways
        )
        bar = _split_bar([(count, colour) for _words, count, colour in ways])
        return labelled(_("How the bids went"), card(column(bar, *key), padding=12))

    def _rivals(self) -> ft.Control | None:
        names = {other.person: other.name for other in self._everyone}
        rivals = sorted(self._record.head_to_head.items(), key=lambda item: -item[1].games)[:_MOST_RIVALS]
        lines = column(*(_rival(names[id], met) for id, met in rivals), gap=12)
        return labelled(_("Games against each of the others"), card(lines, padding=12)) if rivals else None


def _rival(name: str, met: HeadToHead) -> ft.Control:
    counts = _(
        "Finished ahead in {ahead:,}, tied in {level:,}, behind in {behind:,}",
        ahead=met.ahead,
        level=met.level,
        behind=met.behind,
    )
    bar = _split_bar([(met.ahead, theme.MADE), (met.level, theme.EDGE), (met.behind, theme.MISSED)])
    return column(strong(name, 14.5), note(counts, 13), bar, gap=4)
