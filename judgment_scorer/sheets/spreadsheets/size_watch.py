"""Stopping at once where one game is plainly past a limit, however long the file goes on."""

from judgment_scorer.game.limits import MAX_PLAYERS, MAX_ROUNDS, check_range
from judgment_scorer.game.schedule import check_round_count
from judgment_scorer.sheets.spreadsheets.lines import Line
from judgment_scorer.sheets.spreadsheets.places import located


class SizeWatch:
    """Counts the lines of one section, given in order."""

    def __init__(self) -> None:
        self._game: object = None
        self._round: str | None = None
        self._rounds: dict[str, set[str]] = {}

    def check(self, line: Line) -> None:
        game = line.at("game"), line.at("date"), line.at("title")
        wide = "player" not in line.cells
        round = line.cells.get("round", str(line.row) if wide else "")
        if game != self._game:
            self._game, self._rounds = game, {}
        if round != self._round or round not in self._rounds:
            self._round, self._rounds[round] = round, set()
        players = self._rounds[round]
        players.add(line.key)
        if len(self._rounds) > MAX_ROUNDS or (round and not wide and len(players) > MAX_PLAYERS):
            with located(row=line.row):
                check_round_count(len(self._rounds))
                check_range("player_count", len(players), 1, MAX_PLAYERS)
