"""A game file into a table."""

import datetime
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

from pydantic import ValidationError

from judgment_scorer.game.fingerprint import hashes_of
from judgment_scorer.game.formula import MODES, Case, Formula
from judgment_scorer.game.limits import MAX_MILESTONES, MAX_PLAYERS, MAX_ROTATION, MAX_ROUNDS
from judgment_scorer.game.names import as_key, name_key
from judgment_scorer.game.refusals import Refusal
from judgment_scorer.game.rules import TRUMPS, HouseRules, Milestone, Trump, TrumpSource
from judgment_scorer.game.setup import check_players, checked
from judgment_scorer.game.table import Adjustment, Player, Round, Switch, Table
from judgment_scorer.game.trump import planned_trump
from judgment_scorer.game.version import Origin, Version
from judgment_scorer.sheets.decoding import decoded
from judgment_scorer.sheets.game_file import keys
from judgment_scorer.sheets.game_file.models import MOST_ENTRIES, read_model
from judgment_scorer.sheets.json_node import Fields, Node, parse
from judgment_scorer.sheets.text import check_size, quoted
from judgment_scorer.sheets.worded import Words, worded
from judgment_scorer.wording.language import N_, _
from judgment_scorer.wording.sheets import Expected

Value = TypeVar("Value")


def read_game(data: bytes, encoding: str | None = None) -> Table:
    """Raises ``Refusal`` for anything but a game that could have been played."""
    check_size(data)
    root = parse(data if encoding is None else decoded(data, encoding)[0], place=lambda: _("the game file"))
    _check_format(root)
    game = root.fields(root.place, keys.GAME, ("players", "rounds"))
    players = tuple(Player(name=name.text()) for name in game["players"].items(MAX_PLAYERS))
    check_players(players)
    who = _Who(players)
    rule_fields = Fields({}, root.place)
    if game["rules"].given:
        rule_fields = game["rules"].fields(lambda: _("the rules"), keys.RULES)
    rules = _rules(rule_fields, who)
    scored = [_scored(node, n, who, rules) for n, node in enumerate(game["rounds"].items(MAX_ROUNDS), 1)]
    rounds = _with_coming(game, scored, who)
    ended = game["finished_early"].flag() and len(scored) < len(rounds)
    if ended and not scored:
        raise Refusal("nothing_scored")
    table = checked(
        Table(
            id=game["id"].text_or_empty(),
            title=game["title"].text_or_empty(),
            date=_date(game["date"]),
            note=game["note"].text_or_empty(),
            group=game["group"].text_or_empty(),
            players=players,
            seats=who.all_of(game["seats"]),
            sitting_out=who.all_of(game["sitting_out"]),
            left=who.all_of(game["left"]),
            teams=tuple(who.all_of(team) for team in rule_fields["teams"].items(MAX_PLAYERS)),
            rules=rules,
            rounds=rounds,
            played=len(scored),
            ended=ended,
            totals=who.each(game["totals"], N_("{name}'s total"), Node.integer),
        )
    )
    return table.but(origin=_origin(game, rule_fields, table))


def _origin(game: Fields, rules: Fields, table: Table) -> Origin | None:
    if game["version"].given:
        try:
            version = Version.model_validate(game["version"].value)
        except ValidationError:
            raise game["version"].not_allowed() from None
        return Origin(version=version.but(hashes=version.hashes or hashes_of(table)))
    if rules.values.keys() >= keys.ALWAYS_WRITTEN and game["schedule"].given:
        return None  # The app wrote it, and so left out only what is at its default.
    in_rounds = {
        key
        for round in game["rounds"].items(MAX_ROUNDS)
        for key in round.fields(round.what, keys.ROUND).values
    }
    stated = {
        "schedule": game["schedule"].given,
        "dealers": "dealer" in in_rounds,
        "seats": any(game[key].given for key in ("seats", "sitting_out", "left")),
        "adjustments": bool(in_rounds & {"adjustments", "reasons"}),
    }
    return Origin(unstated=frozenset({*keys.RULES} - {*rules.values} | {k for k in stated if not stated[k]}))


class _Who:
    """Reads the parts of a game file that refer to its players."""

    def __init__(self, players: tuple[Player, ...]) -> None:
        self.names = [player.name for player in players]
        self._index = {name_key(name): index for index, name in enumerate(self.names)}

    def one(self, node: Node) -> int:
        key = name_key(node.text())
        if key not in self._index:
            raise node.refusal("not_a_player", name=quoted(node.text()))
        return self._index[key]

    def all_of(self, node: Node) -> tuple[int, ...]:
        return tuple(map(self.one, node.items(MAX_PLAYERS)))

    def each(self, node: Node, entry: str, read: Callable[[Node], Value]) -> tuple[Value, ...]:
        """A list with one entry a player. ``entry`` says what one is, with a place for the name."""
        if isinstance(node.value, list) and len(node.value) != len(self.names):
            raise node.refusal("one_each", count=len(node.value), players=len(self.names))
        pairs = zip(self.names, node.items(MAX_PLAYERS), strict=False)
        return tuple(read(item.called(partial(_, entry, name=name))) for name, item in pairs)


def _check_format(root: Node) -> None:
    """Before the keys, since a newer format may have new ones."""
    if isinstance(root.value, dict) and (node := Fields(root.value, root.place)["format"]).given:
        if node.integer() > keys.FORMAT:
            raise Refusal("newer_format", name=worded(lambda: _("The game file")), found=node.value)
        if node.integer() < 1:
            raise node.none_of([str(keys.FORMAT)])


def _date(node: Node) -> datetime.date | None:
    if not node.given:
        return None
    if isinstance(node.value, str) and re.fullmatch(r"\d{4}-\d\d-\d\d", node.value):
        with suppress(ValueError):
            return datetime.date.fromisoformat(node.value)
    elif isinstance(node.value, str) and re.search(r"(?<!\d)\d{4}(?!\d)", node.value):
        from judgment_scorer.sheets.spreadsheets.dates import dates_in, is_only_a_date

        if is_only_a_date(node.value) and len(dates := dates_in(node.value)) == 1:
            return min(dates)
    raise node.wrong(Expected.DATE)


def _rules(fields: Fields, who: _Who) -> HouseRules:
    """These three have refusals or limits of their own. Any other is read by its type."""
    readers: dict[str, Callable[[Node], object]] = {
        "scoring": lambda node: _scoring(node, who),
        "trump": _trump_source,
        "milestones": lambda node: _milestones(node, who),
    }
    known = {key: read(fields[key]) for key, read in readers.items() if fields[key].given}
    return read_model(HouseRules, fields, who.one, known)


def _scoring(node: Node, who: _Who) -> str | Formula:
    if isinstance(node.value, str):
        return as_key(node.value) if as_key(node.value) in MODES else node.value
    if not isinstance(node.value, dict):
        raise node.wrong(Expected.SCORING)
    formula = node.fields(lambda: _("the scoring formula"), Formula.model_fields, ("made", "missed"))
    cases = {}
    for name in formula.values:
        if formula[name].given:
            case = formula[name].fields(
                partial(_, N_("the formula's “{case}” case"), case=name), Case.model_fields
            )
            cases[name] = Case(**{weight: case[weight].integer() for weight in case.values})
    return Formula(**cases)


def _trump_source(node: Node) -> TrumpSource:
    if isinstance(node.value, list):
        return tuple(suit.choice(TRUMPS) for suit in node.items(MAX_ROTATION))
    if not isinstance(node.value, str) or as_key(node.value) not in ("turned", "chosen"):
        raise node.wrong(Expected.TRUMP_SOURCE)
    return "turned" if as_key(node.value) == "turned" else "chosen"


def _milestones(node: Node, who: _Who) -> tuple[Milestone, ...]:
    entries = (
        item.fields(partial(_, N_("milestone {number}"), number=n), Milestone.model_fields, ("at", "bonus"))
        for n, item in enumerate(node.items(MAX_MILESTONES), 1)
    )
    return tuple(read_model(Milestone, entry, who.one) for entry in entries)


def _round_called(number: int) -> Words:
    return lambda: _("round {round}", round=number)


def _scored(node: Node, number: int, who: _Who, rules: HouseRules) -> Round:
    place = _round_called(number)
    fields = node.called(place).fields(place, keys.ROUND, ("cards", "bids"))
    if not (fields["tricks"].given or fields["made"].given):
        raise Refusal("missing_key", place=worded(place), key="tricks")
    round = _round(fields, number, fields["cards"].integer(), who)
    if round.seats and round.dealer is None:
        raise Refusal("missing_key", place=worded(fields.place), key="dealer")
    if fields["trump"].given:
        return round
    return round.but(trump=planned_trump(rules, round=number, cards=round.cards, players=len(round.bidders)))


def _with_coming(game: Fields, scored: list[Round], who: _Who) -> tuple[Round, ...]:
    hands = [round.cards for round in scored]
    if game["schedule"].given:
        hands = [cards.integer() for cards in game["schedule"].items(MAX_ROUNDS)]
    if len(hands) < len(scored):
        raise Refusal("schedule_too_short", round=len(hands) + 1, count=len(hands))
    for number, (round, cards) in enumerate(zip(scored, hands, strict=False), 1):
        if round.cards != cards:
            raise Refusal("schedule_differs", round=number, cards=round.cards, planned=cards)
    rounds = scored + [Round(cards=cards) for cards in hands[len(scored) :]]
    unscored = set(range(len(scored) + 1, len(hands) + 1))
    for node in game["coming"].items(MAX_ROUNDS):
        fields = node.fields(node.what, keys.COMING, ("round",))
        number = fields["round"].integer()
        if number not in unscored:
            raise Refusal("not_coming", round=number)
        unscored.remove(number)
        rounds[number - 1] = _round(
            Fields(fields.values, _round_called(number)), number, hands[number - 1], who
        )
    return tuple(rounds)


def _round(fields: Fields, number: int, cards: int, who: _Who) -> Round:
    """Any field that is not named here is read by its type."""
    trump: Trump | None = None
    if fields["trump"].value not in (None, keys.UNKNOWN_TRUMP):
        trump = fields["trump"].choice(TRUMPS)
    both = ("by", "to")
    switches = [
        node.fields(lambda: _("a Switch Hit of round {round}", round=number), both, both)
        for node in fields["switches"].items(MOST_ENTRIES)
    ]
    known = {
        "cards": cards,
        "dealer": who.one(fields["dealer"]) if fields["dealer"].given else None,
        "trump": trump,
        "switches": tuple(Switch(by=who.one(each["by"]), to=each["to"].choice(TRUMPS)) for each in switches),
        "bids": who.each(fields["bids"], N_("{name}'s bid"), Node.integer_or_none),
        "tricks": who.each(fields["tricks"], N_("{name}'s tricks"), Node.integer_or_none),
        "made": who.each(
            fields["made"], N_("{name}'s result"), lambda node: node.flag() if node.given else None
        ),
        "doubled": tuple(sorted({*who.all_of(fields["doubled"])})),
        "adjustments": _adjustments(fields, number, who),
        "corrected": who.all_of(fields["corrected"]),
        "seats": who.all_of(fields["seats"]),
    }
    return read_model(Round, fields, who.one, known)


def _adjustments(fields: Fields, number: int, who: _Who) -> tuple[Adjustment, ...]:
    sums = who.each(
        fields["adjustments"], N_("{name}'s adjustment"), lambda node: node.integer_or_none() or 0
    )
    if not fields["reasons"].given:
        return tuple(Adjustment(player=player, points=points) for player, points in enumerate(sums) if points)
    entries = []
    for node in fields["reasons"].items(MOST_ENTRIES):
        entry = node.fields(
            lambda: _("the reason for an adjustment in round {round}", round=number),
            ("player", "points", "reason"),
            ("player", "points"),
        )
        player, points = who.one(entry["player"]), entry["points"].integer()
        entries.append(Adjustment(player=player, points=points, reason=entry["reason"].text_or_empty()))
    for player, points in enumerate(sums):
        itemised = sum(entry.points for entry in entries if entry.player == player)
        if itemised != points:
            raise Refusal(
                "reasons_differ",
                place=worded(fields.place),
                name=who.names[player],
                points=points,
                itemised=itemised,
            )
    return tuple(entries)
