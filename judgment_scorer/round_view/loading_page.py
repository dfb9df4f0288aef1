"""The round as the phone app's loading page shows it: all worded, so that the page needs no rule."""

import json

from judgment_scorer.game.rules import RED_SUITS
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.round_view.parts import PlayerView
from judgment_scorer.round_view.state import RoundState
from judgment_scorer.round_view.view import view
from judgment_scorer.wording.formats import number
from judgment_scorer.wording.language import _
from judgment_scorer.wording.terms import trump_sign


def round_as_json(sheet: Sheet, state: RoundState) -> str | None:
    """None once the game is finished. A sheet holds no secret bid, so neither does this."""
    if (round := view(sheet, state)) is None:
        return None
    header, columns = round.header, [name for name in round.columns if name in ("bid", "won")]
    headings = dict(zip(round.columns, round.headings, strict=False))

    def figure(who: PlayerView, column: str) -> str:
        if column == "bid" and who.bid is None:
            return "✓" if who.bid_state == "secret" else ""
        return str(who.bid if column == "bid" else who.won)

    return json.dumps(
        {
            "progress": round.said.progress,
            "cards": " · ".join(filter(None, [header.cards, header.marks])),
            "trump_caption": _("Trump"),
            "trump": header.trump_name,
            # The selector keeps a phone from drawing the suit as an emoji.
            "sign": trump_sign(header.trump) + "\ufe0e" if header.trump else "?",
            "is_red": header.trump in RED_SUITS,
            "headings": [*(headings[column] for column in columns), round.headings[-1]],
            "players": [
                {
                    "name": who.name,
                    "initials": who.initials,
                    "colour": who.colour,
                    "is_asked": who.in_focus,
                    "figures": [*(figure(who, column) for column in columns), number(who.total)],
                }
                for who in round.players
            ],
            "waiting": _("The app is starting. You can tap in a moment."),
        }
    )
