"""What an import did: ids on standard output, and all that is said of them on standard error."""

from judgment_scorer.cli.terminal import flush, say, warn
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.import_flow import Batch, Saved
from judgment_scorer.wording.hosts import NOTICES
from judgment_scorer.wording.importing import at, name_kept, outcome
from judgment_scorer.wording.sheets import note


def say_imported(batch: Batch, saved: Saved) -> None:
    for sentence in _sentences(batch, saved):
        warn(sentence)
    try:
        for done in saved.restored:
            for id in (*done.added, *done.updated, *done.kept):
                say(id)
        for added in saved.added:
            say(added.id)
        flush()
    except Refusal as refusal:
        raise Refusal("no_output_but_saved", **refusal.details) from None


def _sentences(batch: Batch, saved: Saved) -> list[str]:
    said = []
    for backup, done in zip(batch.backups, saved.restored, strict=True):
        counts = note("restored", added=len(done.added), updated=len(done.updated), kept=len(done.kept))
        copies = [NOTICES["second_copy"].format(id=id) for id in done.differing]
        names = [name_kept(*names) for names in done.named_otherwise]
        said += [at(backup.label, "", sentence) for sentence in (counts, *copies, *names)]
    games = [(source, game) for source, games in batch.sheets for game in games]
    for (source, game), added in zip(games, saved.added, strict=True):
        sentences = [game.scoring_note] if added.is_new and game.scoring_source != "file" else []
        if added.differs or added.updated:
            sentences.append(NOTICES["second_copy" if added.differs else "game_updated"].format(id=added.id))
        elif not added.is_new:
            sentences.append(note("already_saved", id=added.id))
        said += [at(source.label, game.place, sentence) for sentence in sentences]
    said += [*batch.remarks(lambda game: game.warnings), *batch.slips()]
    if batch.games or batch.backups[1:]:
        said.append(" ".join(outcome(saved.counts)))
    return said
