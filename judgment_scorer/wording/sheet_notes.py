"""What a printed or exported sheet says beside its figures."""

from judgment_scorer.game.sheet import Row, Sheet
from judgment_scorer.wording.formats import listed, long_date
from judgment_scorer.wording.house_rules import game_rules_parts, rules_name
from judgment_scorer.wording.language import N_, _, ngettext
from judgment_scorer.wording.short_names import letters, set_apart
from judgment_scorer.wording.terms import BOLT, award_line, run_line, trump_word

_COLUMNS = {
    "round": N_("Round"),
    "cards": N_("Cards"),
    "trump": N_("Trump"),
    "dealer": N_("Dealer"),
    "player": N_("Player"),
    "team": N_("Team"),
    "bid": N_("Bid"),
    "tricks": N_("Tricks"),
    "made": N_("Made bid"),
    "doubled": N_("Doubled"),
    "multiplier": N_("Multiplier"),
    "void": N_("Void tricks"),
    "label": N_("Round label"),
    "runs": N_("Run points"),
    "score": N_("Score"),
    "adjustment": N_("Adjustment"),
    "bonus": N_("Bonus"),
    "total": N_("Total"),
    "switch": N_("Switch Hit"),
    "scoring": N_("Scoring"),
    "date": N_("Date"),
    "title": N_("Title"),
    "data": N_("Game data"),
}


def column_heading(kind: str) -> str:
    return _(_COLUMNS[kind])


def untitled() -> str:
    return _("Judgment")


def round_label(round: int) -> str:
    return _("Round {round}", round=round)


def rules_heading(sheet: Sheet) -> str:
    return _("{name} rules", name=rules_name(sheet.rules))


def shortened(text: str, length: int) -> str:
    """At most so many letters."""
    parts = letters(text)
    return text if len(parts) <= length else "".join(parts[: length - 1]).rstrip() + "…"


def subtitle(sheet: Sheet) -> str:
    date = long_date(sheet.date) if sheet.date else ""
    rules = _("Final totals only") if sheet.totals_only else rules_heading(sheet)
    lowest = _("Lowest total wins") if sheet.rules.lowest_wins else ""
    return " · ".join(filter(None, [set_apart(sheet.group), date, rules, lowest]))


def switch_lines(sheet: Sheet, row: Row) -> list[str]:
    suits = [row.first_trump, *(switch.to for switch in row.switches)]
    return [
        _(
            "{name} changed the trump from {before} to {after}",
            name=sheet.players[switch.by],
            before=trump_word(before, sheet.rules),
            after=trump_word(switch.to, sheet.rules),
        )
        for before, switch in zip(suits, row.switches, strict=False)
    ]


def adjustment_lines(sheet: Sheet, row: Row) -> list[str]:
    return [
        _(
            N_("{name} {points:+,} ({reason})")
            if entry.reason
            else N_("{name} {points:+,} (given or taken)"),
            name=sheet.players[entry.player],
            points=entry.points,
            reason=entry.reason,
        )
        for entry in row.entries
    ]


def extras_lines(sheet: Sheet, row: Row) -> list[str]:
    """Its label, multiplier, doubled bids, void tricks and runs."""
    doubled = listed(sheet.players[player] for player in row.doubled)
    lines = [
        row.label,
        _("Points count ×{multiplier}", multiplier=row.multiplier) if row.multiplier > 1 else "",
        _("Double points: {names}", names=doubled) if doubled else "",
        *void_lines(row),
        *(run_line(sheet, award) for award in row.run_awards if row.status == "scored"),
    ]
    return list(filter(None, lines))


def round_notes(sheet: Sheet, row: Row) -> list[str]:
    """Whatever happened in a round besides bids and tricks. A switch in a round never played is left out."""
    never_played = sheet.finished and row.status != "scored"
    return [
        *(f"{BOLT} {line}" for line in switch_lines(sheet, row) if not never_played),
        *(extras_lines(sheet, row) if not never_played else ()),
        *(f"★ {award_line(sheet, award)}" for award in row.awards),
        *adjustment_lines(sheet, row),
    ]


def notes_beyond_the_cells(sheet: Sheet, row: Row) -> list[str]:
    """Those of a round's notes that its printed row does not show. That has room for one switch."""
    never_played = sheet.finished and row.status != "scored"
    switches = switch_lines(sheet, row) if len(row.switches) > 1 and not never_played else []
    adjustments = zip(row.entries, adjustment_lines(sheet, row), strict=True)
    return [
        *(f"{BOLT} {line}" for line in switches),
        # A team's adjustment stands in the team's column, which does not say whose it was.
        *(line for entry, line in adjustments if entry.reason or sheet.teams),
    ]


def void_lines(row: Row) -> list[str]:
    return [ngettext("Nobody won {count} trick", "Nobody won {count} tricks", row.void)] if row.void else []


def printed_rules(sheet: Sheet) -> list[tuple[str, str]]:
    """The rules that were played. Milestones are not mentioned where there were none."""
    parts = game_rules_parts(sheet)
    return [line for part, line in parts.items() if sheet.rules.milestones or part != "milestones"]


_WORKBOOK_HEADINGS = {
    "Most bids right in a row": "Longest run",
    "Rounds": "Schedule",
    "Bids in a row": "Runs",
    "Who plays first": "First lead",
}


def in_a_workbook(heading: str) -> str:
    """Programs read our English workbooks, so a heading stays there after the screens have reworded it."""
    return _WORKBOOK_HEADINGS.get(heading, heading)
