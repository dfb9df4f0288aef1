"""One small game, laid out as people lay out their own sheets."""

import csv
import io

import openpyxl

NAMES = ["Asha", "Ben", "Chloé"]
ROUNDS = [
    (4, "Clubs", "Chloé", [2, 1, 0], [2, 2, 0]),
    (3, "Diamonds", "Asha", [1, 1, 2], [0, 1, 2]),
    (2, "Hearts", "Ben", [0, 2, 1], [0, 1, 1]),
    (1, "NT", "Chloé", [1, 0, 1], [1, 0, 0]),
]
TOTALS = (33, 24, 33)


def standard(bid, tricks):
    return 10 + bid if bid == tricks else tricks


def long(points=standard):
    rows = [["Date", "Round", "Cards", "Player", "Bid", "Tricks", "Score"]]
    for number, (cards, _, _, bids, tricks) in enumerate(ROUNDS, 1):
        rows += [
            ["2026-03-20", number, cards, *each, points(*each[1:])]
            for each in zip(NAMES, bids, tricks, strict=True)
        ]
    return rows


def _wide(cells):
    return [
        [
            number,
            cards,
            trump,
            dealer,
            *(cell for pair in zip(bids, tricks, strict=True) for cell in cells(*pair)),
        ]
        for number, (cards, trump, dealer, bids, tricks) in enumerate(ROUNDS, 1)
    ]


LEFT = ["Round", "Cards", "Trump", "Dealer"]


def two_rows():
    return [
        ["", "", "", "", *(cell for name in NAMES for cell in (name, "", ""))],
        [*LEFT, *["Bid", "Won", "Score"] * 3],
        *_wide(lambda bid, tricks: (bid, tricks, standard(bid, tricks))),
        ["Total", "", "", "", *(cell for total in TOTALS for cell in ("", "", total))],
    ]


def one_row(heading="{name} {word}"):
    header = [heading.format(name=name, word=word) for name in NAMES for word in ("bid", "tricks")]
    return [[*LEFT, *header], *_wide(lambda bid, tricks: (bid, tricks))]


def one_cell(cell="{bid}/{tricks}"):
    return [[*LEFT, *NAMES], *_wide(lambda bid, tricks: [cell.format(bid=bid, tricks=tricks)])]


def bid_and_score(points=standard):
    header = [f"{name} {word}" for name in NAMES for word in ("bid", "score")]
    return [[*LEFT, *header], *_wide(lambda bid, tricks: (bid, points(bid, tricks)))]


LAYOUTS = [long, two_rows, one_row, one_cell, bid_and_score]


def as_csv(rows, separator=",", encoding="utf-8"):
    out = io.StringIO()
    csv.writer(out, delimiter=separator).writerows(rows)
    return out.getvalue().encode(encoding)


def as_xlsx(*tabs):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for rows in tabs:
        tab = book.create_sheet()
        for row in rows:
            tab.append(row)
    return saved(book)


def saved(book):
    out = io.BytesIO()
    book.save(out)
    return out.getvalue()
