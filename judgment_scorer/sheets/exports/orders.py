"""A file to be made, as plain data that can be handed to another Python."""

from dataclasses import dataclass

from judgment_scorer.game.league import League
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.sheets.exports import Exported, Format, export


@dataclass(frozen=True, slots=True)
class GameOrder:
    game: Game
    format: Format
    blank: bool = False
    card: bool = False

    def fulfil(self) -> Exported:
        return export(Replay.of(self.game), self.format, blank=self.blank, card=self.card)


@dataclass(frozen=True, slots=True)
class LeagueOrder:
    league: League
    format: Format
    night: bool = False

    def fulfil(self) -> Exported:
        from judgment_scorer.sheets.exports.league import export_league

        return export_league(self.league, self.format, night=self.night)


Order = GameOrder | LeagueOrder
