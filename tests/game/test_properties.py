"""What holds for any game, whatever happened in it."""

from hypothesis import given, settings
from hypothesis import strategies as st

from judgment_scorer.game import events as ev
from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.trump import switch_targets, why_no_switch
from judgment_scorer.storage.envelope import encode
from judgment_scorer.storage.saved_game import SavedGame, parse_game
from judgment_scorer.wording.events import caption
from tests.games import play_out, random_game, start

seeds = st.integers(0, 10**9)
games = seeds.map(random_game)
seeded = settings(max_examples=100, derandomize=True, deadline=None, database=None)


@seeded
@given(games)
def test_undo_restores_each_earlier_sheet_and_redo_comes_back(game):
    forward = [Replay.of(Game(setup=game.game.setup))]
    for event in game.game.events:
        forward.append(forward[-1].apply(event))
        assert caption(event, forward[-1].sheet)
    back = game
    for earlier in reversed(forward[:-1]):
        back = back.undo()
        assert back.sheet == earlier.sheet
    while back.game.undone:
        back = back.redo()
    assert (back.game, back.sheet) == (game.game, game.sheet)


@seeded
@given(games)
def test_save_and_load_change_nothing(game):
    game = game.undo() if game.game.events else game
    data = encode(SavedGame(game=game.game))
    saved, loaded = parse_game(data, name="game")
    assert (saved.game.but(version=None), loaded.sheet) == (game.game, game.sheet)


@seeded
@given(games)
def test_a_switch_changes_no_score(game):
    for row in game.sheet.rows:
        if not why_no_switch(game.sheet.rules, row.trump):
            after = game.apply(
                ev.SwitchHit(round=row.number, player=row.dealer, to=switch_targets(row.trump)[0])
            )
            assert after.sheet.rows[row.number - 1].trump != row.trump
            assert [r.totals for r in after.sheet.rows] == [r.totals for r in game.sheet.rows]


@seeded
@given(games)
def test_no_milestone_is_won_twice(game):
    sheet = game.sheet
    thresholds = [award.at for award in sheet.awards] + [milestone.at for milestone in sheet.open_milestones]
    assert thresholds == [milestone.at for milestone in sheet.rules.milestones]
    paid = sum(row.bonuses[side[0]] for row in sheet.rows for side in sheet.sides)
    assert paid == sum(award.bonus for award in sheet.awards)


@seeded
@given(seeds, st.integers(2, 7), st.lists(st.integers(1, 7), min_size=1, max_size=6))
def test_under_the_hook_someone_always_misses(seed, players, hands):
    sheet = play_out(start(players, hands), seed).sheet
    assert all(False in row.made for row in sheet.rows)


@seeded
@given(games)
def test_a_table_as_it_stands_is_a_setup_with_the_same_sheet(game):
    assert Replay.of(Game(setup=game.table)).sheet == game.sheet
