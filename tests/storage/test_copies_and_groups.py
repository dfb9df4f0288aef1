"""A game that is kept in two copies."""

from judgment_scorer.game.replay import Game, Replay
from judgment_scorer.game.scope import Scope
from judgment_scorer.storage.files import FileStore
from judgment_scorer.storage.library import Library
from tests.games import play, start
from tests.saving import awaited, keep


@awaited
async def test_it_stays_in_its_league_when_a_copy_with_no_group_comes_to_count(tmp_path):
    library = Library(FileStore(tmp_path))
    ours = await keep(library, play(start(2, (2, 1)), [1, 0], [1, 1]))
    theirs = play(Replay.of(Game(setup=ours.replay.game.setup)), [2, 1], [2, 0])
    await library.put_in_group([ours.id], "Club")
    [added] = await library.add([play(theirs, [0, 0], [1, 0]).table])
    assert added.differs
    league = await library.history.league(Scope("Club"))
    assert [standing.games for standing in league.standings] == [1, 1]
