"""A file to be made, as plain data that can be handed to another Python."""

from dataclasses import dataclass

from judgment_scorer.game.league import League
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.sheets.exports import Exported, Format, export, file_name
from judgment_scorer.sheets.exports.card import card_of
from judgment_scorer.sheets.exports.card_picture import card_drawing
from judgment_scorer.sheets.exports.drawing import Drawing
from judgment_scorer.sheets.exports.league import export_league, league_file_name
from judgment_scorer.sheets.exports.league_picture import league_drawing
from judgment_scorer.sheets.exports.sheet_picture import sheet_drawing


@dataclass(frozen=True, slots=True)
class GameOrder:
    game: Game
    format: Format
    blank: bool = False
    card: bool = False

    def fulfil(self) -> Exported:
        return export(Replay.of_stored(self.game), self.format, blank=self.blank, card=self.card)

    def drawing(self) -> tuple[Drawing, str]:
        """The picture's shapes and its file name, for where there is no typst to draw it."""
        sheet = Replay.of_stored(self.game).sheet
        drawing = card_drawing(card_of(sheet)) if self.card else sheet_drawing(sheet)
        return drawing, file_name(sheet, "png", card=self.card)


@dataclass(frozen=True, slots=True)
class LeagueOrder:
    league: League
    format: Format
    night: bool = False

    def fulfil(self) -> Exported:
        return export_league(self.league, self.format, night=self.night)

    def drawing(self) -> tuple[Drawing, str]:
        name = league_file_name(self.league, "png", night=self.night)
        return league_drawing(self.league, night=self.night), name


Order = GameOrder | LeagueOrder
