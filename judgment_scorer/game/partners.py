"""Where partners sit."""

from judgment_scorer.game.table import Table


def side_by_side(table: Table) -> list[tuple[int, int]]:
    """Each two partners who sit next to each other."""
    neighbours = zip(table.seats, (*table.seats[1:], table.seats[0]), strict=True)
    return [pair for pair in neighbours if any(set(pair) <= set(team) for team in table.teams)]
