"""A game split into the parts that merge separately, and a hash of each.

Files carry these hashes, so a table must give the same ones in every later release.
"""

from judgment_scorer.game.table import Round, Table
from judgment_scorer.game.version import digest

PLAY = "play"
"""The part that holds everything not in another part, so that a field added later is included."""
DETAILS = ("title", "date", "note", "group")
"""Each player's name is a part too, under their index."""

_BY_PLAYER = ("bids", "tricks", "made")
_NOT_PLAY = {"id", "origin", "players", "rounds", *DETAILS}


def details_of(table: Table) -> dict[str, object]:
    names = {str(index): player.name for index, player in enumerate(table.players)}
    return {part: getattr(table, part) for part in DETAILS} | names


def hashes_of(table: Table) -> dict[str, str]:
    """The table must hold no secret bid."""
    return {PLAY: play_hash(table)} | {part: digest(str(value)) for part, value in details_of(table).items()}


def play_hash(table: Table) -> str:
    rest = table.model_dump_json(exclude=_NOT_PLAY, exclude_defaults=True)
    return digest(rest, [_round_text(round) for round in table.rounds])


_texts: dict[int, tuple[Round, str]] = {}
"""By identity, since a tap changes one round and leaves the others the same objects."""


def _round_text(round: Round) -> str:
    if known := _texts.get(id(round)):
        return known[1]
    if len(_texts) > 1000:
        _texts.clear()
    by_player = [[(p, n) for p, n in enumerate(getattr(round, key)) if n is not None] for key in _BY_PLAYER]
    text = round.model_dump_json(exclude={*_BY_PLAYER, "secret"}, exclude_defaults=True) + repr(by_player)
    _texts[id(round)] = round, text
    return text
