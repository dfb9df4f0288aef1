"""What an import did, or would do."""

from dataclasses import dataclass

from judgment_scorer.storage.backup import Restored
from judgment_scorer.storage.library import Added
from judgment_scorer.wording.importing import Counts


@dataclass(frozen=True, slots=True)
class Saved:
    added: list[Added]
    """One for each of the batch's games."""
    restored: list[Restored]
    """One for each of its backups."""
    regrouped: int = 0
    """How many games that were already saved moved to the import's group."""

    @property
    def games(self) -> list[Added]:
        return [*(game for done in self.restored for game in done.games), *self.added]

    @property
    def new(self) -> int:
        from_backups = sum(len(each.added) + len(each.updated) for each in self.restored)
        return sum(game.is_new for game in self.added) + from_backups

    @property
    def known(self) -> int:
        return sum(not game.is_new for game in self.added) + sum(len(each.kept) for each in self.restored)

    @property
    def counts(self) -> Counts:
        """Each game once, however many of the files hold it."""
        arrivals = self.games
        every = {game.id for game in arrivals}
        new = {game.id for game in arrivals if game.is_new}
        second = {game.id for game in arrivals if game.differs}
        updated = {game.id for game in arrivals if game.updated} - new
        return Counts(
            new=len(new - second),
            updated=len(updated),
            known=len(every - new - updated),
            second_copies=len(second),
            repeats=len(arrivals) - len(every),
        )

    @property
    def named_otherwise(self) -> list[tuple[str, str]]:
        """A person's name in a backup, and the name that they keep here."""
        return list(dict.fromkeys(names for done in self.restored for names in done.named_otherwise))
