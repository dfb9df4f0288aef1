from judgment_scorer.game import events as ev
from judgment_scorer.game.rules import DEFAULT_ROTATION, Milestone
from judgment_scorer.round_view.changes import Changes, changes
from tests.games import play, start


def last_step(game):
    return changes(game.undo().sheet, game.sheet)


def test_a_scored_round_gives_points_places_a_new_leader_and_milestones():
    first = play(start(2, [1] * 3, hook_from=None, milestones=[Milestone(at=20, bonus=5)]), [0, 1], [0, 1])
    second = play(first, [1, 1], [1, 0])
    change = last_step(second)
    assert (change.scored.number, change.points, change.places_gained) == (2, (16, 0), (1, -1))
    assert (change.new_leader, [award.at for award in change.milestones]) == ((0,), [20])
    last = last_step(play(second, [1, 0], [1, 0]))
    assert (last.new_leader, last.finished) == (None, True)


def test_a_switch_hit_is_a_change():
    game = start(trump=DEFAULT_ROTATION).apply(ev.SwitchHit(round=1, player=2, to="hearts"))
    assert (last_step(game).switch.by, last_step(game).switch.to) == (2, "hearts")


def test_an_undo_a_correction_and_a_new_scoring_are_not_changes():
    game = play(start(), [2, 1, 1, 0], [2, 1, 2, 0])
    for after in (
        game.undo(),
        game.apply(ev.CorrectRound(round=1, bids=[2, 1, 1, 0], tricks=[3, 1, 1, 0])),
        game.apply(ev.ChangeRules(rules=game.sheet.rules.rescored("enhanced"))),
    ):
        assert changes(game.sheet, after.sheet) == Changes()
