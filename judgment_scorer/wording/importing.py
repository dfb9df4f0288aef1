"""What an import says before and after it saves."""

from typing import NamedTuple

from judgment_scorer.wording.language import _, ngettext


class Counts(NamedTuple):
    new: int = 0
    updated: int = 0
    known: int = 0
    second_copies: int = 0
    repeats: int = 0
    """How many times the files hold one of those games again."""

    @property
    def changed(self) -> int:
        return self.new + self.updated + self.second_copies


def at(file: str, place: str, sentence: str) -> str:
    if file and place:
        return _("{file}, {place}: {sentence}", file=file, place=place, sentence=sentence)
    return _("{place}: {sentence}", place=file or place, sentence=sentence) if file or place else sentence


def forecast(counts: Counts) -> list[str]:
    sentences = (
        ngettext("{count:,} game is new.", "{count:,} games are new.", counts.new),
        ngettext("{count:,} game will be updated.", "{count:,} games will be updated.", counts.updated),
        ngettext("{count:,} game is already here.", "{count:,} games are already here.", counts.known),
        ngettext(
            "{count:,} game was also changed on this device. You will be asked which copy is right.",
            "{count:,} games were also changed on this device. You will be asked which copies are right.",
            counts.second_copies,
        ),
        ngettext(
            "{count:,} game is listed twice, and will be saved once.",
            "{count:,} games are listed twice, and will be saved once.",
            counts.repeats,
        ),
    )
    return [sentence for sentence, count in zip(sentences, counts, strict=True) if count] or [
        _("There are no games in it.")
    ]


def outcome(counts: Counts) -> list[str]:
    sentences = (
        ngettext("{count:,} game saved.", "{count:,} games saved.", counts.new),
        ngettext("{count:,} game updated.", "{count:,} games updated.", counts.updated),
        ngettext("{count:,} game was already here.", "{count:,} games were already here.", counts.known),
        ngettext(
            "{count:,} game was also changed on this device, so both copies are kept.",
            "{count:,} games were also changed on this device, so both copies of each are kept.",
            counts.second_copies,
        ),
        ngettext(
            "{count:,} game was listed twice, and was saved once.",
            "{count:,} games were listed twice, and were saved once.",
            counts.repeats,
        ),
    )
    return [sentence for sentence, count in zip(sentences, counts, strict=True) if count] or [
        _("The backup is restored. It has no games.")
    ]


def regrouped(count: int, group: str) -> str:
    return ngettext(
        "{count:,} saved game was moved to the group {group}.",
        "{count:,} saved games were moved to the group {group}.",
        count,
        group=group,
    )


def same_players_that_day(id: str) -> str:
    return _("A game of the same players on that date is already saved, with other totals ({id}).", id=id)


def name_kept(theirs: str, ours: str) -> str:
    return _("{theirs} in the backup is called {ours} here.", theirs=theirs, ours=ours)
