"""The text of the guide. A paragraph is a heading and its words."""

from judgment_scorer.game.bidding import forbidden_bid
from judgment_scorer.game.rules import DEFAULT_MILESTONES, HouseRules
from judgment_scorer.wording.house_rules import milestones_line
from judgment_scorer.wording.language import _

Paragraph = tuple[str, str]


def playing(rules: HouseRules | None = None) -> tuple[Paragraph, ...]:
    """As a table with these rules plays, or as most do."""
    rules = rules or HouseRules()
    aim = _(
        "Say how many tricks you will take, then take exactly that many. One too many is as wrong "
        "as one too few. The highest total after the last round wins."
    )
    if rules.lowest_wins:
        aim = _(
            "Say how many tricks you will take. Your score depends on whether you take exactly that many. "
            "The lowest total after the last round wins."
        )
    lead = {
        "after_dealer": _("The player after the dealer leads the first card, and everyone adds one."),
        "dealer": _("The dealer leads the first card, and everyone adds one."),
        "highest_bid": _(
            "The highest bidder leads the first card, and everyone adds one. On a tie, the first of them "
            "to bid leads."
        ),
    }[rules.leads]
    trick = _(
        "Follow the suit that was led if you can. If you cannot, play anything, a trump or not. The highest "
        "trump takes the trick, or with no trump in it, the highest card of the suit led. Aces are high, "
        "then K, Q, J, 10 down to 2. Whoever takes a trick leads the next."
    )
    return (
        (_("The aim"), aim),
        (
            _("The deal"),
            _(
                "Everyone gets the same number of cards, and that number changes from round to round. One "
                "suit is trump, unless it is a no-trump round. The deal moves on one seat each time."
            ),
        ),
        (_("A trick"), f"{lead} {trick}"),
    )


def _hook_example(*others: int, cards: int = 5) -> str:
    players = tuple(range(len(others) + 1))
    barred = forbidden_bid(HouseRules(), cards=cards, bids=others, dealer=players[-1], playing=players)
    values = {"cards": cards, "bids": ", ".join(map(str, others)), "barred": barred}
    if barred is None:
        return _("With {cards} cards, after bids of {bids}, the dealer may bid anything.", **values)
    return _("With {cards} cards, after bids of {bids}, the dealer may not bid {barred}.", **values)


def bidding() -> tuple[Paragraph, ...]:
    return (
        (
            _("Bidding"),
            _(
                "Look at your cards and bid any number from 0 up to all of them. The player after the "
                "dealer starts, and the dealer goes last."
            ),
        ),
        (
            _("The hook"),
            _(
                "The dealer may not make the bids add up to the number of tricks, so somebody has to miss. "
                "This rule is called the hook, and the app crosses that bid out. Some tables drop it for "
                "small hands, or altogether."
            ),
        ),
        (
            _("For example"),
            "\n".join([_hook_example(2, 1, 1), _hook_example(2, 2, 1), _hook_example(3, 1, 2)]),
        ),
        (
            _("Over and under"),
            _(
                "When the bids come to more than the cards, tricks are scarce and people fight for them. "
                "When they come to fewer, someone will be left holding a trick that they did not want."
            ),
        ),
    )


def keeping_score(rules: HouseRules | None = None) -> tuple[Paragraph, ...]:
    hand = _(
        "If you like, tap whoever wins each trick, and everyone can see who still needs how many. "
        "Or put the phone down, and tap “Enter results” when the hand is over."
    )
    results = _(
        "Each player’s tricks start at their bid, or at the tricks that you counted. Use + and − "
        "for anyone whose number is wrong. When the tricks add up, tap “Score round”."
    )
    if rules and rules.results == "made_or_missed":
        hand = _("Put the phone down until the hand is over. The app counts no tricks in this game.")
        results = _("The app asks who missed. Tap each player who did, and then tap “Score round”.")
    return (
        (
            _("First, the bids"),
            _(
                "The top of the screen says who deals, how many cards, and what is trump. Tap each "
                "player’s bid as they say it. The app asks for them in the right order."
            ),
        ),
        (_("Then play the hand"), hand),
        (_("Last, the results"), results),
        (
            _("Table view"),
            _(
                "Lay a tablet in the middle, and choose “Table view” in the game’s menu. Each player gets a "
                "tile that faces their seat, with trump in the centre. The whole game can be scored there."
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


def extras() -> tuple[Paragraph, ...]:
    return (
        (
            _("Milestones"),
            _(
                "A milestone is a total, such as 100. "
                "The first player to reach it gets a bonus, and keeps it even if their total "
                "falls. If several get there in one round, it goes to the highest total, then to whoever "
                "scored more in that round, then to the first of them after the dealer. The usual list: "
                "{milestones}.",
                milestones=milestones_line(HouseRules(milestones=DEFAULT_MILESTONES)),
            ),
        ),
        (
            _("Switch Hit"),
            _(
                "Where the table allows it, a player can change the round’s trump. Tap the trump, then the "
                "player, then the new suit. The round shows their name with ⚡, and the app counts who does "
                "it most. It changes no score. A no-trump round cannot be switched, and nobody can switch "
                "to no trump."
            ),
        ),
        (
            _("Partnerships"),
            _(
                "Four or six can play as pairs, sitting opposite. Either each partner is scored alone and "
                "the team gets the sum, or the team’s bids and tricks are added and scored once, so that "
                "partners can cover for each other."
            ),
        ),
        (
            _("Bidding together"),
            _(
                "Everyone bids at once, so nobody has the last word and there is no hook. Pass the device "
                "round and each bid is hidden as it goes in, or show fingers on three and enter them "
                "openly."
            ),
        ),
        (
            _("Your own score"),
            _("Start a game with one name to keep only your own bids and tricks at somebody else’s table."),
        ),
    )


def further_rules() -> tuple[Paragraph, ...]:
    return (
        (
            _("Made or missed only"),
            _(
                "Where every miss scores the same, you need not count tricks: just tap who missed. Such a "
                "game cannot change to a scoring that needs the tricks, and partners cannot add their bids."
            ),
        ),
        (
            _("Runs"),
            _(
                "A run is so many bids made in a row, or missed in a row, and it earns a bonus or a fine. "
                "The count then starts again. A round that you sit out is passed over, and small hands "
                "can be too."
            ),
        ),
        (
            _("Doubles"),
            _(
                "A round can count double, or more. Some tables also let a player double their own bid, as "
                "for bidding blind. Points are multiplied whether good or bad, but bonuses are not."
            ),
        ),
        (
            _("Tricks that nobody wins"),
            _("Some decks have a card that cancels a trick. Enter how many went to nobody with the results."),
        ),
        (
            _("Who leads, and who wins"),
            _(
                "The dealer or the highest bidder can lead the first trick, in place of the player after the "
                "dealer. A table that scores its misses can have the lowest total win, without milestones."
            ),
        ),
    )


def strategy() -> tuple[Paragraph, ...]:
    return (
        (
            _("Count the sure winners"),
            _(
                "High trumps, and aces in suits where you hold few cards, are tricks. Count those first. A "
                "king with nothing beside it is only a hope."
            ),
        ),
        (
            _("When unsure, bid low"),
            _(
                "Losing a trick is easier to arrange than winning one. You can play low, or throw a "
                "dangerous card away on a suit that you do not hold."
            ),
        ),
        (
            _("Watch the dealer"),
            _(
                "The hook can force the dealer to a bid that they do not believe in. Their number may say "
                "little about their hand, and they may be desperate to take a trick or to shed one."
            ),
        ),
        (
            _("Keep trumps for when they matter"),
            _(
                "A trump wins when you choose. Hold one back for the trick that you still need, and get rid "
                "of it early once you need no more."
            ),
        ),
        (
            _("Count cards"),
            _(
                "Keep track of the trumps and the aces at least. When someone fails to follow a suit, "
                "remember it: they can trump that suit from now on."
            ),
        ),
        (
            _("Mind the hand size and your seat"),
            _(
                "In small hands most of the deck is not dealt, so a middling card often wins, above all for "
                "whoever leads. In large hands long suits and short suits count for more. Late bidders "
                "have heard the others, and should use it."
            ),
        ),
        (
            _("Read the table"),
            _(
                "Know who still needs tricks and who has had enough. Once your own bid is lost, you can "
                "still hand the leader a trick that they cannot afford."
            ),
        ),
    )
