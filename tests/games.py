"""Made-up games for tests: written out by hand, or played at random from a seed."""

import datetime
import functools
import random

from judgment_scorer.game import events as ev
from judgment_scorer.game.formula import MODES
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.rules import DEFAULT_ROTATION, SUITS, TRUMPS, HouseRules, Milestone
from judgment_scorer.game.setup import new_table, opposite_teams
from judgment_scorer.game.table import Adjustment, Player
from judgment_scorer.wording import explain

NAMES = ["Asha", "Ben", "Chloé", "Dev", "Elif", "Farid", "Gita", "Hugo", "Ines", "Jai", "Kiran", "Léa"]


def start(players=4, hands=(5, 4, 3), *, teams=(), first_dealer=None, date=None, **rules):
    names = NAMES[:players] if isinstance(players, int) else players
    table = new_table(
        names, rules=HouseRules(**rules), hands=hands, teams=teams, first_dealer=first_dealer, date=date
    )
    return Replay.of(Game(setup=table))


def bid(replay, *bids, secret=False):
    """Bids in bidding order, from whoever is next."""
    for value in bids:
        turn = replay.sheet.turn
        replay = replay.apply(ev.Bid(round=turn.row.number, player=turn.waiting[0], bid=value, secret=secret))
    return replay


def play(replay, bids, tricks):
    """A whole round, with bids and tricks by player."""
    row = replay.sheet.turn.row
    replay = bid(replay, *(bids[player] for player in row.order))
    for player in row.order:
        if tricks[player] != bids[player]:
            replay = replay.apply(ev.SetTricks(round=row.number, player=player, tricks=tricks[player]))
    return replay.apply(ev.ScoreRound(round=row.number))


def random_tricks(rng, row, players):
    tricks = [0 if player in row.order else None for player in range(players)]
    for _ in range(row.cards):
        tricks[rng.choice(row.order)] += 1
    return tricks


def next_tap(rng, sheet):
    """A likely next tap of the round being played."""
    turn = sheet.turn
    row = turn.row
    if turn.waiting:
        player = turn.waiting[0]
        share = row.cards / len(row.order)
        allowed = [n for n in range(row.cards + 1) if n != turn.forbidden_for(player)]
        [value] = rng.choices(allowed, [1 / (1 + abs(n - share)) ** 3 for n in allowed])
        return ev.Bid(round=row.number, player=player, bid=value, secret=sheet.rules.bidding == "together")
    if turn.can_score:
        return ev.ScoreRound(round=row.number)
    if not row.keeps_counts:
        player = rng.choice(row.order)
        return ev.MarkResult(round=row.number, player=player, made=not row.made[player])
    by = 1 if turn.trick_total < row.cards else -1
    player = rng.choice([p for p in row.order if 0 <= row.tricks[p] + by <= row.cards])
    return ev.StepTricks(round=row.number, player=player, by=by)


def next_bids(replay, count, seed=0):
    """Likely bids from the next few players."""
    rng = random.Random(seed)
    for _ in range(count):
        replay = replay.apply(next_tap(rng, replay.sheet))
    return replay


def play_out(replay, seed=0, *, rounds=None):
    rng = random.Random(seed)
    while not replay.sheet.finished and replay.sheet.played != rounds:
        replay = replay.apply(next_tap(rng, replay.sheet))
    return replay


def odd_event(rng, sheet):
    """Something out of the ordinary, which the rules may well refuse."""
    count, now = len(sheet.players), min(sheet.played + 1, len(sheet.rows))
    player, other = rng.randrange(count), rng.randrange(count)
    number = rng.randint(1, len(sheet.rows))
    row = sheet.rows[number - 1]
    bids = [rng.randint(0, row.cards) if p in row.order else None for p in range(count)]
    return rng.choice(
        [
            ev.Bid(
                round=now, player=player, bid=rng.randint(0, 2), change=True, keep_tricks=rng.random() < 0.5
            ),
            ev.CountTrick(round=now, player=player),
            ev.StartFromBids(round=now),
            ev.SetTrump(round=number, trump=rng.choice(TRUMPS)),
            ev.SwitchHit(round=number, player=player, to=rng.choice(SUITS)),
            ev.SetDealer(round=number, player=player),
            ev.CorrectRound(round=number, bids=bids, tricks=random_tricks(rng, row, count)),
            ev.Adjust(round=rng.randint(1, now), player=player, points=rng.randint(-20, 20), reason="Revoke"),
            ev.AdjustSeveral(
                round=rng.randint(1, now),
                adjustments=[
                    Adjustment(player=p, points=n, reason="Wager") for p, n in ((player, 5), (other, -5))
                ],
            ),
            ev.ChangeRules(rules=sheet.rules.rescored(rng.choice(list(MODES)))),
            ev.ChangeRules(rules=sheet.rules.but(hook_from=rng.choice([1, 3, None]))),
            ev.Describe(title="Friday night", note="Rain.\nChai at ten."),
            ev.AddRound(round=number + 1, cards=rng.randint(1, 4)),
            ev.RemoveRound(round=number),
            ev.ResizeRound(round=number, cards=rng.randint(1, 4)),
            ev.Redeal(round=now),
            rng.choice(
                [
                    ev.Double(round=now, player=player, doubled=player not in sheet.rows[now - 1].doubled),
                    ev.SetVoid(round=now, void=rng.randint(0, 1)),
                    ev.MarkResult(round=now, player=player, made=False),
                    ev.MarkRound(
                        round=number, multiplier=rng.randint(1, 3), label=rng.choice(["", "=Forehead"])
                    ),
                    ev.DropRound(round=number),
                    ev.Reschedule(round=now, hands=(2, 3)),
                ]
            ),
            rng.choice(
                [ev.Finish(round=now), ev.Reopen(), ev.OneMoreRound(cards=1), ev.PlayOn(hands=(2, 1))]
            ),
            ev.Join(
                who=Player(name=rng.choice(NAMES)), seat=rng.randint(0, count), score=rng.choice([0, 15])
            ),
            ev.SetPresence(player=player, presence=rng.choice(["playing", "sitting_out", "left"])),
            ev.SwapSeats(player=player, other=other, keep_dealer=rng.random() < 0.5),
            ev.Rename(player=player, who=Player(name=rng.choice(["श्रुति", "Zoë", "=1+1", "@Raj"]))),
        ]
    )


def with_more_rules(rng, rules):
    """Some of those that most tables do not play."""
    lowest = rng.random() < 0.3
    runs = [
        {"of": of, "length": rng.randint(1, 3), "points": points, "from_cards": rng.randint(1, 2)}
        for of, points in (("made", 10), ("missed", -10))
    ]
    if rng.random() < 0.4:
        rules = rules.edited(scoring="kachuful", results="made_or_missed", team_scoring="add_scores")
    return rules.edited(
        void_tricks=rng.random() < 0.5,
        doubling=rng.random() < 0.7,
        lowest_wins=lowest,
        milestones=() if lowest else rules.milestones,
        runs=rng.sample(runs, rng.randint(0, 2)),
        leads=rng.choice(["after_dealer", "dealer", "highest_bid"]),
    )


@functools.cache
def random_game(seed, *, odd=0.25):
    """Any sort of game, stopped at any point, with every kind of event among its taps. Each is made once."""
    rng = random.Random(seed)
    players = rng.randint(1, 7)
    rules = HouseRules(
        scoring=rng.choice(list(MODES)),
        hook_from=rng.choice([1, 1, 3, None]),
        bidding=rng.choice(["in_turn", "in_turn", "together"]),
        trump=rng.choice([DEFAULT_ROTATION, "turned", "chosen"]),
        milestones=[
            Milestone(at=at, bonus=at // 2) for at in rng.sample(range(10, 90, 10), rng.randint(0, 4))
        ],
        team_scoring=rng.choice(["add_scores", "add_bids"]),
    )
    if seed % 3 == 2:
        rules = with_more_rules(rng, rules)
    table = new_table(
        NAMES[:players],
        rules=rules,
        hands=[rng.randint(1, 7) for _ in range(rng.randint(1, 7))],
        first_dealer=rng.randrange(players),
        teams=opposite_teams(players) if players in (4, 6) and rng.random() < 0.5 else (),
        date=datetime.date(2026, 3, rng.randint(1, 28)),
    )
    replay = Replay.of(Game(setup=table))
    for _ in range(rng.randint(0, 120)):
        sheet = replay.sheet
        between = sheet.turn is None or len(sheet.turn.waiting) == len(sheet.turn.row.order)
        if rng.random() < odd * (2 if between else 0.5):
            try:
                replay = replay.apply(odd_event(rng, sheet))
            except Refusal:
                continue
        elif sheet.turn:
            replay = replay.apply(next_tap(rng, sheet))
    return replay


def refused(action, *arguments, **options):
    """The code of the refusal, once it has been seen to make a whole sentence."""
    try:
        action(*arguments, **options)
    except Refusal as refusal:
        assert explain(refusal).endswith(".")
        return refusal.code
    raise AssertionError("It was not refused")
