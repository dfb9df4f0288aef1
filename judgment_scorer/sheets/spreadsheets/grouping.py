"""Which lines make a game, and which round each is in."""

from collections import Counter
from collections.abc import Callable, Hashable
from itertools import groupby, pairwise

from judgment_scorer.game.refusals import Refusal
from judgment_scorer.sheets.spreadsheets.dates import dates_in
from judgment_scorer.sheets.spreadsheets.lines import Line
from judgment_scorer.sheets.spreadsheets.values import round_number, whole
from judgment_scorer.sheets.steps import Steps, mapped
from judgment_scorer.sheets.text import quoted


def games_in(lines: list[Line]) -> Steps[list[list[Line]]]:
    """Each game's lines, with their ``round`` set as the sheet numbers it."""
    games = []
    for group in (
        yield from _grouped(lines, lambda line: whole(line.at("game")) or line.at("game").casefold())
    ):
        if (yield from _rounds_are_hand_sizes(group)):
            yield from mapped(_round_to_cards, group)
        if all("round" in line.cells for line in group):
            yield from mapped(_set_round, group)
            for evening in (yield from _by_evening(group)):
                games += yield from _by_restart(evening)
        else:
            for block in (yield from _grouped(group, lambda line: line.block)):
                for evening in (yield from _evenings(block)):
                    games.append(_numbered(evening))
                    yield None
    return games


def _grouped(lines: list[Line], key: Callable[[Line], Hashable]) -> Steps[list[list[Line]]]:
    groups: dict[Hashable, list[Line]] = {}
    yield from mapped(lambda line: groups.setdefault(key(line), []).append(line), lines)
    return list(groups.values())


def _round_to_cards(line: Line) -> None:
    line.cells["cards"] = str(round_number(line.cells.pop("round")))


def _set_round(line: Line) -> None:
    line.round = _round_of(line)


def _round_of(line: Line) -> int:
    number = round_number(line.at("round"))
    if number is None:
        raise Refusal(
            "not_a_round" if line.at("round") else "no_round", row=line.row, found=quoted(line.at("round"))
        )
    return number


def _rounds_are_hand_sizes(lines: list[Line]) -> Steps[bool]:
    """ "Hand: 7, 6, 5", with no column of cards."""
    if any("cards" in line.cells for line in lines):
        return False
    if None in (yield from mapped(lambda line: round_number(line.at("round")), lines)):
        return False
    runs = []
    for number, run in groupby(lines, _round_of):
        runs.append((number, sum(whole(line.at("tricks")) or 0 for line in run)))
        yield None
    steps = {after - before for (before, _), (after, _) in pairwise(runs)}
    if not steps & {-1, -2} or not steps <= {-2, -1, 1, 2}:
        return False
    fitting = sum(tricks % max(size, 1) == 0 for size, tricks in runs)
    return 4 * fitting >= 3 * len(runs)


def _evenings(lines: list[Line]) -> Steps[list[list[Line]]]:
    date, title = "", ""

    def evening(line: Line) -> Hashable:
        nonlocal date, title
        date, title = line.at("date") or date, line.at("title") or title
        return dates_in(date), title

    return (yield from _grouped(lines, evening))


def _by_evening(lines: list[Line]) -> Steps[list[list[Line]]]:
    """Splits the lines by date and title, unless that would cut a game that ran past midnight."""
    parts = yield from _evenings(lines)
    openers = [sum(line.round <= 1 for line in each) for each in parts]
    return parts if min(openers) > 1 else [lines]


def _sorted_by_player(lines: list[Line]) -> bool:
    return 2 * sum(before.key == after.key for before, after in pairwise(lines)) >= len(lines) - 1 > 0


def _by_restart(lines: list[Line]) -> Steps[list[list[Line]]]:
    """A new game starts where the first round comes again."""
    first = min(line.round for line in lines)
    by_round = not _sorted_by_player(lines) and _mostly_in_runs(lines)
    yield None
    games = []
    solo = len({line.key for line in lines}) == 1
    game: list[Line] = []
    seen: dict[tuple[int, str], Line] = {}
    opened = False
    for index, line in enumerate(lines):
        twin = seen.get((line.round, line.key))
        following = lines[index + 1] if index + 1 < len(lines) else None
        if opened and line.round == first and (game[-1].round != first or line.block is not game[-1].block):
            others_too = following is not None and following.round == first
            if others_too if by_round else twin and (solo or following):
                games.append(game)
                yield None
                game, seen, twin = [], {}, None
        if twin:
            raise Refusal(
                "repeated_line", row=line.row, earlier=twin.row, name=quoted(line.player), round=line.round
            )
        opened = opened or line.round == first
        seen[line.round, line.key] = line
        game.append(line)
    return [*games, game]


def _mostly_in_runs(lines: list[Line]) -> bool:
    return 2 * sum(before.round == after.round for before, after in pairwise(lines)) >= len(lines) - 1


def _numbered(lines: list[Line]) -> list[Line]:
    """For a sheet that does not number its rounds."""
    if _sorted_by_player(lines):
        turns: Counter[str] = Counter()
        for line in lines:
            turns[line.key] += 1
            line.round = turns[line.key]
        return lines
    number, cards = 1, ""
    seen: set[str] = set()
    for line in lines:
        if line.key in seen or (cards and line.at("cards") not in ("", cards)):
            number, seen = number + 1, set()
        seen.add(line.key)
        line.round, cards = number, line.at("cards") or cards
    return lines
