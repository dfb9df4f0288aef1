"""House rules as a few parts. Each is a summary that opens when tapped.

Opening one leaves the others as they are, or the heading that was tapped could jump out of view.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import flet as ft

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import HouseRules
from judgment_scorer.ui.kit import theme
from judgment_scorer.ui.kit.buttons import style, tappable
from judgment_scorer.ui.kit.fields import field
from judgment_scorer.ui.kit.layout import column, row
from judgment_scorer.ui.kit.text import note, strong
from judgment_scorer.ui.rules.bonuses_form import bonuses_form
from judgment_scorer.ui.rules.formula_form import formula_form
from judgment_scorer.ui.rules.rules_draft import RulesDraft
from judgment_scorer.ui.rules.rules_form import (
    bidding_form,
    deck_form,
    lowest_wins_form,
    made_or_missed_form,
    team_scoring_form,
    trump_form,
    void_tricks_form,
)
from judgment_scorer.ui.rules.schedule_form import hands_of, schedule_form
from judgment_scorer.wording import explain
from judgment_scorer.wording import house_rules as words
from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.language import _, ngettext
from judgment_scorer.wording.terms import cards_count


@dataclass(frozen=True, slots=True)
class Part:
    title: str
    summary: Callable[[], Sequence[str]]
    """Its lines, of which the empty are dropped. A refusal is shown in their place."""
    form: Callable[[], Sequence[ft.Control | None]]


def rules_editor(draft: RulesDraft, *parts: Part) -> ft.Control:
    return column(*(_part(draft, part) for part in parts), gap=6)


def _part(draft: RulesDraft, part: Part) -> ft.Control:
    opened = part.title in draft.open_parts
    try:
        lines, ink = [line for line in part.summary() if line], theme.MUTED
    except Refusal as refusal:
        lines, ink = [explain(refusal)], theme.MISSED
    arrow = ft.Icons.EXPAND_LESS_ROUNDED if opened else ft.Icons.EXPAND_MORE_ROUNDED
    face = row(
        column(strong(part.title, 16), *(note(line, 13.5, ink) for line in lines), gap=2, expand=True),
        ft.Icon(arrow, color=theme.INK),
    )
    said = ft.Semantics(content=face, label=part.title, hint_text=". ".join(lines), exclude_semantics=True)
    edge, width = (theme.ACTION, 2) if opened else (theme.LINE, 1)
    head = tappable(
        said,
        partial(draft.set, open_parts=draft.open_parts ^ {part.title}),
        look=style(theme.CARD, edge, across=14, down=11, radius=16, edge_width=width),
        data=part.title,
    )
    form = ft.Container(column(*part.form(), gap=14), padding=ft.Padding(0, 6, 0, 18)) if opened else None
    return column(head, form, gap=6, data=("part", part.title))


def _further(rules: HouseRules, *keys: str) -> list[str]:
    return [line for key, (_heading, line) in words.further_parts(rules).items() if key in keys]


def scoring_part(draft: RulesDraft, *, teams: bool, with_results: bool = True) -> Part:
    def summary() -> list[str]:
        rules = draft.choices.but(scoring=draft.scoring())
        return [
            "; ".join(words.formula_lines(rules.formula)),
            *_further(rules, "results", "lowest_wins", "void_tricks"),
            words.teams_line(rules) if teams else "",
        ]

    return Part(
        _("Scoring"),
        summary,
        lambda: [
            formula_form(draft),
            made_or_missed_form(draft, teams=teams) if with_results else None,
            team_scoring_form(draft) if teams else None,
            void_tricks_form(draft),
            lowest_wins_form(draft),
        ],
    )


def rounds_part(draft: RulesDraft, players: int) -> Part:
    def summary() -> list[str]:
        hands, plan, deck = hands_of(draft, players), draft.plan(), draft.deck_for(players)
        numbers = range(1, len(hands) + 1)
        plain = [str(n) for n in numbers if n in plan.no_trump]
        no_trump = ngettext(
            "No trump in round {rounds}",
            "No trump in rounds {rounds}",
            len(plain),
            rounds=listed(plain or [""]),
        )
        return [
            words.schedule_line(hands),
            _("A deck of {cards} cards", cards=deck) if deck != HouseRules().deck_size else "",
            no_trump if plain else "",
            words.multiplied_line([2 if n in plan.doubled else 1 for n in numbers]),
        ]

    return Part(
        _("Rounds"),
        summary,
        lambda: [
            schedule_form(draft, players),
            field(_("Rounds that count double"), draft.doubled, lambda typed: draft.set(doubled=typed)),
            deck_form(draft),
        ],
    )


def deck_part(draft: RulesDraft) -> Part:
    """In place of the rounds, for a game under way."""
    return Part(_("Deck"), lambda: [cards_count(draft.deck.value())], lambda: [deck_form(draft)])


def bidding_part(draft: RulesDraft) -> Part:
    def summary() -> list[str]:
        rules = draft.choices
        unhooked = rules.bidding == "in_turn" and rules.hook_from is None
        return [
            _("In turn") if unhooked else words.bidding_line(rules),
            *_further(rules, "doubling", "leads"),
        ]

    return Part(_("Bidding"), summary, lambda: [bidding_form(draft)])


def trump_part(draft: RulesDraft, *, with_names: bool = True) -> Part:
    def summary() -> list[str]:
        rules = HouseRules(trump=draft.choices.trump, suit_names=draft.choices.suit_names)
        return [
            words.trump_line(rules),
            _("Switch Hit is allowed") if draft.choices.switch_hit else "",
            words.suit_names_line(rules) if rules.suit_names != "usual" else "",
        ]

    return Part(_("Trump"), summary, lambda: [trump_form(draft, with_names=with_names)])


def bonuses_part(draft: RulesDraft) -> Part:
    def summary() -> list[str]:
        rules = HouseRules(milestones=draft.chosen_milestones())
        lines = [words.milestones_line(rules, alone=True)] if rules.milestones else []
        return [*lines, *(words.run_bonus_line(each.run()) for each in draft.runs)] or [_("None")]

    return Part(_("Bonuses"), summary, lambda: [bonuses_form(draft)])
