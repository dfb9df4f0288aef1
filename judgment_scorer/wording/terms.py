"""The game's own words, shared by the screens, the command line and the exports."""

from collections.abc import Iterable

from judgment_scorer.game.rules import HouseRules, Trump
from judgment_scorer.game.runs import RunAward
from judgment_scorer.game.sheet import Award, Row, Sheet
from judgment_scorer.game.summary import Highlight
from judgment_scorer.wording.formats import listed, number, signed
from judgment_scorer.wording.language import N_, _, ngettext, pgettext

TRUMP_SIGNS: dict[Trump, str] = {"spades": "♠", "hearts": "♥", "diamonds": "♦", "clubs": "♣", "none": "NT"}
BOLT = "⚡"
"""Marks the points for a run."""

_TRUMPS: dict[Trump | None, tuple[str, str]] = {
    "spades": (N_("Spades"), N_("spades")),
    "hearts": (N_("Hearts"), N_("hearts")),
    "diamonds": (N_("Diamonds"), N_("diamonds")),
    "clubs": (N_("Clubs"), N_("clubs")),
    "none": (N_("No trump"), N_("no trump")),
    None: (N_("Not chosen"), N_("not chosen")),
}
_GUJARATI: dict[Trump | None, str] = {
    "spades": N_("Kali"),
    "diamonds": N_("Charkat"),
    "clubs": N_("Falli"),
    "hearts": N_("Lal"),
}


def trump_name(trump: Trump | None, rules: HouseRules | None = None) -> str:
    """As a label. Given house rules, as that table calls it."""
    return _own_name(trump, rules) or _(_TRUMPS[trump][0])


def trump_word(trump: Trump | None, rules: HouseRules | None = None) -> str:
    """As it stands inside a sentence."""
    return _own_name(trump, rules) or _(_TRUMPS[trump][1])


def _own_name(trump: Trump | None, rules: HouseRules | None) -> str | None:
    return _(_GUJARATI[trump]) if rules and rules.suit_names == "gujarati" and trump in _GUJARATI else None


def trump_sign(trump: Trump) -> str:
    return pgettext("short for no trump", "NT") if trump == "none" else TRUMP_SIGNS[trump]


def cards_count(count: int) -> str:
    return ngettext("{count:,} card", "{count:,} cards", count)


def deck_limit_line(players: int, cards: int) -> str:
    return ngettext(
        "With {players}, nobody can hold more than {count} card.",
        "With {players}, nobody can hold more than {count} cards.",
        cards,
        players=players_count(players),
    )


def players_count(count: int) -> str:
    return ngettext("{count} player", "{count} players", count)


def points_count(count: int) -> str:
    return ngettext("{count:,} point", "{count:,} points", count)


def gain(points: int) -> str:
    return signed(points) if points else "0"


def points_won(points: int) -> str:
    return ngettext("{points} point", "{points} points", points, points=gain(points))


def rounds_count(count: int) -> str:
    return ngettext("{count:,} round", "{count:,} rounds", count)


def side_name(sheet: Sheet, side: Iterable[int]) -> str:
    return " & ".join(sheet.players[player] for player in side)


def progress(*, played: int, rounds: int, finished: bool) -> str:
    if not finished:
        return _("Round {round} of {rounds}", round=played + 1, rounds=rounds)
    if played == rounds:
        return rounds_count(played) if rounds else _("Final totals only")
    return _("Finished after {played} of {rounds} rounds", played=played, rounds=rounds)


def headline(sheet: Sheet) -> str:
    """Who won, or how far the game has got."""
    if not sheet.finished:
        return progress(played=sheet.played, rounds=len(sheet.rows), finished=False)
    if sheet.solo:
        return _("{name} scores {total:,}", name=sheet.players[0], total=sheet.totals[0])
    names = listed(side_name(sheet, side) for side in sheet.sides if side[0] in sheet.winners)
    if sheet.tied:
        return _("{names} share the win", names=names)
    if sheet.won_on_tie_break and sheet.teams:
        return _("{team} win on the tie-break", team=names)
    if sheet.won_on_tie_break:
        return _("{name} wins on the tie-break", name=names)
    return _("{team} win", team=names) if sheet.teams else _("{name} wins", name=names)


def standings_lines(sheet: Sheet) -> list[str]:
    return [
        f"{sheet.places[side[0]]}. {side_name(sheet, side)} {number(sheet.totals[side[0]])}"
        for side in sheet.standings
    ]


def award_line(sheet: Sheet, award: Award) -> str:
    name = side_name(sheet, award.players)
    return _("{name} reached {at:,} first: {bonus:+,}", name=name, at=award.at, bonus=award.bonus)


def run_line(sheet: Sheet, award: RunAward) -> str:
    run, name = award.run, side_name(sheet, award.players)
    words = (
        N_("{name} got {count} bids right in a row: {points:+,}")
        if run.of == "made"
        else N_("{name} missed {count} bids in a row: {points:+,}")
    )
    return _(words, name=name, count=run.length, points=run.points)


def round_marks(row: Row) -> str:
    """A round's multiplier and label, to stand beside its cards: "×2 Forehead"."""
    return " ".join(filter(None, [f"×{row.multiplier}" if row.multiplier > 1 else "", row.label]))


def highlight_parts(sheet: Sheet, highlight: Highlight) -> tuple[str, str, str]:
    """A highlight's heading, who holds it, and its figure."""
    value = highlight.value
    made = _("{made} of {bids}", made=value, bids=sheet.played)
    if any(row.bids[player] is None for row in sheet.scored for player in highlight.players):
        made = ngettext("{count} bid", "{count} bids", value)  # They were not in every round.
    heading, figure = {
        "most_made": (_("Most bids made"), made),
        "longest_run": (_("Most bids right in a row"), _("{count} in a row", count=value)),
        "best_round": (_("Best round"), ngettext("{count:,} point", "{count:,} points", value)),
        "most_switches": (_("Most Switch Hits"), number(value)),
    }[highlight.kind]
    return heading, listed(sheet.players[player] for player in highlight.players), figure


def hook_warnings(sheet: Sheet) -> list[str]:
    return [
        ngettext(
            "In round {round}, the dealer {name} made the forbidden bid: the bids add up to the "
            "{count} card.",
            "In round {round}, the dealer {name} made the forbidden bid: the bids add up to the "
            "{count} cards.",
            row.cards,
            round=row.number,
            name=sheet.players[row.dealer],
        )
        for row in sheet.scored
        if row.hook_broken
    ]
