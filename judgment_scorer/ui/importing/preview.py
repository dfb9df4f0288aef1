"""What has been read, under the choices made so far, and what saving it would do."""

import asyncio
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from judgment_scorer.sheets.import_flow import Batch, Saved, Source, is_undecided
from judgment_scorer.storage.library import Library
from judgment_scorer.ui.importing.scoring_panel import Scoring
from judgment_scorer.ui.importing.slow_work import SlowWork
from judgment_scorer.wording.importing import at
from judgment_scorer.wording.language import _


@dataclass(frozen=True, slots=True)
class Choices:
    sources: Sequence[Source]
    """The files, each with its own encoding and order of dates."""
    unscored: Scoring = field(default_factory=Scoring)
    """The scoring for sheets that do not show how they were scored."""
    scored: Scoring = field(default_factory=Scoring)
    """The scoring for sheets with points of their own."""
    by_the_rules: bool = False
    """The user has seen that a sheet's own totals give another winner, and keeps the rules' totals."""

    def with_sources(self, changed: Mapping[Source, Source]) -> Self:
        return replace(self, sources=[changed.get(source, source) for source in self.sources])


@dataclass(frozen=True, slots=True)
class Preview:
    choices: Choices
    batch: Batch
    would: Saved
    mistakes: list[str]
    warnings: list[str]
    scoring_notes: list[str]

    @property
    def needs_scoring(self) -> bool:
        games = zip(self.batch.games, self.would.added, strict=True)
        return any(is_undecided(game) and added.is_new for game, added in games)

    @property
    def other_winners(self) -> list[str]:
        """As first read, so that the question stays in view once it is answered."""
        first = (game for source, _games in self.batch.sheets for game in self.batch.first_readings[source])
        is_answered = self.choices.scored.as_written
        return [
            at("", game.place, game.other_winner)
            for game, added in zip(first, self.would.added, strict=True)
            if game.other_winner and (is_answered or added.is_new or added.updated)
        ]

    @property
    def ready(self) -> bool:
        is_answered = self.choices.by_the_rules or self.choices.scored != Scoring()
        return not self.needs_scoring and (is_answered or not self.other_winners)

    @classmethod
    async def of(cls, choices: Choices, library: Library, work: SlowWork, earlier: Batch | None) -> Self:
        progress = work.stage(_("Reading"))
        saved_rules = tuple(saved.rules for saved in (await library.settings.get()).rule_sets)
        batch = replace(
            earlier.emptied() if earlier else Batch(saved_rules=saved_rules, regroups=False),
            fallback=choices.unscored.formula,
            instead=choices.scored.formula,
            as_written=choices.scored.as_written,
        )
        for source in choices.sources:
            await batch.read_slowly(source, progress)
            await asyncio.sleep(0)
        would = await batch.preview(library, work.stage(_("Comparing with your games")))
        notes = batch.remarks(lambda game: [game.scoring_note] if game.has_points else [])
        return cls(choices, batch, would, batch.mistakes(), batch.remarks(lambda game: game.warnings), notes)
