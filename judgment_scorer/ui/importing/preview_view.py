"""Drawing a preview. Each question is asked only where the files leave it open."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Literal

import flet as ft

from judgment_scorer.game.formula import MODES, formula_of
from judgment_scorer.game.tally import sheet_of
from judgment_scorer.sheets.decoding import ENCODINGS
from judgment_scorer.sheets.import_flow import Source, is_inferred
from judgment_scorer.sheets.imported import Imported
from judgment_scorer.storage.library import Added
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.ui.importing.headings_panel import HeadingsPanel
from judgment_scorer.ui.importing.preview import Choices, Preview
from judgment_scorer.ui.importing.remarks_panel import RemarksPanel, first_few
from judgment_scorer.ui.importing.scoring_panel import (
    Scoring,
    ScoringPanel,
    without_milestones,
)
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import button, chip, choices
from judgment_scorer.ui.kit.layout import card, caution, column, flow, labelled, problem
from judgment_scorer.ui.kit.text import note, strong, text
from judgment_scorer.wording.differences import changes, differences
from judgment_scorer.wording.formats import long_date
from judgment_scorer.wording.house_rules import mode_name
from judgment_scorer.wording.importing import forecast, name_kept
from judgment_scorer.wording.language import N_, _, ngettext
from judgment_scorer.wording.terms import headline, progress, standings_lines

_Arrival = tuple[Imported | None, Added]
"""A game in the preview. One from a backup has no ``Imported``."""

_MOST_CARDS = 5
_MERGING = N_("{name} is a backup. Its games, players and house rules are added to yours.")


class PreviewView:
    def __init__(self, shell: Shell, preview: Preview, choose: Callable[[Choices], object]) -> None:
        self._shell, self._preview, self._choose = shell, preview, choose
        self._batch, self._choices = preview.batch, preview.choices

    def controls(self, grouping: ft.Control) -> list[ft.Control | None]:
        preview, few = self._preview, partial(first_few, self._shell)
        mistakes, warnings = preview.mistakes, preview.warnings
        names = [name_kept(*names) for names in preview.would.named_otherwise]
        all_slips = ngettext("See the {count:,} mistake", "See all {count:,} mistakes", len(mistakes))
        all_notes = ngettext("See {count:,} note", "See all {count:,} notes", len(warnings))
        return [
            self._which_winner(),
            ft.Semantics(content=strong("\n".join(forecast(preview.would.counts)), 16), live_region=True),
            *(text(_(_MERGING, name=backup.label)) for backup in self._batch.backups),
            few(_("Names"), _("See all the names"), names),
            self._which_scoring(),
            self._which_dates(),
            self._undated(),
            grouping,
            few(_("Notes"), all_notes, warnings, partial(text, size=14)),
            *(self._which_headings(*sheet) for sheet in self._batch.sheets),
            few(_("Mistakes in the sheet"), all_slips, mistakes, problem),
            *self._cards(),
            *(self._other_encoding(*sheet) for sheet in self._batch.sheets),
            few(_("Scoring"), _("See how each game was scored"), preview.scoring_notes),
            self._other_scoring(),
        ]

    def _cards(self) -> list[ft.Control | None]:
        shell, would = self._shell, self._preview.would
        games: list[_Arrival] = [*zip(self._batch.games, would.added, strict=True)]
        games += [
            (None, game) for done in would.restored for game in done.games if game.updated or game.differs
        ]
        games.sort(key=lambda each: not (each[1].is_new or each[1].updated))
        draw = partial(_card, shell)
        more = button(
            ngettext("See {count:,} game", "See all {count:,} games", len(games)),
            lambda: shell.show_over(RemarksPanel(shell, _("Games"), games, draw, size=15)),
        )
        return [*map(draw, games[:_MOST_CARDS]), more if games[_MOST_CARDS:] else None]

    def _undated(self) -> ft.Control | None:
        games = zip(self._batch.games, self._preview.would.added, strict=True)
        count = sum(added.is_new and game.table.date is None for game, added in games)
        words = ngettext(
            "{count:,} game has no date. It will count in no year’s league table until you add one.",
            "{count:,} games have no date. They will count in no year’s league table until you add dates.",
            count,
        )
        return caution(words) if count else None

    def _which_winner(self) -> ft.Control | None:
        if not (sentences := self._preview.other_winners):
            return None
        now = self._choices

        def keep(as_written: bool) -> object:
            scored = Scoring(as_written=as_written)
            return self._choose(replace(now, scored=scored, by_the_rules=not as_written))

        ways = [(True, _("Keep the sheet’s totals")), (False, _("Use the corrected totals"))]
        chosen = True if now.scored.as_written else False if now.by_the_rules else None
        said = first_few(self._shell, _("Notes"), _("See all the differences"), sentences, caution)
        return column(said, labelled(_("Choose which totals to save"), choices(ways, chosen, keep)))

    def _which_headings(self, source: Source, games: list[Imported]) -> ft.Control | None:
        if not (rows := next(filter(None, (game.first_rows for game in games)), ())):
            return None
        panel = partial(HeadingsPanel, self._shell, source, rows, lambda new: self._swap({source: new}))
        return button(_("Say what the headings mean"), lambda: self._shell.show_over(panel()))

    def _which_scoring(self) -> ft.Control | None:
        chosen, saved = self._choices.unscored, self._batch.saved_rules
        if not self._preview.needs_scoring and not chosen.formula:
            return None

        def use(scoring: Scoring) -> object:
            return self._choose(replace(self._choices, unscored=scoring))

        def write() -> None:
            start = formula_of(chosen.formula or "standard")
            self._shell.show_over(ScoringPanel(self._shell, chosen, start, use))

        ready = {Scoring.of(rules): rules.name for rules in saved} | {Scoring(k): mode_name(k) for k in MODES}
        return labelled(
            _("The sheet does not show how it was scored. Which scoring did you use?"),
            flow(
                *(chip(name, partial(use, way), chosen=way == chosen) for way, name in ready.items()),
                chip(_("Our own scoring"), write, chosen=bool(chosen.formula) and chosen not in ready),
            ),
            without_milestones(chosen, saved),
        )

    def _other_scoring(self) -> ft.Control | None:
        first = [game for source, _games in self._batch.sheets for game in self._batch.first_readings[source]]
        scored = [each for each in zip(first, self._preview.would.added, strict=True) if is_inferred(each[0])]
        chosen = self._choices.scored
        if chosen == Scoring() and not any(added.is_new or added.updated for _game, added in scored):
            return None

        def ask() -> None:
            panel = ScoringPanel(
                self._shell,
                chosen,
                chosen.formula or scored[0][0].table.rules.scoring,
                lambda scoring: self._choose(replace(self._choices, scored=scoring)),
                self._batch.saved_rules,
            )
            self._shell.show_over(panel)

        return button(_("Change the scoring"), ask)

    def _which_dates(self) -> ft.Control | None:
        sheets = self._batch.sheets
        unsure = [source for source, games in sheets if source.dates or any(g.date_is_open for g in games)]
        if not unsure:
            return None

        def use(order: Literal["dmy", "mdy"]) -> object:
            return self._swap({source: replace(source, dates=order) for source in unsure})

        orders: list[tuple[Literal["dmy", "mdy"], str]] = [("dmy", _("Day first")), ("mdy", _("Month first"))]
        return labelled(_("How are the sheet’s dates written?"), choices(orders, unsure[0].dates, use))

    def _other_encoding(self, source: Source, games: list[Imported]) -> ft.Control | None:
        """One button, until it is tapped."""
        if source.is_pasted or not (now := source.encoding or games[0].encoding):
            return None

        def use(encoding: str) -> object:
            return self._swap({source: replace(source, encoding=encoding)})

        if source.encoding is None:
            ask = _("Names look wrong in {file}?", file=source.label)
            return button(ask if self._choices.sources[1:] else _("Names look wrong?"), partial(use, now))
        return labelled(
            _("For {file}, try each of these until the names look right.", file=source.label),
            choices([(key, _(label)) for key, label in ENCODINGS.items()], now, use),
        )

    def _swap(self, changed: dict[Source, Source]) -> object:
        return self._choose(self._choices.with_sources(changed))


def _status(added: Added) -> str:
    if added.differs:
        return _("This game was also changed on this device")
    if added.is_new:
        return _("These players have another game on this date") if added.same_day else ""
    if added.updated:
        return _("Updates a saved game")
    return _("You already have a newer version") if added.is_older else _("Already saved, and not changed")


def arrival_details(added: Added) -> list[str]:
    if added.before and added.after and (added.differs or added.updated):
        return (differences if added.differs else changes)(added.before, added.after)
    return []


def _card(shell: Shell, arrival: _Arrival) -> ft.Control:
    """The game as it would be saved."""
    game, added = arrival
    sheet = added.after or (sheet_of(game.table) if game else None)
    assert sheet, "a game of a backup is shown only where it changes a saved one"
    is_as_written = game and game.scoring_source == "written" and (added.is_new or added.updated)
    scoring = _("The sheet’s own points") if is_as_written else mode_name(sheet.rules.scoring)
    facts = [
        long_date(sheet.date) if sheet.date else "",
        progress(played=sheet.played, rounds=len(sheet.rows), finished=sheet.finished),
        "" if sheet.totals_only else scoring,
    ]
    status = _status(added)
    words = column(
        strong(status, 13.5, theme.GOLD_INK) if status else None,
        strong(sheet.title or headline(sheet), 16),
        note(" · ".join(filter(None, facts))),
        note("\n".join(standings_lines(sheet)), 14.5, theme.INK),
        first_few(shell, status, _("See all the differences"), arrival_details(added), caution, count=3),
        gap=3,
    )
    return card(words, padding=12)
