"""Every kind of event, in any order, against the plain scorer: both refuse it, or show the same sheet."""

import copy
from collections import Counter

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from judgment_scorer.game import events as ev
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.table import Adjustment, Player
from judgment_scorer.storage.envelope import encode
from judgment_scorer.storage.saved_game import SavedGame, parse_game
from tests.faults.plain_scorer import MISSES_ALIKE, POINTS, NotAllowed, PlainGame
from tests.games import NAMES, start

PICK = st.integers(0, 59)
CARDS = st.integers(1, 5)
MODE = st.sampled_from(list(POINTS))
TRUMP = st.sampled_from(["spades", "hearts", "diamonds", "clubs", "none"])
NAME = st.sampled_from(["Zoë", "Yan", "asha", "Xavi"])
MILESTONES = st.sampled_from([[(10, 5), (20, 10), (25, -5), (40, 20)], [(n, 1) for n in range(5, 99, 5)], []])
RULES = st.fixed_dictionaries(
    {
        "scoring": MODE,
        "deck_size": st.sampled_from([52, 20, 30]),
        "hook_from": st.sampled_from([1, 3, None]),
        "bidding": st.sampled_from(["in_turn", "together"]),
        "trump": st.sampled_from([("clubs", "hearts", "none"), "turned", "chosen"]),
        "milestones": MILESTONES,
        "team_scoring": st.sampled_from(["add_scores", "add_bids"]),
    }
)
RUNS = st.lists(
    st.fixed_dictionaries(
        {
            "of": st.sampled_from(["made", "missed"]),
            "length": st.integers(1, 3),
            "points": st.sampled_from([10, -7]),
            "from_cards": st.integers(1, 3),
        }
    ),
    max_size=2,
)
MORE_RULES = st.fixed_dictionaries(
    {
        "results": st.sampled_from(["tricks", "made_or_missed"]),
        "void_tricks": st.booleans(),
        "doubling": st.booleans(),
        "lowest_wins": st.booleans(),
        "runs": RUNS,
        "leads": st.sampled_from(["after_dealer", "dealer", "highest_bid"]),
        "tie_break": st.sampled_from(["shared", "most_made"]),
    }
)


def for_the_app(rules):
    return rules | {"milestones": [{"at": at, "bonus": bonus} for at, bonus in rules["milestones"]]}


def both_games(players, hands, teams, rules):
    teams = [[p, p + players // 2] for p in range(players // 2)] if teams and players in (4, 6) else []
    hands = [min(cards, rules["deck_size"] // players) for cards in hands]
    return start(players, hands, teams=teams, **for_the_app(rules)), PlainGame(
        NAMES[:players], hands, teams, rules
    )


class Evening(RuleBasedStateMachine):
    def __init__(self, accepted, refused):
        super().__init__()
        self.accepted, self.refused = accepted, refused
        self.past, self.future = [], []

    @initialize(
        players=st.integers(1, 6),
        hands=st.lists(CARDS, min_size=1, max_size=6),
        teams=st.booleans(),
        rules=RULES,
        more=st.none() | MORE_RULES,
    )
    def sit_down(self, players, hands, teams, rules, more):
        if more and more["results"] == "made_or_missed":
            rules = rules | {"scoring": MISSES_ALIKE[players % 3], "team_scoring": "add_scores"}
        rules = rules | (more or {}) | ({"milestones": []} if more and more["lowest_wins"] else {})
        self.app, self.plain = both_games(players, hands, teams, rules)
        self.set_dealer(0, len(hands))

    def do(self, event, action, *arguments, **options):
        plain = copy.deepcopy(self.plain)
        try:
            getattr(plain, action)(*arguments, **options)
        except NotAllowed:
            plain = None
        try:
            event = event() if callable(event) else event
            app = self.app.apply(event)
        except Refusal as refusal:
            assert plain is None, f"only the app refuses {event!r}: {refusal}"
            self.refused[getattr(event, "kind", action)] += 1
            return
        assert plain is not None, f"only the plain scorer refuses {event!r}"
        self.accepted[event.kind] += 1
        self.past.append(self.plain)
        self.app, self.plain, self.future = app, plain, []

    @property
    def now(self):
        return self.plain.played + 1

    def player(self, pick):
        return pick % len(self.plain.names)

    def index(self, pick):
        return pick % len(self.plain.deals)

    @rule(who=PICK, bid=st.integers(0, 5), change=st.booleans(), secret=st.booleans(), keep=st.booleans())
    def bid(self, who, bid, change, secret, keep=True):
        player = self.player(who)
        event = ev.Bid(round=self.now, player=player, bid=bid, change=change, secret=secret, keep_tricks=keep)
        self.do(event, "bid", player, bid, change, secret, keep)

    @rule(picks=st.lists(PICK, min_size=12, max_size=12))
    def everyone_bids(self, picks):
        for pick in picks:
            if not self.plain.finished and self.plain.waiting():
                self.bid(self.plain.waiting()[0], pick % 3, change=False, secret=pick > 30)

    @rule(picks=st.lists(PICK, min_size=1, max_size=4))
    def count_tricks(self, picks):
        for player in map(self.player, picks):
            self.do(ev.CountTrick(round=self.now, player=player), "count_trick", player)

    @rule(picks=st.lists(PICK, min_size=12, max_size=12), tricks=st.integers(1, 5), stray=st.booleans())
    def bid_and_count(self, picks, tricks, stray):
        self.everyone_bids(picks)
        self.count_tricks(picks[:tricks])
        if stray:
            self.start_from_bids()

    @rule()
    def start_from_bids(self):
        self.do(ev.StartFromBids(round=self.now), "start_from_bids")

    @rule(who=PICK, tricks=st.integers(0, 5))
    def set_tricks(self, who, tricks):
        player = self.player(who)
        self.do(ev.SetTricks(round=self.now, player=player, tricks=tricks), "set_tricks", player, tricks)

    @rule(who=PICK, by=st.sampled_from([-1, 1]))
    def step_tricks(self, who, by):
        self.do(
            ev.StepTricks(round=self.now, player=self.player(who), by=by), "step_tricks", self.player(who), by
        )

    @rule()
    def score(self):
        self.do(ev.ScoreRound(round=self.now), "score")

    def dealt_out(self, index, picks):
        playing = self.plain.playing(index)
        takers = [playing[pick % len(playing)] for pick in picks[: self.plain.deals[index].cards]]
        return {player: takers.count(player) for player in playing}

    @rule(picks=st.lists(PICK, min_size=12, max_size=12))
    def play_a_round(self, picks):
        self.everyone_bids(picks)
        if not self.plain.finished:
            deal = self.plain.deals[self.plain.played]
            for player, tricks in self.dealt_out(self.plain.played, picks[: deal.cards - deal.void]).items():
                if self.plain.counts_tricks(deal):
                    self.set_tricks(player, tricks)
                else:
                    self.mark(player, tricks == deal.bids.get(player))
            self.score()

    @rule(who=PICK, made=st.booleans())
    def mark(self, who, made):
        player = self.player(who)
        self.do(ev.MarkResult(round=self.now, player=player, made=made), "mark", player, made)

    @rule(picks=st.lists(PICK, min_size=12, max_size=12), void=st.integers(0, 2), who=PICK, on=st.booleans())
    def play_with_extras(self, picks, void, who, on):
        player = self.player(who)
        self.do(ev.Double(round=self.now, player=player, doubled=on), "double", player, on)
        self.everyone_bids(picks)
        self.do(ev.SetVoid(round=self.now, void=void), "set_void", void)
        if picks[0] % 4:
            self.play_a_round(picks)

    @rule(at=PICK, multiplier=st.sampled_from([1, 2, 3, 10, 11]), label=st.sampled_from(["", "Blind"]))
    def mark_round(self, at, multiplier, label):
        index = self.index(at)
        self.do(
            ev.MarkRound(round=index + 1, multiplier=multiplier, label=label),
            "mark_round",
            index,
            multiplier,
            label,
        )

    @rule(at=PICK, picks=st.lists(PICK, min_size=12, max_size=12))
    def correct_to_made_or_missed(self, at, picks):
        index, everyone = self.index(at), range(len(self.plain.names))
        bids = self.dealt_out(index, picks)
        made = {player: picks[player] % 3 > 0 for player in bids}
        event = ev.CorrectRound(
            round=index + 1, bids=[*map(bids.get, everyone)], tricks=(), made=[*map(made.get, everyone)]
        )
        self.do(event, "correct", index, bids, {}, {player for player in made if not made[player]})

    @rule(at=PICK)
    def drop_round(self, at):
        self.do(ev.DropRound(round=self.index(at) + 1), "drop_round", self.index(at))

    @rule(hands=st.lists(CARDS, max_size=3))
    def reschedule(self, hands):
        self.do(
            ev.Reschedule(round=ev.Reschedule.first_round(self.app.table), hands=hands), "reschedule", hands
        )

    @rule(
        more=MORE_RULES,
        key=st.sampled_from(
            ["results", "void_tricks", "doubling", "lowest_wins", "runs", "leads", "tie_break"]
        ),
    )
    def change_a_rarer_rule(self, more, key):
        self.change(**{key: more[key]})

    @rule()
    def redeal(self):
        self.do(ev.Redeal(round=self.now), "redeal")

    @rule(at=PICK, trump=TRUMP)
    def set_trump(self, at, trump):
        self.do(ev.SetTrump(round=self.index(at) + 1, trump=trump), "set_trump", self.index(at), trump)

    @rule(at=PICK, who=PICK, to=TRUMP)
    def switch(self, at, who, to):
        index, player = self.index(at), self.player(who)
        self.do(ev.SwitchHit(round=index + 1, player=player, to=to), "switch", index, player, to)

    @rule(at=PICK, who=PICK)
    def set_dealer(self, at, who):
        index, player = self.index(at), self.player(who)
        self.do(ev.SetDealer(round=index + 1, player=player), "set_dealer", index, player)

    @rule(at=PICK, picks=st.lists(PICK, min_size=4, max_size=10))
    def correct(self, at, picks):
        index, everyone = self.index(at), range(len(self.plain.names))
        bids, tricks = self.dealt_out(index, picks[::-1]), self.dealt_out(index, picks)
        event = ev.CorrectRound(
            round=index + 1, bids=[*map(bids.get, everyone)], tricks=[*map(tricks.get, everyone)]
        )
        self.do(event, "correct", index, bids, tricks)

    @rule(at=PICK, picks=st.lists(PICK, min_size=12, max_size=12))
    def play_and_correct(self, at, picks):
        self.play_a_round(picks)
        self.correct(at % max(self.plain.played, 1), picks[3:])

    @rule(at=PICK, who=PICK, points=st.integers(-15, 15))
    def adjust(self, at, who, points):
        index, player = self.index(at), self.player(who)
        self.do(ev.Adjust(round=index + 1, player=player, points=points), "adjust", index, player, points)

    @rule(at=PICK, picks=st.lists(st.tuples(PICK, st.integers(-15, 15)), max_size=3))
    def adjust_several(self, at, picks):
        index, given = self.index(at), [(self.player(who), points) for who, points in picks]
        adjustments = [Adjustment(player=player, points=points) for player, points in given]
        self.do(ev.AdjustSeveral(round=index + 1, adjustments=adjustments), "adjust_several", index, given)

    @rule(pick=PICK)
    def unadjust(self, pick):
        given = [(index, *entry) for index, deal in enumerate(self.plain.deals) for entry in deal.adjustments]
        if given:
            index, player, points = given[pick % len(given)]
            event = ev.RemoveAdjustment(round=index + 1, adjustment=Adjustment(player=player, points=points))
            self.do(event, "unadjust", index, player, points)

    @rule(scoring=MODE, milestones=MILESTONES)
    def change_rules(self, scoring, milestones):
        self.change(scoring=scoring, milestones=milestones)

    @rule(
        hook_from=st.sampled_from([1, 3, None]), bidding=st.sampled_from(["in_turn", "in_turn", "together"])
    )
    def change_the_hook(self, hook_from, bidding):
        self.change(hook_from=hook_from, bidding=bidding)

    @rule(rules=RULES)
    def change_the_trump(self, rules):
        self.change(trump=rules["trump"])

    def change(self, **changes):
        self.do(
            lambda: ev.ChangeRules(
                rules=self.app.table.rules.edited(**for_the_app(self.plain.rules | changes))
            ),
            "change_rules",
            **changes,
        )

    @rule(title=NAME)
    def describe(self, title):
        self.do(ev.Describe(title=title, note=""), "describe", title)

    @rule(at=PICK, cards=CARDS)
    def add_round(self, at, cards):
        self.do(ev.AddRound(round=self.index(at) + 2, cards=cards), "add_round", self.index(at) + 1, cards)

    @rule(at=PICK, cards=CARDS)
    def resize_round(self, at, cards):
        self.do(ev.ResizeRound(round=self.index(at) + 1, cards=cards), "resize_round", self.index(at), cards)

    @rule(at=PICK)
    def remove_round(self, at):
        self.do(ev.RemoveRound(round=self.index(at) + 1), "remove_round", self.index(at))

    @rule()
    def finish(self):
        self.do(ev.Finish(round=self.now), "finish")

    @rule()
    def reopen(self):
        self.do(ev.Reopen(), "reopen")

    @rule(cards=CARDS)
    def one_more(self, cards):
        self.do(ev.OneMoreRound(cards=cards), "play_on", [cards])

    @rule(hands=st.lists(CARDS, max_size=3))
    def play_on(self, hands):
        self.do(ev.PlayOn(hands=hands), "play_on", hands)

    @rule(name=NAME, at=PICK, score=st.sampled_from([0, 12]), keep=st.booleans())
    def join(self, name, at, score, keep):
        seat = at % (len(self.plain.seats) + 1)
        self.do(
            ev.Join(who=Player(name=name), seat=seat, score=score, keep_dealer=keep),
            "join",
            name,
            seat,
            score,
            keep,
        )

    @rule(who=PICK, presence=st.sampled_from(["playing", "sitting_out", "left"]))
    def set_presence(self, who, presence):
        self.do(
            ev.SetPresence(player=self.player(who), presence=presence),
            "set_presence",
            self.player(who),
            presence,
        )

    @rule(one=PICK, other=PICK, keep=st.booleans())
    def swap(self, one, other, keep):
        one, other = self.player(one), self.player(other)
        self.do(ev.SwapSeats(player=one, other=other, keep_dealer=keep), "swap", one, other, keep)

    @rule(who=PICK, name=NAME)
    def rename(self, who, name):
        self.do(ev.Rename(player=self.player(who), who=Player(name=name)), "rename", self.player(who), name)

    @rule(picks=st.lists(PICK, min_size=12, max_size=12))
    def play_a_round_elsewhere(self, picks):
        app, past = self.app, [*self.past, self.plain]
        self.play_a_round(picks)
        self.app, self.past, self.future = app.apply(ev.CatchUp(table=self.app.table)), past, []
        self.accepted["catch_up"] += 1

    @rule()
    def undo(self):
        if self.past:
            self.future.append(self.plain)
            self.app, self.plain = self.app.undo(), self.past.pop()

    @rule()
    def redo(self):
        if self.future:
            self.past.append(self.plain)
            self.app, self.plain = self.app.redo(), self.future.pop()

    @rule()
    def restart(self):
        before = self.app.sheet
        self.app = parse_game(encode(SavedGame(game=self.app.game)), name="game")[1]
        assert self.app.sheet == before

    @invariant()
    def the_sheets_agree(self):
        sheet, plain = self.app.sheet, self.plain
        assert (sheet.title, list(sheet.players), list(sheet.seats)) == (
            plain.title,
            plain.names,
            plain.seats,
        )
        assert (sheet.played, sheet.finished) == (plain.played, plain.finished)
        assert (sheet.totals, sheet.places) == (
            plain.by_player(plain.totals()),
            plain.by_player(plain.places()),
        )
        assert [row.totals for row in sheet.scored] == [*map(plain.by_player, plain.running_totals()[0])]
        assert [(row.cards, row.dealer, row.trump) for row in sheet.rows] == [
            (deal.cards, plain.dealer(index), plain.trump(index)) for index, deal in enumerate(plain.deals)
        ]
        assert [(row.multiplier, row.label, row.void) for row in sheet.rows] == [
            (deal.multiplier, deal.label, deal.void) for deal in plain.deals
        ]
        assert list(sheet.switch_counts) == plain.switch_counts()
        assert [row.hook_broken for row in sheet.scored] == plain.hook_marks()
        if not plain.finished:
            deal, waiting = plain.deals[plain.played], plain.waiting()
            shown = {p: bid for p, bid in deal.bids.items() if not (waiting and p in deal.secret)}
            assert (list(sheet.turn.waiting), sheet.turn.forbidden) == (waiting, plain.forbidden())
            assert sheet.turn.row.bids == tuple(map(shown.get, range(len(plain.names))))
            tricks = (
                {} if waiting else {p: n for p, n in deal.so_far().items() if p not in (deal.missed or ())}
            )
            assert sheet.turn.row.tricks == tuple(map(tricks.get, range(len(plain.names))))
            assert (list(sheet.turn.counted), sheet.turn.entered) == (
                deal.counted,
                bool(deal.tricks) or deal.missed is not None,
            )
            assert waiting or sheet.turn.row.leader == plain.leader()


def run(games):
    """How many events of each kind were accepted, and how many refused."""
    accepted, refused = Counter(), Counter()
    options = settings(
        max_examples=games,
        stateful_step_count=60,
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )
    run_state_machine_as_test(lambda: Evening(accepted, refused), settings=options)
    return accepted, refused
