"""What has been read, under the choices made so far, and what saving it would do."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import Self

from judgment_scorer.sheets.import_flow import Batch, Saved, Source, is_undecided
from judgment_scorer.storage.library import Library
from judgment_scorer.ui.importing.scoring_panel import Scoring
from judgment_scorer.ui.importing.slow_work import SlowWork
from judgment_scorer.wording.language import _


@dataclass(frozen=True, slots=True)
class Choices:
    sources: Sequence[Source]
    """Each with its own encoding and order of dates."""
    unscored: Scoring = field(default_factory=Scoring)
    """For sheets that do not show how they were scored."""
    scored: Scoring = field(default_factory=Scoring)
    """For sheets with points of their own."""


@dataclass(frozen=True, slots=True)
class Preview:
    choices: Choices
    batch: Batch
    would: Saved
    slips: list[str]
    warnings: list[str]
    scoring_notes: list[str]

    @property
    def ready(self) -> bool:
        """No game that would be added still waits to be told its scoring."""
        games = zip(self.batch.games, self.would.added, strict=True)
        return not any(is_undecided(game) and added.is_new for game, added in games)

    @classmethod
    async def of(cls, choices: Choices, library: Library, work: SlowWork, earlier: Batch | None) -> Self:
        progress = work.stage(_("Reading"))
        saved_rules = tuple(saved.rules for saved in (await library.settings.get()).rule_sets)
        batch = replace(
            earlier.afresh() if earlier else Batch(saved_rules=saved_rules),
            fallback=choices.unscored.formula,
            instead=choices.scored.formula,
            as_written=choices.scored.as_written,
        )
        for source in choices.sources:
            await batch.read_slowly(source, progress)
            await asyncio.sleep(0)
        would = await batch.preview(library, work.stage(_("Comparing with your games")))
        notes = batch.remarks(lambda game: [game.scoring_note] if game.has_points else [])
        return cls(choices, batch, would, batch.slips(), batch.remarks(lambda game: game.warnings), notes)
