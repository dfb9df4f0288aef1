"""The text of the guide. A paragraph is a heading and its words."""

from judgment_scorer.game.rules import HouseRules
from judgment_scorer.game.sheet import Sheet
from judgment_scorer.wording.language import _
from judgment_scorer.wording.rule_summaries import forbidden_bid_summary

Paragraph = tuple[str, str]


def has_usual_cards(rules: HouseRules) -> bool:
    return rules.deck_size % 52 == 0 and rules.scoring != "skull_king" and rules.name != "Wizard"


def has_trumps(rules: HouseRules) -> bool:
    return rules.trump != ("none",)


def playing(rules: HouseRules) -> tuple[Paragraph, ...]:
    aim = _(
        "Say how many tricks you will win, then win exactly that many. One too many is as wrong "
        "as one too few. The highest total after the last round wins."
    )
    if rules.lowest_wins:
        aim = _(
            "Say how many tricks you will win. Your score depends on whether you win exactly that many. "
            "The lowest total after the last round wins."
        )
    lead = {
        "after_dealer": _("The player after the dealer plays the first card, and everyone adds one."),
        "dealer": _("The dealer plays the first card, and everyone adds one."),
        "highest_bid": _(
            "The highest bidder plays the first card, and everyone adds one. On a tie, the first of them "
            "to bid starts."
        ),
    }[rules.leads]
    deal = _("In each round everyone gets the same number of cards. Then the next player deals.")
    if has_trumps(rules):
        deal += " " + _("One suit is trump, unless it is a no-trump round.")
    return (_("The aim"), aim), (_("The deal"), deal), (_("A trick"), f"{lead} {_which_card_wins(rules)}")


def _which_card_wins(rules: HouseRules) -> str:
    if has_usual_cards(rules):
        return _(
            "Follow the suit of the first card if you can. If you can’t, play any card. Aces are high, then "
            "K, Q, J, 10 down to 2. Whoever wins a trick starts the next."
        )
    if rules.scoring == "skull_king":
        return _(
            "Skull King’s own cards decide who wins the trick. When you enter a round’s results, tap "
            "“Add bonus points” for any bonus that a player has earned."
        )
    if rules.name == "Wizard" or (rules.scoring, rules.deck_size) == ("wizard", 60):
        return _(
            "Follow the colour of the first card if you can, but a Wizard or a Jester may always be played. "
            "The first Wizard wins the trick. With no Wizard, the highest trump wins, or else the highest "
            "card of the first colour. A Jester loses to every other card."
        )
    if rules.name == "Pocha" or (rules.scoring, rules.deck_size) == ("pocha", 40):
        return _(
            "Pocha uses Spanish cards. The app shows coins as ♦, cups as ♥, swords as ♠ and clubs as ♣. "
            "The ace is highest, then the 3, king, knight, jack, and 7 down to 2. Follow suit, and beat the "
            "best card if you can. If you can’t follow suit, you must play a trump that can win, "
            "if you have one."
        )
    return _("This game does not use the usual 52 cards, so go by its own rules for which card wins.")


def bidding(rules: HouseRules) -> tuple[Paragraph, ...]:
    order = _("The player after the dealer bids first, and the dealer bids last.")
    if rules.bidding == "together":
        order = _("Everyone bids at the same time, and any bid is allowed.")
    elif rules.hook_from is None:
        order += " " + _("The dealer may bid any number, like everyone else.")
    bid = _("Look at your cards, and say how many tricks you will win: any number from 0 up to all of them.")
    paragraphs = [(_("Bidding"), f"{bid} {order}")]
    if has_forbidden_bid(rules):
        why = _("So at least one player has to miss. The app blocks that bid for you.")
        paragraphs.append((_("The dealer’s forbidden bid"), f"{forbidden_bid_summary(rules)}. {why}"))
    return tuple(paragraphs)


def has_forbidden_bid(rules: HouseRules) -> bool:
    return rules.bidding == "in_turn" and rules.hook_from is not None


def keeping_score(rules: HouseRules) -> tuple[Paragraph, ...]:
    hand = _(
        "If you like, tap whoever wins each trick, and everyone can see who still needs how many. "
        "Or put the phone down, and tap “Enter results” when all the cards are played."
    )
    results = _(
        "Each player’s tricks start at their bid, or at the tricks that you counted. Use + and − "
        "for anyone whose number is wrong. When the tricks add up, tap “Score round”."
    )
    if rules.results == "made_or_missed":
        hand = _("Put the phone down until all the cards are played. The app counts no tricks in this game.")
        results = _("The app asks who missed. Tap each player who did, and then tap “Score round”.")
    return (
        (_("First, the bids"), _("The app asks for each player’s bid in turn. Tap the number.")),
        (_("Then play the cards"), hand),
        (_("Last, the results"), results),
        (
            _("Table view"),
            _(
                "Lay a tablet in the middle, and choose “Table view” in the game’s menu. Each player’s "
                "score then faces their seat, with the trump in the centre. You can score the whole game "
                "there."
            ),
        ),
        (
            _("If you make a mistake"),
            _(
                "“Undo” takes back the last tap. For an earlier round, choose “Fix a score” in the game’s "
                "menu. Every tap is saved at once, so you can close the app and carry on later."
            ),
        ),
    )


def house_rules(sheet: Sheet | None) -> tuple[Paragraph, ...]:
    """The optional rules. Given a game, only those that it plays."""
    rules = sheet.rules if sheet else HouseRules()
    paragraphs = (
        (
            rules.switch_hit and has_trumps(rules),
            _("Switch Hit"),
            _(
                "A player can change the round’s trump. Tap the trump, then the player, then the new suit. "
                "The app counts who does it most, but it costs no points. A no-trump round cannot be "
                "changed, and nobody can change to no trump."
            ),
        ),
        (
            bool(rules.milestones),
            _("Milestones"),
            _(
                "A milestone is a total, such as 100. The first player to reach it gets a bonus, and keeps "
                "it even if their total falls. If several get there in one round, it goes to the highest "
                "total, then to whoever scored more in that round, then to the first after the dealer."
            ),
        ),
        (
            bool(sheet and sheet.teams),
            _("Partners"),
            _(
                "Partners share one total. Either each partner is scored alone and their points are "
                "added, or their bids and tricks are added and scored as one."
            ),
        ),
        (
            rules.bidding == "together",
            _("Bidding together"),
            _(
                "Everyone bids at once. Pass the phone round, and each bid is hidden as it goes in. Or show "
                "your bids with your fingers, and enter them openly."
            ),
        ),
        (
            rules.results == "made_or_missed",
            _("Don’t count tricks"),
            _("Where every miss scores the same, you need not count tricks. Just tap who missed."),
        ),
        (
            bool(rules.runs),
            _("Bids made, or missed, in a row"),
            _(
                "Several bids made in a row can earn a bonus, and several missed in a row can cost points. "
                "The count then starts again. A round that you sit out does not break it."
            ),
        ),
        (
            rules.doubling or bool(sheet and any(row.multiplier > 1 for row in sheet.rows)),
            _("Double points"),
            _("Points for a bid are doubled whether they are good or bad. Bonuses are never doubled."),
        ),
        (
            rules.void_tricks,
            _("Tricks that nobody wins"),
            _(
                "Some decks have a card that cancels a trick. When you enter the results, also enter how "
                "many tricks nobody won."
            ),
        ),
        (
            rules.tie_break == "most_made",
            _("Tie-break"),
            _("On equal totals, whoever made more bids is ahead. If that is equal too, they tie."),
        ),
        (
            bool(sheet and sheet.solo),
            _("Keeping only your own score"),
            _(
                "If someone else keeps score, start a game with only your name to keep track of your own "
                "bids and tricks."
            ),
        ),
    )
    return tuple((title, words) for is_played, title, words in paragraphs if is_played or sheet is None)


def strategy() -> tuple[Paragraph, ...]:
    """Tips, for a game with the usual cards and with trumps."""
    return (
        (
            _("Count your sure tricks"),
            _("High trumps are sure tricks. So, mostly, are aces in suits where you hold few cards."),
        ),
        (
            _("When unsure, bid low"),
            _(
                "Losing a trick is easier to arrange than winning one. You can play low, or throw a "
                "high card away when you can’t follow suit."
            ),
        ),
        (
            _("Keep trumps for when they matter"),
            _("Keep a trump for the trick that you still need. Once you need no more, get rid of it early."),
        ),
        (
            _("Count cards"),
            _(
                "Keep track of the trumps and the aces at least. When someone fails to follow a suit, "
                "remember it: they can trump that suit from now on."
            ),
        ),
        (
            _("With few cards, bid more boldly"),
            _("Most of the deck is not dealt, so a middling card often wins, above all if you play first."),
        ),
    )
