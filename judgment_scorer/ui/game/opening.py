"""Opening a game, starting one, and starting a rematch."""

import datetime
from functools import partial

from judgment_scorer.game.events import Describe
from judgment_scorer.game.planned_rounds import as_planned
from judgment_scorer.game.rules import RuleSet
from judgment_scorer.game.setup import rematch
from judgment_scorer.game.table import Table
from judgment_scorer.resources import SEEDS
from judgment_scorer.storage.live import LiveGame
from judgment_scorer.storage.saved_game import SAMPLE_PREFIX, is_id
from judgment_scorer.ui.frame.shell import Shell
from judgment_scorer.wording.language import ENGLISH, _, spoken
from judgment_scorer.wording.samples import translated_sample

_RECENT_GAMES = 8


def sample_route(name: str) -> str:
    """Each language has its own copy, since a sample keeps the words that it was first opened with."""
    code = spoken().code
    return f"/games/{SAMPLE_PREFIX}{name}{'' if code == ENGLISH else f'-{code}'}"


async def open_game(shell: Shell, id: str) -> LiveGame:
    """A saved game or a sample. ``sample-NAME[-LANGUAGE]`` is ``seeds/samples/NAME.json``."""
    library = shell.host.library
    seed = SEEDS / "samples" / f"{id.removeprefix(SAMPLE_PREFIX).partition('-')[0]}.json"
    if id.startswith(SAMPLE_PREFIX) and is_id(id) and seed.is_file():
        from judgment_scorer.sheets.game_file import read_game

        return await library.open_sample(id, read_game(translated_sample(seed.read_text("utf-8")).encode()))
    return await library.open(id)


async def start_game(
    shell: Shell, table: Table, *, after: LiveGame | None = None, rules: RuleSet | None = None
) -> None:
    game = await shell.host.library.start(table.but(date=datetime.date.today()), after=after, rules=rules)
    await shell.go(f"/games/{game.id}")


async def start_rematch(shell: Shell, game: LiveGame) -> None:
    """A rematch that is already waiting for its first bid is used again."""
    library, end = shell.host.library, game.replay.table
    sets = (await library.settings.get()).offered_rules()
    each = next((s.cards_each for s in sets if end.rules.name and s.rules.name == end.rules.name), None)
    table = rematch(as_planned(game.replay), end, cards_each=each)
    if _is_untouched(game) and not game.is_sample:
        return await _resume(shell, game)
    for entry in (await library.history.page(size=_RECENT_GAMES)).entries:
        waiting = None if entry.summary.played else await library.open(entry.id)
        if waiting and _is_untouched(waiting) and waiting.replay.table.but(id=table.id, date=None) == table:
            return await _resume(shell, waiting)
    begin = partial(start_game, shell, table, after=game)
    if game.sheet.finished or not await library.keys.existing(game.id):
        return await begin()
    detail = _("The last game is not finished. The players’ phones will leave it and show the new game.")
    return shell.ask(_("Start a rematch?"), detail, _("Rematch"), begin)


def _is_untouched(game: LiveGame) -> bool:
    sheet = game.sheet
    only_described = all(isinstance(event, Describe) for event in game.replay.game.events)
    return only_described and not sheet.played and sheet.turn is not None and not sheet.turn.has_bids


async def _resume(shell: Shell, game: LiveGame) -> None:
    sheet, today = game.sheet, datetime.date.today()
    if sheet.date != today:
        await game.apply(Describe(title=sheet.title, note=sheet.note, date=today, redate=True))
    await shell.host.library.note_recent(game.id)
    await shell.go(f"/games/{game.id}")
