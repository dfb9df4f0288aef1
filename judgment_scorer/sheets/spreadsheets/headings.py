"""What people call their columns."""

import re
import unicodedata
from functools import lru_cache
from typing import Literal

from judgment_scorer.sheets.spreadsheets.other_languages import OTHER_LANGUAGES, TOTAL, WINNER

Kind = Literal[
    "round", "cards", "trump", "dealer", "switch", "game", "date", "title", "scoring", "data",
    "player", "seat", "team", "bid", "tricks", "pair", "score", "total", "adjustment", "bonus",
    "made", "doubled", "runs", "multiplier", "void", "label",
]  # fmt: skip

PERSONAL: tuple[Kind, ...] = (
    "bid",
    "tricks",
    "pair",
    "score",
    "total",
    "adjustment",
    "bonus",
    "made",
    "doubled",
    "runs",
)
"""The columns that a wide sheet has for each player."""
COUNTS: tuple[Kind, ...] = ("bid", "tricks", "pair")

# Where a sheet has two columns of one kind, the heading that comes first here is used.
_HEADINGS: dict[Kind, str] = {
    "round": "round, round number, round no, round num, round nr, hand number, hand no, hand num, rd, rnd, "
    "rounds, hand, deal number, deal no, deal",
    "cards": "cards, cards dealt, number of cards, no of cards, num cards, n cards, card count, "
    "cards per player, cards each, cards in hand, hand size, dealt, card",
    "trump": "trump, trumps, trump suit, suit",
    "dealer": "dealer, dealer name, dealt by, is dealer",
    "switch": "switch hit",
    "game": "game number, game no, game num, game nr, game id, game, match",
    "date": "date, game date, date played, played on, played, timestamp",
    "title": "title, game title, game name",
    "scoring": "scoring, scoring mode",
    "data": "game data",
    "player": "player name, player, name, players, names, who",
    "seat": "seat, seat number, seat no, player position",
    "team": "team",
    "bid": "bid, tricks bid, bids, bid tricks, call, calls, called, tricks called, bet, prediction, "
    "predicted, guess, b",
    "tricks": "tricks taken, tricks won, tricks made, taken, won, took, got, actual, actual tricks, tricks, "
    "trick, made, wins, hands won, hands, t, w",
    "pair": "",
    "score": "round score, hand score, round points, score, scores, points, pts, team score, s",
    "total": "running total, running score, cumulative, cumulative score, cumulative total, total, "
    "total score, total points, team total, totals, running, cum, so far",
    "adjustment": "adjustment, adjustments, adjust, adj",
    "bonus": "bonus, bonuses, team bonus",
    "made": "made bid, bid made, made it, made or missed, success",
    "doubled": "doubled, double, doubled bid, 2x, x2",
    "runs": "run points, run bonus",
    "multiplier": "multiplier, round multiplier",
    "void": "void tricks, void",
    "label": "round label",
}

_TOTALS = re.compile(
    r"(grand |sub ?|running |final )?(totals?|totaal|sums?)( (scores?|points|bids?|tricks))?"
    rf"|final( scores?)?|scores?|{TOTAL}"
)
_OTHER_SUMMARY_LABELS = re.compile(
    r"(places?|rank(ing)?|position|winners?|average|avg|mean|max|min|(bids )?made|check|all|over under"
    rf"|{WINNER})"
)
_WORD = re.compile(r"[^\s_:.()\[\]\-–—/]+")
_LONGEST = 120


@lru_cache(maxsize=4096)
def plain(cell: str) -> str:
    """Lower-case words, without accents or punctuation. The vowel signs of Indian scripts stay."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKD", cell[:_LONGEST]))
    text = re.sub(r"×(?=\d)|(?<=\d)×", "x", text)
    return " ".join(
        re.findall(r"(?:[^\W_]|[\u0900-\u0dff])+", re.sub("[\u0300-\u036f]", "", text).casefold())
    )


_KINDS = {
    plain(name): kind
    for kind, english in _HEADINGS.items()
    for names in (english, *(headings.get(kind, "") for headings in OTHER_LANGUAGES.values()))
    for name in names.split(", ")
    if name
}
_ENGLISH = {name for names in _HEADINGS.values() for name in names.split(", ")}
_RANKS = {name: rank for rank, name in enumerate(_KINDS)}
_JOINED = {name.replace(" ", ""): name for name in _KINDS}


def _known(cell: str) -> str | None:
    without_remark = re.sub(r"(?<=\w)\s*[(\[].*", "", cell[:_LONGEST])
    return _JOINED.get(plain(cell).replace(" ", "")) or _JOINED.get(plain(without_remark).replace(" ", ""))


@lru_cache(maxsize=4096)
def kind_of(cell: str) -> Kind | None:
    if cell == "#":
        return "round"
    if pair_order(cell):
        return "pair"
    return _KINDS.get(_known(cell) or "")


def heading_for(kind: str) -> str:
    """A heading that is read as this kind of column. There is none for a kind that is not known here."""
    return next((name for name, each in _KINDS.items() if each == kind), "")


def rank_of(cell: str) -> int:
    return _RANKS.get(_known(cell) or "", len(_RANKS))


def pair_order(text: str) -> Literal["bid", "tricks"] | None:
    """Which comes first, where the text says "bid/tricks" or the like."""
    if match := re.search(r"([\w\u0900-\u0dff]+) ?/ ?([\w\u0900-\u0dff]+)", text[:_LONGEST]):
        kinds = [_KINDS.get(plain(word)) for word in match.groups()]
        return "bid" if kinds == ["bid", "tricks"] else "tricks" if kinds == ["tricks", "bid"] else None
    return None


@lru_cache(maxsize=4096)
def named_heading(cell: str) -> tuple[str, str] | None:
    """The name and the heading in "Asha bid", "Bid (Asha)" or "Asha's tricks won"."""
    if len(cell) > _LONGEST or (_known(cell) == plain(cell) and not _has_symbol(cell)) or pair_order(cell):
        return None
    words = list(_WORD.finditer(cell))
    cuts = [word.start() for word in words[1:]] or [m.end() for m in re.finditer("[a-z0-9](?=[A-Z])", cell)]
    splits = [(cell[:cut], cell[cut:]) for cut in cuts] + [(cell[cut:], cell[:cut]) for cut in reversed(cuts)]
    for name, heading in sorted(splits, key=lambda split: _has_symbol(split[1])):
        name = re.sub("['’][sS]$", "", name.strip(" \xa0_:()[]-–—/"))
        if _KINDS.get(plain(heading)) in PERSONAL and len(plain(heading)) > 1 and name:
            return name, plain(heading)
    return None


def heading_beside(cell: str, model: str) -> tuple[str, str] | None:
    """The name and the heading in a cell that is written like ``model``, such as "Asha bid"."""
    name, heading = named_heading(model) or ("", "")
    before, _name, after = model.rpartition(name) if model.endswith(name) else model.partition(name)
    if name and len(cell) > len(before + after) and cell.startswith(before) and cell.endswith(after):
        return cell[len(before) : len(cell) - len(after)], heading
    return None


def is_english(heading: str) -> bool:
    return _known(heading) in _ENGLISH


def _has_symbol(text: str) -> bool:
    """Such as an emoji, which can be all of a name."""
    return any(unicodedata.category(c) in ("So", "Sm", "Sc", "Cn") or c in "?!@&" for c in text)


def means_total(cell: str) -> bool:
    return _TOTALS.fullmatch(plain(cell)) is not None


def means_no_round(cell: str) -> bool:
    """The label of a row or a column that sums the game up."""
    return means_total(cell) or _OTHER_SUMMARY_LABELS.fullmatch(plain(cell)) is not None
