import pytest

from judgment_scorer.game import events as ev
from judgment_scorer.game.playing_on import continuations
from judgment_scorer.ui.amend.keep_playing_panel import KeepPlayingPanel
from tests.games import play, play_out, start
from tests.saving import awaited, keep
from tests.ui.headless import Headless


async def keep_playing(library, replay):
    game = await keep(library, replay)
    app = await Headless.open(library, f"/games/{game.id}")
    app.page.data.show(KeepPlayingPanel(app.page.data, game))
    return game, app


@pytest.mark.parametrize(
    ("hands", "down", "up"),
    [((3, 2, 1), (), (2, 3)), ((1, 3, 5), (3, 1), ()), ((3, 3), (2, 1), ()), ((4, 1, 2), (1,), (4,))],
)
def test_the_way_back_goes_through_the_games_own_hands(hands, down, up):
    assert continuations(play_out(start(hands=hands)).table)[:2] == (down, up)


@awaited
@pytest.mark.parametrize(
    ("taps", "added"),
    [
        (["Play on, with fewer cards each round"], [1]),
        (["Play on, with more cards each round"], [3, 4]),
        (["Raise rounds", "Raise rounds", "Raise cards", "Add 3 rounds"], [3, 3, 3]),
    ],
)
async def test_rounds_are_added_as_one_event(library, taps, added):
    before = play_out(start(hands=(4, 3, 1, 2)))
    game, app = await keep_playing(library, before)
    await app.tap(*taps)
    assert [row.cards for row in game.sheet.rows[4:]] == added
    assert (game.sheet.totals, game.sheet.finished) == (before.sheet.totals, False)
    assert len(game.replay.game.events) == len(before.game.events) + 1


@awaited
async def test_a_tie_is_offered_one_more_round(library):
    game, app = await keep_playing(library, play(start(2, [2], hook_from=None), [1, 1], [1, 1]))
    await app.tap("Break the tie")
    assert [row.cards for row in game.sheet.rows] == [2, 2]


@awaited
async def test_an_early_finish_is_offered_its_skipped_rounds(library):
    game, app = await keep_playing(library, play_out(start(), rounds=1).apply(ev.Finish(round=2)))
    await app.tap("Play the skipped rounds")
    assert ([row.cards for row in game.sheet.rows], game.sheet.turn.row.number) == ([5, 4, 3], 2)
