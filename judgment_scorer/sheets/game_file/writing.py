"""A table into a game file."""

import json
from collections.abc import Iterable

from judgment_scorer.game.fingerprint import hashes_of
from judgment_scorer.game.replay import Replay
from judgment_scorer.game.table import Adjustment, Round, Table, padded
from judgment_scorer.game.trump import planned_trump
from judgment_scorer.sheets.game_file import keys
from judgment_scorer.sheets.game_file.models import changed_fields

_Object = dict[str, object]


def write_game(replay: Replay) -> bytes:
    """The game as it stands, a round a line, without any bid that is still secret."""
    table = replay.public_table
    version = replay.game.version or (table.origin and table.origin.version)
    unscored = {n: _round(table, table.round(n)) for n in range(table.played + 1, len(table.rounds) + 1)}
    game: _Object = {
        "format": keys.FORMAT,
        **_present(
            id=table.id,
            title=table.title,
            date=table.date and table.date.isoformat(),
            note=table.note,
            group=table.group,
        ),
        "players": [player.name for player in table.players],
        **_present(
            seats=list(table.seats) != sorted(table.seats) and _names(table, table.seats),
            sitting_out=_names(table, table.sitting_out),
            left=_names(table, table.left),
        ),
        "rules": _rules(table),
        **_present(schedule=[round.cards for round in table.rounds], totals=table.totals),
        **_present(finished_early=table.ended),
        "rounds": [_scored(table, number) for number in range(1, table.played + 1)],
        **_present(coming=[{"round": number, **round} for number, round in unscored.items() if round]),
        **_present(version=table.id and version and version.after(hashes_of(table)).model_dump(mode="json")),
    }
    return (_block("{}", [f'"{key}": {_laid_out(value)}' for key, value in game.items()], "") + "\n").encode()


def _present(**values: object) -> _Object:
    return {key: value for key, value in values.items() if value}


def _names(table: Table, players: Iterable[int]) -> list[str]:
    return [table.name(player) for player in players]


def _rules(table: Table) -> _Object:
    usual = table.rules.model_dump(mode="json", include=keys.ALWAYS_WRITTEN)
    given = usual | changed_fields(table.rules, _names(table, range(len(table.players))))
    rules = {key: given[key] for key in keys.RULES if key in given}
    return rules | {"teams": [_names(table, team) for team in table.teams]}


def _scored(table: Table, number: int) -> _Object:
    round = table.round(number)
    planned = planned_trump(table.rules, round=number, cards=round.cards, players=len(round.bidders))
    return {
        "cards": round.cards,
        **_round(table, round),
        **_present(
            trump=round.trump is None and planned is not None and keys.UNKNOWN_TRUMP,
            seats=round.seats != table.seats and _names(table, round.seats),
        ),
    }


def _round(table: Table, round: Round) -> _Object:
    count = len(table.players)
    sums = [sum(a.points for a in round.adjustments if a.player == player) for player in range(count)]
    plain = tuple(Adjustment(player=player, points=points) for player, points in enumerate(sums) if points)
    reasons = [
        {"player": table.name(a.player), "points": a.points, **_present(reason=a.reason)}
        for a in round.adjustments
    ]
    own: _Object = {
        "dealer": round.dealer is not None and table.name(round.dealer),
        "trump": round.trump,
        "bids": round.bidders and padded(round.bids, count),
        "tricks": any(taken is not None for taken in round.tricks) and padded(round.tricks, count),
        "made": round.made and padded(round.made, count),
        "switches": [{"by": table.name(switch.by), "to": switch.to} for switch in round.switches],
        "adjustments": round.adjustments and sums,
        "reasons": round.adjustments != plain and reasons,
        "corrected": _names(table, round.corrected),
    }
    elsewhere = {*own, "cards", "seats", *keys.NEVER_WRITTEN}
    return _present(**own) | changed_fields(round, _names(table, range(count)), besides=elsewhere)


def _line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _laid_out(value: object) -> str:
    if isinstance(value, dict):
        return _block("{}", [f'"{key}": {_line(item)}' for key, item in value.items()], "  ")
    if isinstance(value, list) and value and isinstance(value[0], dict):
        return _block("[]", list(map(_line, value)), "  ")
    return _line(value)


def _block(brackets: str, lines: list[str], indent: str) -> str:
    body = ",\n".join(f"{indent}  {line}" for line in lines)
    return f"{brackets[0]}\n{body}\n{indent}{brackets[1]}"
