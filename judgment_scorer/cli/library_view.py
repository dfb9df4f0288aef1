"""The saved games and the players' records, for the terminal and as JSON."""

from collections.abc import Collection, Sequence
from dataclasses import asdict

from judgment_scorer.cli.terminal import say, say_json, say_table
from judgment_scorer.game.statistics import Record
from judgment_scorer.storage.history import Entry
from judgment_scorer.wording.formats import decimal, percent
from judgment_scorer.wording.hosts import NOTICES
from judgment_scorer.wording.sheet_notes import shortened
from judgment_scorer.wording.sheets import note
from judgment_scorer.wording.terms import progress


def say_games(entries: Sequence[Entry], uncounted: Collection[str] = (), *, as_json: bool) -> None:
    if as_json:
        say_json([_game_json(entry) | {"counts": entry.id not in uncounted} for entry in entries])
    elif not entries:
        say(note("no_games"))
    else:
        rows = (_game_row(entry, counts=entry.id not in uncounted) for entry in entries)
        say_table(["Id", "Date", "Title", "Rounds", "Standings"], rows, left=range(5))
        if uncounted:
            say(NOTICES["copies"])


def _game_json(entry: Entry) -> dict[str, object]:
    game = entry.summary
    return {
        "id": entry.id,
        "title": game.title,
        "group": game.group,
        "date": game.date and game.date.isoformat(),
        "players": [player.name for player in game.players],
        "totals": [player.total for player in game.players],
        "places": [player.place for player in game.players],
        "finished": game.finished,
        "played": game.played,
        "rounds": game.rounds,
    }


def _game_row(entry: Entry, *, counts: bool) -> list[str]:
    game = entry.summary
    standings = sorted(game.players, key=lambda player: player.place)
    return [
        entry.id if counts else f"{entry.id} *",
        game.date.isoformat() if game.date else "",
        shortened(game.title, 24),
        progress(played=game.played, rounds=game.rounds, finished=game.finished),
        ", ".join(f"{shortened(player.name, 14)} {player.total}" for player in standings),
    ]


def say_records(records: Sequence[Record], *, as_json: bool) -> None:
    if as_json:
        names = {record.person: record.name for record in records}
        say_json([_record_json(record, names) for record in records])
    elif not records:
        say(note("no_games"))
    else:
        header = "Player|Games|Wins|Avg place|Bids|Made|As dealer|Over|Under|Run|Milestones|Switch Hits"
        say_table(header.split("|"), map(_record_row, records), left=(0,))


def _record_json(record: Record, names: dict[str, str]) -> dict[str, object]:
    figures = (
        *("name", "games", "wins", "bids", "made", "average_place", "dealer_bids", "dealer_made"),
        *("overbids", "underbids", "longest_run", "milestones", "switch_hits"),
    )
    return {figure: getattr(record, figure) for figure in figures} | {
        "by_cards": [
            {"cards": cards, "bids": bids, "made": record.made_by_cards[cards]}
            for cards, bids in sorted(record.bids_by_cards.items())
        ],
        "head_to_head": [{"name": names[other], **asdict(met)} for other, met in record.head_to_head.items()],
    }


def _record_row(record: Record) -> list[str]:
    return [
        shortened(record.name, 24),
        str(record.games),
        str(record.wins),
        "" if record.average_place is None else decimal(record.average_place),
        str(record.bids),
        _share(record.made, record.bids),
        _share(record.dealer_made, record.dealer_bids),
        _share(record.overbids, record.bids),
        _share(record.underbids, record.bids),
        *map(str, (record.longest_run, record.milestones, record.switch_hits)),
    ]


def _share(part: int, whole: int) -> str:
    return percent(part / whole) if whole else ""
