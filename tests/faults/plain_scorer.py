"""The rules once more, as plainly as they can be put, sharing no code with ``judgment_scorer.game``."""

from dataclasses import dataclass, field
from functools import partial
from itertools import product

POINTS = {
    "standard": lambda b, t, cards: 10 + b if b == t else t,
    "enhanced": lambda b, t, cards: 10 + 11 * b if b == t else 0,
    "penalty": lambda b, t, cards: (10 * b or 10) if b == t else -10 * abs(b - t),
    "kachuful": lambda b, t, cards: 10 + b if b == t else 0,
    "times_ten": lambda b, t, cards: (10 * b or 10) if b == t else 0,
    "oh_heck": lambda b, t, cards: 5 + b if b == t else -abs(b - t),
    "boerenbridge": lambda b, t, cards: 10 + 2 * b if b == t else -2 * abs(b - t),
    "pocha": lambda b, t, cards: 10 + 5 * b if b == t else -5 * abs(b - t),
    "wizard": lambda b, t, cards: 20 + 10 * b if b == t else -10 * abs(b - t),
    "squares": lambda b, t, cards: 10 + b * b if b == t else -5 * sum(range(abs(b - t) + 1)),
    "skull_king": lambda b, t, cards: (
        (20 * b or 10 * cards) if b == t else -10 * (abs(b - t) if b else cards)
    ),
}
MISSES_ALIKE = ("enhanced", "kachuful", "times_ten")
"""A miss scores the same whatever was taken: 0, in all three."""
USUAL = {
    "results": "tricks",
    "void_tricks": False,
    "doubling": False,
    "lowest_wins": False,
    "runs": [],
    "leads": "after_dealer",
    "tie_break": "shared",
}


class NotAllowed(Exception):
    pass


def need(condition):
    if not condition:
        raise NotAllowed


def after(seat, seats):
    """Round the table from the next seat, ending with this one."""
    at = seats.index(seat) + 1
    return [*seats[at:], *seats[:at]]


def round_points(rules, sides, bids, tricks, cards):
    points, result = partial(POINTS[rules["scoring"]], cards=cards), []
    for side in sides:
        playing = [player for player in side if player in bids]
        if playing and rules["team_scoring"] == "add_bids":
            result.append(points(sum(bids[p] for p in playing), sum(tricks[p] for p in playing)))
        else:
            result.append(sum(points(bids[p], tricks[p]) for p in playing))
    return tuple(result)


def units(rules, side):
    """What is scored as one: each partner, or all of them."""
    return [side] if rules["team_scoring"] == "add_bids" else [[player] for player in side]


def result(deal, unit):
    """Their bid and tricks: both None for a miss with no count. None when they were out."""
    playing = [player for player in unit if player in deal.bids]
    if not playing:
        return None
    bid = sum(deal.bids[p] for p in playing)
    if deal.missed is not None:
        return (None, None) if playing[0] in deal.missed else (bid, bid)
    return bid, sum(deal.tricks[p] for p in playing)


def deal_points(rules, side, deal):
    total = 0
    for unit in units(rules, side):
        outcome = result(deal, unit)
        if outcome and outcome[0] is not None:
            times = deal.multiplier * (2 if deal.doubled & {*unit} else 1)
            total += times * POINTS[rules["scoring"]](*outcome, deal.cards)
    return total


def run_points(rules, side, deals):
    """What the last of these deals pays for runs: the run so far, counted backwards, is a whole multiple."""
    total = 0
    for run, unit in product(rules["runs"], units(rules, side)):
        counting = [deal for deal in deals if deal.cards >= run["from_cards"] and result(deal, unit)]
        marks = "".join(
            "m" if bid is not None and bid == tricks else "x"
            for bid, tricks in (result(d, unit) for d in counting)
        )
        length = len(marks) - len(marks.rstrip("m" if run["of"] == "made" else "x"))
        if length and length % run["length"] == 0 and counting[-1] is deals[-1]:
            total += run["points"]
    return total


def settle(totals, gains, milestones, sides, order):
    """The totals after a round and its bonuses, and the milestones that are still open."""
    before_bonuses = [total + gain for total, gain in zip(totals, gains, strict=True)]
    result, still_open = list(before_bonuses), []
    for at, bonus in milestones:
        claims = [
            (-before_bonuses[i], -gains[i], min(order.index(p) if p in order else 99 + p for p in side), i)
            for i, side in enumerate(sides)
            if before_bonuses[i] >= at
        ]
        if claims:
            result[min(claims)[-1]] += bonus
        else:
            still_open.append((at, bonus))
    return tuple(result), tuple(still_open)


@dataclass
class Deal:
    cards: int
    dealer: int | None = None
    trump: str | None = None
    switches: list = field(default_factory=list)
    bids: dict = field(default_factory=dict)
    tricks: dict = field(default_factory=dict)
    counted: list = field(default_factory=list)
    secret: set = field(default_factory=set)
    adjustments: list = field(default_factory=list)
    seats: list | None = None
    hooked: bool | None = None
    """Whether the hook held when these bids were first scored."""
    missed: set | None = None
    """Where only made or missed is kept."""
    void: int = 0
    multiplier: int = 1
    doubled: set = field(default_factory=set)
    label: str = ""

    def so_far(self):
        start = {p: self.counted.count(p) for p in self.bids} if self.counted else self.bids
        return start | self.tricks


class PlainGame:
    """A method for each thing that a table can do. One that raises ``NotAllowed`` may be left half done."""

    def __init__(self, names, hands, teams, rules):
        self.names, self.teams, self.rules = list(names), teams, USUAL | rules
        self.seats = list(range(len(names)))
        self.away = set()
        self.deals = [Deal(cards) for cards in hands]
        self.played, self.ended, self.title = 0, False, ""

    # What follows from it

    @property
    def sides(self):
        return self.teams or [[player] for player in range(len(self.names))]

    @property
    def finished(self):
        return self.ended or self.played == len(self.deals)

    def playing(self, index):
        return (
            list(self.deals[index].bids)
            if index < self.played
            else [p for p in self.seats if p not in self.away]
        )

    def dealer(self, index):
        playing, picked = self.playing(index), self.deals[index].dealer
        if picked in playing:
            return picked
        if picked is None and index == 0:
            return playing[-1]
        start = self.dealer(index - 1) if picked is None else picked
        return next(player for player in after(start, self.seats) if player in playing)

    def first_trump(self, index):
        deal, source = self.deals[index], self.rules["trump"]
        if deal.trump or index < self.played or source == "chosen":
            return deal.trump
        if source == "turned":
            return "none" if deal.cards * len(self.playing(index)) == self.rules["deck_size"] else None
        return source[index % len(source)]

    def trump(self, index):
        switches = self.deals[index].switches
        return switches[-1][1] if switches else self.first_trump(index)

    def waiting(self):
        order = after(self.dealer(self.played), self.playing(self.played))
        return [player for player in order if player not in self.deals[self.played].bids]

    def hooked(self, cards):
        hook = self.rules["hook_from"]
        return (
            len(self.names) > 1 and self.rules["bidding"] == "in_turn" and hook is not None and cards >= hook
        )

    def hook_marks(self):
        return [deal.hooked and sum(deal.bids.values()) == deal.cards for deal in self.deals[: self.played]]

    def switch_counts(self):
        counting = self.deals[: self.played] if self.finished else self.deals
        return [sum(by == p for deal in counting for by, _ in deal.switches) for p in range(len(self.names))]

    def forbidden(self):
        deal, dealer = self.deals[self.played], self.dealer(self.played)
        if not self.hooked(deal.cards) or set(self.waiting()) - {dealer}:
            return None
        left = deal.cards - sum(bid for player, bid in deal.bids.items() if player != dealer)
        return left if left >= 0 else None

    def given(self, deal):
        return [sum(points for player, points in deal.adjustments if player in side) for side in self.sides]

    def running_totals(self):
        """Each side's total after each scored round, and the milestones that are left."""
        totals, milestones, history = (0,) * len(self.sides), self.rules["milestones"], []
        for count, deal in enumerate(self.deals[: self.played], 1):
            points = [
                deal_points(self.rules, side, deal) + run_points(self.rules, side, self.deals[:count])
                for side in self.sides
            ]
            gains = [a + b for a, b in zip(points, self.given(deal), strict=True)]
            totals, milestones = settle(totals, gains, milestones, self.sides, after(deal.dealer, deal.seats))
            history.append(totals)
        return history, milestones

    def totals(self):
        totals = [(0,) * len(self.sides), *self.running_totals()[0]][-1]
        for deal in self.deals[self.played : self.played + 1]:
            totals = [a + b for a, b in zip(totals, self.given(deal), strict=True)]
        return totals

    def by_player(self, by_side):
        pairs = sorted(
            (player, value) for side, value in zip(self.sides, by_side, strict=True) for player in side
        )
        return tuple(value for _, value in pairs)

    def places(self):
        def made(side):
            results = [result(d, unit) for d in self.deals[: self.played] for unit in units(self.rules, side)]
            return sum(1 for each in results if each and each[0] is not None and each[0] == each[1])

        sign = 1 if self.rules["lowest_wins"] else -1
        keys = [
            (sign * total, -made(side) if self.rules["tie_break"] == "most_made" else 0)
            for total, side in zip(self.totals(), self.sides, strict=True)
        ]
        return [sorted(keys).index(key) + 1 for key in keys]

    def leader(self):
        """Of the first trick, once the bids are in."""
        order, bids = after(self.dealer(self.played), self.playing(self.played)), self.deals[self.played].bids
        if self.rules["leads"] == "highest_bid":
            return next(player for player in order if bids[player] == max(bids.values()))
        return self.dealer(self.played) if self.rules["leads"] == "dealer" else order[0]

    def counts_tricks(self, deal):
        return deal.missed is None and bool(deal.tricks or deal.counted or self.rules["results"] == "tricks")

    def makes_sense(self):
        rules = self.rules
        uncounted = rules["results"] == "made_or_missed" or any(d.missed is not None for d in self.deals)
        adding = self.teams and rules["team_scoring"] == "add_bids"
        need(not (uncounted and (adding or rules["scoring"] not in MISSES_ALIKE)))
        need(not (rules["lowest_wins"] and rules["milestones"]))
        need(rules["void_tricks"] or not any(deal.void for deal in self.deals))
        need(rules["doubling"] or not any(deal.doubled for deal in self.deals))

    def _adds_up(self, deal):
        ways = [deal.tricks.values()]
        if deal.missed is not None:
            counts = range(deal.cards + 1)
            ways = product(
                *([n for n in counts if (n != bid) == (p in deal.missed)] for p, bid in deal.bids.items())
            )
        sums = {sum(way) + deal.void for way in ways}
        need(min(sums) <= deal.cards if len(self.names) == 1 else deal.cards in sums)

    # A round

    def _open(self):
        need(not self.finished)
        return self.deals[self.played]

    def _ask_again(self, keep_tricks=False):
        deal, dealer = self.deals[self.played], self.dealer(self.played)
        if dealer in deal.bids and deal.bids[dealer] == self.forbidden():
            del deal.bids[dealer]
            if not keep_tricks:
                deal.tricks.pop(dealer, None)

    def bid(self, player, bid, change, secret, keep_tricks=False):
        deal = self._open()
        need(
            player in self.playing(self.played) and 0 <= bid <= deal.cards and change == (player in deal.bids)
        )
        need(change or self.rules["bidding"] == "together" or player == self.waiting()[0])
        deal.dealer = self.dealer(self.played)
        need(player != deal.dealer or bid != self.forbidden())
        deal.bids[player] = bid
        if not keep_tricks:
            deal.tricks.pop(player, None)
        deal.secret = deal.secret - {player} | (
            {player} if secret and self.rules["bidding"] == "together" else set()
        )
        self._ask_again(keep_tricks)

    def count_trick(self, player):
        deal = self._open()
        need(not self.waiting() and player in deal.bids and self.counts_tricks(deal))
        need(len(deal.counted) + deal.void < deal.cards and not deal.tricks)
        deal.counted.append(player)

    def start_from_bids(self):
        deal = self._open()
        need(not self.waiting() and deal.counted)
        deal.counted, deal.tricks = [], {}

    def set_tricks(self, player, tricks):
        deal = self._open()
        need(
            not self.waiting()
            and player in deal.bids
            and 0 <= tricks <= deal.cards
            and self.counts_tricks(deal)
        )
        deal.tricks[player] = tricks

    def step_tricks(self, player, by):
        deal = self._open()
        self.set_tricks(player, deal.so_far().get(player, 0) + by)

    def mark(self, player, made):
        deal = self._open()
        need(not self.waiting() and player in deal.bids and not self.counts_tricks(deal))
        deal.missed = (deal.missed or set()) - {player} | (set() if made else {player})

    def set_void(self, void):
        deal = self._open()
        need(not self.waiting() and void + len(deal.counted) <= deal.cards)
        deal.void = void
        self.makes_sense()

    def double(self, player, doubled):
        deal = self._open()
        need(
            self.rules["doubling"]
            and player in self.playing(self.played)
            and doubled != (player in deal.doubled)
        )
        deal.doubled ^= {player}

    def mark_round(self, index, multiplier, label):
        need(1 <= multiplier <= 10)
        self.deals[index].multiplier, self.deals[index].label = multiplier, label

    def score(self):
        deal = self._open()
        if self.counts_tricks(deal):
            deal.tricks, deal.counted = deal.so_far(), []
        else:
            deal.missed = deal.missed or set()
        deal.doubled &= {*deal.bids}
        if deal.hooked is None:
            deal.hooked = self.hooked(deal.cards)
        need(not self.waiting())
        self._adds_up(deal)
        need(all(player in deal.bids for player, _ in deal.switches))
        deal.dealer, deal.trump = self.dealer(self.played), self.first_trump(self.played)
        deal.seats, deal.secret = list(self.seats), set()
        self.played += 1

    def redeal(self):
        deal = self._open()
        deal.bids, deal.tricks, deal.secret, deal.switches, deal.counted = {}, {}, set(), [], []
        deal.hooked, deal.missed, deal.void, deal.doubled = None, None, 0, set()
        if self.rules["trump"] in ("turned", "chosen") and deal.trump != "none":
            deal.trump = None

    def set_trump(self, index, trump):
        self.deals[index].trump, self.deals[index].switches = trump, []

    def switch(self, index, player, to):
        need(self.trump(index) not in (None, "none", to) and to != "none" and player in self.playing(index))
        self.deals[index].trump = self.first_trump(index)
        self.deals[index].switches.append((player, to))

    # Corrections

    def set_dealer(self, index, player):
        need(player in self.playing(index))
        self.deals[index].dealer = player
        if index == self.played:
            self._ask_again()

    def correct(self, index, bids, tricks, missed=None):
        need(index < self.played)
        deal = self.deals[index]
        deal.bids, deal.tricks, deal.missed = bids, tricks, missed
        self._adds_up(deal)
        self.makes_sense()

    def adjust(self, index, player, points):
        need(index <= self.played and points != 0)
        self.deals[index].adjustments.append((player, points))

    def adjust_several(self, index, given):
        need(given)
        for player, points in given:
            self.adjust(index, player, points)

    def unadjust(self, index, player, points):
        self.deals[index].adjustments.remove((player, points))

    def change_rules(self, **changes):
        bidding_changes = any(
            changes.get(key, self.rules[key]) != self.rules[key] for key in ("hook_from", "bidding")
        )
        need(not (bidding_changes and any(deal.bids for deal in self.deals[self.played :])))
        begun = [
            i for i in range(self.played, len(self.deals)) if self.deals[i].bids or self.deals[i].switches
        ]
        trumps = [self.first_trump(index) for index in begun]
        self.rules = self.rules | changes
        for index, trump in zip(begun, trumps, strict=True):
            if self.first_trump(index) != trump:
                self.deals[index].trump = trump
        self.makes_sense()

    def describe(self, title):
        self.title = title

    # The schedule

    def _fits(self, cards):
        need(cards * (len(self.seats) - len(self.away)) <= self.rules["deck_size"])

    def _untouched(self, index):
        need(not self.finished and index >= self.played and not self.deals[index].bids)

    def add_round(self, index, cards):
        need(not self.finished and index > self.played)
        self._fits(cards)
        self.deals.insert(index, Deal(cards))

    def resize_round(self, index, cards):
        self._untouched(index)
        self._fits(cards)
        self.deals[index].cards = cards

    def remove_round(self, index):
        self._untouched(index)
        need(len(self.deals) > 1)
        gone = self.deals.pop(index)
        self.deals[min(index, len(self.deals) - 1)].adjustments += gone.adjustments
        if index < len(self.deals) and self.deals[index].dealer is None:
            self.deals[index].dealer = gone.dealer

    def drop_round(self, index):
        need(index < self.played and len(self.deals) > 1)
        played_on = index + 1 < self.played or any(deal.bids for deal in self.deals[self.played :])
        if played_on and self.rules["trump"] not in ("turned", "chosen"):
            for coming in range(self.played, len(self.deals)):
                self.deals[coming].trump = self.first_trump(coming)
        gone = self.deals.pop(index)
        self.deals[min(index, len(self.deals) - 1)].adjustments += gone.adjustments
        self.played -= 1
        self.ended = self.ended and self.played > 0

    def reschedule(self, hands):
        start = self.played + bool(self._open().bids)
        need(hands)
        self._fits(max(hands))
        new = [*self.deals[start:], *map(Deal, hands)][: len(hands)]
        for deal, cards in zip(new, hands, strict=True):
            deal.cards = cards
        self.deals[start:] = new

    def finish(self):
        need(not self.finished and self.played)
        self.ended = True

    def reopen(self):
        need(self.finished)
        if not self.ended:
            self.away = set(self.seats) - set(self.deals[-1].bids)
            self.played -= 1
        self.ended = False

    def play_on(self, hands):
        need(self.finished and hands)
        self._fits(max(hands))
        given = [entry for deal in self.deals[self.played :] for entry in deal.adjustments]
        self.deals[self.played :] = [Deal(hands[0], adjustments=given), *map(Deal, hands[1:])]
        self.ended = False

    # Coming and going

    def _shrink(self):
        for deal in self.deals[self.played :]:
            deal.cards = min(deal.cards, self.rules["deck_size"] // len(self.playing(self.played)))

    def join(self, name, seat, score, keep_dealer):
        need(not self._open().bids and not self.teams and len(self.names) < 12)
        need(name.lower() not in map(str.lower, self.names) and not (len(self.names) == 1 and self.played))
        if keep_dealer:
            self._open().dealer = self.dealer(self.played)
        self.seats.insert(seat, len(self.names))
        self.names.append(name)
        self._shrink()
        if score:
            self.adjust(self.played, len(self.names) - 1, score)

    def set_presence(self, player, presence):
        need(not self._open().bids)
        self.away = self.away - {player} if presence == "playing" else self.away | {player}
        need(len(self.playing(self.played)) >= min(2, len(self.names)))
        self._shrink()
        for deal in self.deals[self.played :]:
            while any(by in self.away for by, _ in deal.switches):
                deal.switches.pop()
            deal.doubled -= self.away

    def swap(self, one, other, keep_dealer):
        need(not self._open().bids)
        if keep_dealer:
            self._open().dealer = self.dealer(self.played)
        i, j = self.seats.index(one), self.seats.index(other)
        self.seats[i], self.seats[j] = other, one

    def rename(self, player, name):
        need(all(name.lower() != other.lower() for i, other in enumerate(self.names) if i != player))
        self.names[player] = name
