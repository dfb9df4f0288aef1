from judgment_scorer.ui.amend.rules_panel import RulesPanel

from judgment_scorer.game.events import MarkResult, ScoreRound
from tests.games import bid, start
from tests.saving import awaited
from tests.ui.test_amending import opened


@awaited
async def test_rounds_without_counts_keep_scorings_that_need_them_off_the_list(library):
    replay = bid(start(scoring="kachuful", results="made_or_missed"), 0, 0, 0, 0)
    replay = replay.apply(MarkResult(round=1, player=0, made=False)).apply(ScoreRound(round=1))
    game, app = await opened(library, replay, RulesPanel)
    await app.tap("Scoring", "Made or missed only")
    assert not app.button("Standard scoring")
    await app.tap("Enhanced scoring", "Use these rules")
    assert (game.sheet.rules.scoring, game.sheet.rules.results) == ("enhanced", "tricks")
