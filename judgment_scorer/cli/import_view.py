"""What an import did: ids on standard output, and all that is said of them on standard error."""

from collections.abc import Mapping

from judgment_scorer.cli.terminal import flush, say, warn
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.import_flow import Batch, Saved
from judgment_scorer.storage.library import Added
from judgment_scorer.wording.differences import changes, differences
from judgment_scorer.wording.hosts import NOTICES
from judgment_scorer.wording.importing import at, name_kept, outcome, regrouped, same_players_that_day
from judgment_scorer.wording.sheets import note

_MOST_LINES = 12


def say_imported(batch: Batch, saved: Saved, counting: Mapping[str, str]) -> None:
    """``counting`` maps each copy of a game to the copy that the records count."""
    for sentence in _sentences(batch, saved, counting):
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


def _sentences(batch: Batch, saved: Saved, counting: Mapping[str, str]) -> list[str]:
    said = batch.remarks(lambda game: filter(None, [game.other_winner]))
    if said:
        said.append(NOTICES["as_written"])
    for backup, done in zip(batch.backups, saved.restored, strict=True):
        counts = note("restored", added=len(done.added), updated=len(done.updated), kept=len(done.kept))
        games = [line for game in done.games if game.updated or game.differs for line in _of(game, counting)]
        names = [name_kept(*names) for names in done.named_otherwise]
        said += [at(backup.label, "", sentence) for sentence in (counts, *games, *names)]
    read = [(source, game) for source, games in batch.sheets for game in games]
    for (source, game), added in zip(read, saved.added, strict=True):
        sentences = [game.scoring_note] if added.is_new and game.scoring_source != "file" else []
        said += [at(source.label, game.place, sentence) for sentence in (*sentences, *_of(added, counting))]
    said += [*batch.remarks(lambda game: game.warnings), *batch.mistakes()]
    if batch.games or batch.backups[1:]:
        said.append(" ".join(outcome(saved.counts)))
    if saved.regrouped:
        said.append(regrouped(saved.regrouped, batch.group))
    return said


def _of(game: Added, counting: Mapping[str, str]) -> list[str]:
    counts = [NOTICES["copy_counts"].format(id=counting[game.id])] if game.id in counting else []
    if not (game.before and game.after):
        return [same_players_that_day(game.same_day)] if game.same_day else []
    if game.differs:
        return [
            NOTICES["second_copy"].format(id=game.id),
            *_few(differences(game.before, game.after)),
            *counts,
        ]
    if game.updated:
        return [NOTICES["game_updated"].format(id=game.id), *_few(changes(game.before, game.after)), *counts]
    return [
        NOTICES["older_copy"].format(id=game.id) if game.is_older else note("already_saved", id=game.id),
        *counts,
    ]


def _few(lines: list[str]) -> list[str]:
    return [*lines[:_MOST_LINES], *([f"And {len(lines) - _MOST_LINES} more."] if lines[_MOST_LINES:] else [])]
