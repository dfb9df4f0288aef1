"""The game's own words, shared by the screens, the command line and the exports."""

import datetime
from collections.abc import Iterable, Sequence

from judgment_scorer.game.rules import Trump
from judgment_scorer.game.sheet import Award, Sheet
from judgment_scorer.game.summary import Highlight

TRUMP_SIGNS: dict[Trump, str] = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣", "none": "NT"}
BOLT = "⚡"


def trump_name(trump: Trump | None) -> str:
    return "Not set" if trump is None else "No trump" if trump == "none" else trump.capitalize()


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}" if count == 1 else f"{count:,} {thing}s"


def signed(points: int) -> str:
    return f"{points:+,}"


def ordinal(place: int) -> str:
    ending = "th" if 11 <= place % 100 <= 13 else {1: "st", 2: "nd", 3: "rd"}.get(place % 10, "th")
    return f"{place}{ending}"


def listed(items: Sequence[str]) -> str:
    return items[0] if len(items) == 1 else f"{', '.join(items[:-1])} and {items[-1]}"


def long_date(date: datetime.date) -> str:
    return f"{date.day} {date:%B} {date.year}"


def side_name(sheet: Sheet, side: Iterable[int]) -> str:
    return " & ".join(sheet.players[player] for player in side)


def over_under(over: int) -> str:
    return "Even" if over == 0 else f"{over} over" if over > 0 else f"{-over} under"


def progress(*, played: int, rounds: int, finished: bool) -> str:
    if not finished:
        return f"Round {played + 1} of {rounds}"
    return counted(played, "round") if played == rounds else f"Finished after {played} of {rounds} rounds"


def headline(sheet: Sheet) -> str:
    """Who won, or how far the game has got."""
    if not sheet.finished:
        return progress(played=sheet.played, rounds=len(sheet.rows), finished=False)
    if sheet.solo:
        return f"{sheet.players[0]} scores {sheet.totals[0]:,}"
    names = [side_name(sheet, side) for side in sheet.sides if side[0] in sheet.winners]
    return f"{listed(names)} {'share the win' if sheet.tied else 'win' if sheet.teams else 'wins'}"


def standings_lines(sheet: Sheet) -> list[str]:
    return [
        f"{sheet.places[side[0]]}. {side_name(sheet, side)} {sheet.totals[side[0]]:,}"
        for side in sheet.standings
    ]


def award_line(sheet: Sheet, award: Award) -> str:
    return f"{side_name(sheet, award.players)} first to {award.at:,}: {signed(award.bonus)}"


def highlight_parts(sheet: Sheet, highlight: Highlight) -> tuple[str, str, str]:
    """A highlight's heading, who holds it, and its figure."""
    heading, figure = {
        "most_made": ("Most bids made", f"{highlight.value} of {sheet.played}"),
        "longest_run": ("Longest run", f"{highlight.value} in a row"),
        "best_round": ("Best round", counted(highlight.value, "point")),
        "most_switches": ("Most Switch Hits", str(highlight.value)),
    }[highlight.kind]
    return heading, listed([sheet.players[player] for player in highlight.players]), figure


def hook_warnings(sheet: Sheet) -> list[str]:
    return [
        f"In round {row.number}, the dealer {sheet.players[row.dealer]} broke the hook: "
        f"the bids add up to the {counted(row.cards, 'card')}."
        for row in sheet.scored
        if row.hook_broken
    ]
