"""Who deals first, and who plays with whom."""

from functools import partial

import flet as ft

from judgment_scorer.game.setup import team_sizes
from judgment_scorer.ui.kit.buttons import chip, choices
from judgment_scorer.ui.kit.layout import column, dot, flow, labelled, row
from judgment_scorer.ui.kit.text import note, text
from judgment_scorer.ui.rules.rules_form import team_scoring_form
from judgment_scorer.ui.setup.game_draft import AT_RANDOM, GameDraft
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.language import _
from judgment_scorer.wording.short_names import short_names


def seating_form(draft: GameDraft) -> ft.Control | None:
    match len(draft.taken):
        case 0:
            return None
        case 1:
            return note(_("With one name, the app keeps only that player’s own score."), 14)
    rules = draft.rule_set.rules
    pick = (lambda way: draft.set(team_scoring=way)) if rules.results == "tricks" else None
    partners = team_scoring_form(rules.team_scoring, pick) if draft.teams else None
    return column(_dealers(draft), _teams(draft), partners, gap=16)


def _dealers(draft: GameDraft) -> ft.Control:
    random = _("Pick at random")
    seats = [*zip(draft.taken, short_names(draft.names, 12), draft.names, strict=True)]
    offers = (
        chip(
            label,
            partial(draft.set, dealer=seat),
            chosen=seat is draft.first_dealer,
            name=_("First dealer: {name}", name=name),
        )
        for seat, label, name in [*seats, (AT_RANDOM, random, random)]
    )
    return labelled(_("Who deals first?"), flow(*offers))


def _teams(draft: GameDraft) -> ft.Control | None:
    if not (sizes := team_sizes(len(draft.taken))):
        return None
    ways = [(size, _("Pairs") if size == 2 else _("Teams of {size}", size=size)) for size in sizes]
    picker = choices(
        [(1, _("No partners")), *ways],
        draft.team_size if draft.teams else 1,
        lambda size: draft.set(team_size=size),
    )
    teams = [
        row(
            dot(draft.colour_of(draft.taken[team[0]]), 12),
            text(_("{names} play together", names=listed(draft.names[p] for p in team)), 14.5, expand=True),
        )
        for team in draft.teams
    ]
    hint = note(_("Partners never sit side by side. To change partners, drag a name to another seat."))
    return labelled(_("Alone or with partners?"), picker, *teams, hint if teams else None)
