import asyncio

from judgment_scorer.sheets.import_flow import Batch, Source, is_undecided
from judgment_scorer.storage.backup import make_backup
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.sheets.helpers import refusal_of
from tests.sheets.layouts import as_csv, as_xlsx, long, one_row


def batch_of(*sources, **options):
    batch = Batch(**options)
    for source in sources:
        batch.read(source)
    return batch


def test_a_fallback_scores_only_what_the_sheet_leaves_open():
    source = Source("two.xlsx", as_xlsx(long(), one_row()))
    assert any(map(is_undecided, batch_of(source).games))
    for options, modes in [
        ({"fallback": "wizard"}, ["standard", "wizard"]),
        ({"scoring": "pocha"}, ["pocha"] * 2),
    ]:
        batch = batch_of(source, **options)
        assert [game.table.rules.scoring for game in batch.games] == modes
        assert not any(map(is_undecided, batch.games))


def test_games_and_backups_are_saved_once(tmp_path):
    here, there = (Library(FileStore(tmp_path / name)) for name in ("here", "there"))
    sheet = Source("old.csv", as_csv(long()))

    async def move():
        await batch_of(sheet).save(there)
        backup = Source("all.zip", await make_backup(there))
        assert "--scoring" in refusal_of(batch_of, backup, scoring="wizard")
        return await batch_of(sheet, backup).save(here)

    saved = asyncio.run(move())
    assert (saved.new, saved.known) == (1, 1)
