"""What the picture for a chat says."""

from judgment_scorer.game.sheet import Sheet
from judgment_scorer.game.story import lead_of
from judgment_scorer.game.summary import highlights
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.sheet_notes import shortened, subtitle
from judgment_scorer.wording.short_names import set_apart
from judgment_scorer.wording.story import briefly, margin_line
from judgment_scorer.wording.terms import headline, highlight_parts, progress, side_name

_MOST_NAMED = 4
_LEAST_RUN = 3
_TITLE = 48


def card_facts(sheet: Sheet) -> str:
    rounds = progress(played=sheet.played, rounds=len(sheet.rows), finished=True) if sheet.ended_early else ""
    return " · ".join(filter(None, [set_apart(shortened(sheet.title, _TITLE)), subtitle(sheet), rounds]))


def card_headline(sheet: Sheet) -> str:
    lead = lead_of(sheet)
    if lead is None:
        return headline(sheet)
    count = len(lead.sides)
    if count > 1 or sheet.teams:
        sheet = briefly(sheet)
    if sheet.finished:
        if count > 1 and len(sheet.winners) > _MOST_NAMED:
            return ngettext("{count} player shares the win", "{count} players share the win", count)
        return headline(sheet)
    if count > 1:
        return _("{count} players are tied for first place", count=count)
    name = side_name(sheet, lead.sides[0])
    return _("{team} are ahead", team=name) if sheet.teams else _("{name} is ahead", name=name)


def card_margin(sheet: Sheet) -> str:
    if sheet.finished or not sheet.played:
        return margin_line(sheet)
    lead, rounds = lead_of(sheet), len(sheet.rows)
    so_far = ngettext(
        "after {played} of {count} round", "after {played} of {count} rounds", rounds, played=sheet.played
    )
    if lead is None or not lead.margin:
        return so_far
    return f"{ngettext('by {count:,} point', 'by {count:,} points', lead.margin)} · {so_far}"


def card_highlight(sheet: Sheet) -> str:
    """One of the game's best figures, or nothing."""
    found = {highlight.kind: highlight for highlight in highlights(sheet)}
    if any(
        bid is not None and (bid == tricks) != made
        for row in sheet.scored
        for bid, tricks, made in zip(row.bids, row.tricks, row.made, strict=True)
    ):
        # Partners made or missed together, so counts of a player's own bids would belie the sheet.
        found = {kind: best for kind, best in found.items() if kind not in ("longest_run", "most_made")}
    run = found.pop("longest_run", None)
    if run and run.value >= _LEAST_RUN and len(run.players) == 1:
        name = sheet.players[run.players[0]]
        return ngettext(
            "{name} got {count} bid right in a row",
            "{name} got {count} bids right in a row",
            run.value,
            name=name,
        )
    best = next(iter(found.values()), run)
    if best is None:
        return ""
    heading, _names, figure = highlight_parts(sheet, best)
    if best.kind == "most_made":  # The card does not say how many rounds there were.
        figure = ngettext("{count} bid", "{count} bids", best.value)
    names = listed(briefly(sheet).players[player] for player in best.players)
    return _("{highlight}: {names} ({figure})", highlight=heading, names=names, figure=figure)
