"""A sheet for the terminal, and as JSON."""

from collections.abc import Sequence

from judgment_scorer.cli.terminal import say, say_table
from judgment_scorer.game.formula import Formula
from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.wording.formats import ordinal, signed
from judgment_scorer.wording.sheet_notes import round_notes, shortened, subtitle
from judgment_scorer.wording.terms import BOLT, TRUMP_SIGNS, headline, standings_lines


def sheet_json(sheet: Sheet, warnings: Sequence[str]) -> dict[str, object]:
    names, scoring = sheet.players, sheet.rules.scoring
    return {
        "players": names,
        "totals": sheet.totals,
        "places": sheet.places,
        "winners": [names[player] for player in sheet.winners],
        "finished": sheet.finished,
        "warnings": warnings,
        "scoring": scoring.model_dump(exclude_defaults=True) if isinstance(scoring, Formula) else scoring,
        "teams": [[names[player] for player in team] for team in sheet.teams],
        "switch_counts": sheet.switch_counts,
        "rounds": [
            {
                "cards": row.cards,
                "dealer": names[row.dealer],
                "trump": row.trump,
                "switches": [{"by": names[switch.by], "to": switch.to} for switch in row.switches],
                "bids": row.bids,
                "tricks": row.tricks,
                "made": row.made,
                "scores": row.scores,
                "adjustments": row.adjustments,
                "bonuses": row.bonuses,
                "run_points": row.run_points,
                "totals": row.totals,
                "void": row.void,
                "multiplier": row.multiplier,
                "doubled": [names[player] for player in row.doubled],
                "label": row.label,
            }
            for row in sheet.scored
        ],
    }


def say_sheet(sheet: Sheet) -> None:
    if sheet.title:
        say(sheet.title)
    say(subtitle(sheet))
    say()
    if not sheet.totals_only:
        _say_rounds(sheet)
    say(headline(sheet))
    for line in standings_lines(sheet):
        say(f"  {line}")


def _say_rounds(sheet: Sheet) -> None:
    names = [shortened(name, 14) for name in sheet.players]
    rounds = [
        [
            str(row.number),
            str(row.cards),
            (TRUMP_SIGNS[row.trump] if row.trump else "") + BOLT * bool(row.switches),
            sheet.dealer_name(row),
            *(_cell(row, player) for player in range(len(names))),
        ]
        for row in sheet.rows
    ]
    foot = [
        ["Total", "", "", "", *map(str, sheet.totals)],
        ["Place", "", "", "", *map(ordinal, sheet.places)],
    ]
    say_table(["Round", "Cards", "Trump", "Dealer", *names], rounds, foot, left=(2, 3))
    counts = "bid/tricks" if any(row.keeps_counts for row in sheet.rows) else "the bid"
    say(f"Each cell is {counts}, ✓ made or ✗ missed, and the round's points.")
    say()
    for row in sheet.rows:
        for line in round_notes(sheet, row):
            say(f"Round {row.number}: {line}")


def _cell(row: Row, player: int) -> str:
    bid = row.bids[player]
    if row.status != "scored":
        return "" if bid is None else f"bid {bid}"
    taken = f"/{row.tricks[player]}" if row.keeps_counts else ""
    result = "out" if bid is None else f"{bid}{taken} {'✓' if row.made[player] else '✗'}"
    return f"{result} {signed(row.gain(player)):>4}"
