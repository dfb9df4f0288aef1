import pytest

from judgment_scorer import Refusal, explain
from judgment_scorer.game.replay import Replay


def public(replay):
    """The game as anyone may see it."""
    return Replay.of(replay.without_secrets())


def refusal_of(function, *arguments, **options):
    with pytest.raises(Refusal) as caught:
        function(*arguments, **options)
    return explain(caught.value)
