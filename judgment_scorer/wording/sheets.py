"""Sentences about game files, spreadsheets, exports and backups. The command line's own stay English."""

from collections.abc import Sequence
from enum import StrEnum

from judgment_scorer.wording.formats import listed
from judgment_scorer.wording.language import N_, Sentence, _, ngettext


class Expected(StrEnum):
    """What a value in a game file should have been. Programs see these values; people never do."""

    INTEGER = "a whole number"
    TEXT = "text in quotes"
    FLAG = "true or false"
    LIST = "a list"
    OBJECT = "an object in { }"
    DATE = "a date written like 2026-03-06"
    SCORING = "the key of a scoring mode, or a formula"
    TRUMP_SOURCE = "a list of suits, turned or chosen"


_WRONG_VALUE = {
    Expected.INTEGER: N_("In {place}, {what} must be a whole number, not {found}."),
    Expected.TEXT: N_("In {place}, {what} must be text in quotes, not {found}."),
    Expected.FLAG: N_("In {place}, {what} must be true or false, not {found}."),
    Expected.LIST: N_("In {place}, {what} must be a list, not {found}."),
    Expected.OBJECT: N_("In {place}, {what} must be an object in {{ }}, not {found}."),
    Expected.DATE: N_("In {place}, {what} must be a date written like 2026-03-06, not {found}."),
    Expected.SCORING: N_("In {place}, {what} must be the key of a scoring mode, or a formula, not {found}."),
    Expected.TRUMP_SOURCE: N_("In {place}, {what} must be a list of suits, turned or chosen, not {found}."),
}
_ROWS_DIFFER = {
    "cards": N_("In round {round}, row {one} and row {other} disagree about the cards."),
    "trump": N_("In round {round}, row {one} and row {other} disagree about the trump."),
    "dealer": N_("In round {round}, row {one} and row {other} disagree about the dealer."),
    "multiplier": N_("In round {round}, row {one} and row {other} disagree about the multiplier."),
    "void": N_("In round {round}, row {one} and row {other} disagree about the void tricks."),
}
_BAD_NUMBER = {
    "bid": N_("In round {round}, {name}'s bid must be a whole number, not {found}."),
    "tricks": N_("In round {round}, {name}'s tricks must be a whole number, not {found}."),
    "score": N_("In round {round}, {name}'s score must be a whole number, not {found}."),
    "total": N_("In round {round}, {name}'s total must be a whole number, not {found}."),
    "adjustment": N_("In round {round}, {name}'s adjustment must be a whole number, not {found}."),
    "made": N_("In round {round}, whether {name} made the bid must be Y or N, not {found}."),
    "doubled": N_("In round {round}, whether {name} doubled must be Y, N or empty, not {found}."),
    "multiplier": N_("In round {round}, the multiplier must be a whole number, not {found}."),
}
_EDITS_DIFFER = {
    "label": N_("A round's label was changed to both {one} and {other}; make them the same."),
    "title": N_("The title was changed to both {one} and {other}; make them the same."),
    "date": N_("The date was changed to both {one} and {other}; make them the same."),
    "scoring": N_("The scoring was changed to both {one} and {other}; make them the same."),
}
_DISAGREES = {
    "runs": N_("In row {row} (round {round}), {name}'s run points are {found}, but the rules give {right}."),
    "score": N_("In row {row} (round {round}), {name}'s score is {found}, but the rules give {right}."),
    "bonus": N_("In row {row} (round {round}), {name}'s bonus is {found}, but the rules give {right}."),
    "total": N_(
        "In row {row} (round {round}), {name}'s running total is {found}, but the rules give {right}."
    ),
}


def _wrong_value(expected: str, options: Sequence[str] = (), **details: object) -> str:
    if options:
        return _(
            "In {place}, {what} must be {options}, not {found}.", options=listed(options, "or"), **details
        )
    return _(_WRONG_VALUE[Expected(expected)], **details)


def _one_each(players: int, count: int, **details: object) -> str:
    return ngettext(
        "In {place}, {what} needs one entry for the {count} player, but has {entries}.",
        "In {place}, {what} needs one entry for each of the {count} players, but has {entries}.",
        players,
        entries=count,
        **details,
    )


_GAME_FILE: dict[str, Sentence] = {
    "file_too_large": N_("The file is larger than the limit of {limit} MB."),
    "empty_file": N_("The file is empty."),
    "not_unicode": N_("The game file is not UTF-8 text; save it again as UTF-8."),
    "not_json": N_("The game file is not valid JSON: {cause} at line {line}, column {column}."),
    "json_too_deep": N_("The game file has lists or objects nested too deeply to be a game."),
    "repeated_key": N_("The game file gives the key {key} twice in one object."),
    "number_too_long": N_("The number that starts {start} is too large."),
    "wrong_value": _wrong_value,
    "list_too_long": lambda count, **details: ngettext(
        "In {place}, {what} has {count} entry, but the limit is {limit}.",
        "In {place}, {what} has {count} entries, but the limit is {limit}.",
        count,
        **details,
    ),
    "unknown_key": N_("In {place}, the key {key} is unknown; the nearest known key is “{nearest}”."),
    "missing_key": N_("In {place}, “{key}” is missing."),
    "not_a_player": N_("In {place}, {what} is {name}, who is not one of the players."),
    "one_each": _one_each,
    "schedule_too_short": lambda count, **details: ngettext(
        "The schedule ends after {count} round, but round {round} is scored.",
        "The schedule ends after {count} rounds, but round {round} is scored.",
        count,
        **details,
    ),
    "schedule_differs": N_("In round {round}, “cards” is {cards}, but the schedule says {planned}."),
    "not_coming": N_("“coming” lists round {round}, which is scored, listed twice or not in the schedule."),
    "reasons_differ": N_(
        "In {place}, {name}'s adjustment is {points}, but its reasons add up to {itemised}."
    ),
    "value_not_allowed": N_("In {place}, {what} cannot be {found}."),
    "values_clash": N_("In {place}, the values do not go together."),
    "formula_not_json": N_("The formula is not valid JSON; write it like {example}."),
    "another_app": N_(
        "This is not one of this app's game files; if another app made it, try that app's CSV export."
    ),
    "unknown_encoding": N_(
        "There is no text encoding called {name}; try one such as utf-8, cp1252 or mac-roman."
    ),
    "not_in_encoding": N_(
        "The file cannot be read as {name} text; save it again as UTF-8, or name its encoding."
    ),
}

_COMMAND_LINE: dict[str, Sentence] = {
    "usage": "{problem}; see “{command} --help”.",
    "cannot_read": N_("{path} cannot be read ({reason})."),
    "cannot_write": "{path} cannot be written ({reason}).",
    "unknown_meaning": "--heading takes WORD=MEANING, where the meaning is one of {meanings}; not {found}.",
    "no_games_that_night": "No finished game of this league is dated {date}.",
    "no_such_source": "There is no file or saved game called {name}.",
    "several_games": lambda count, **details: ngettext(
        "The file holds {count} game; import them all, or choose one with --game.",
        "The file holds {count} games; import them all, or choose one with --game.",
        count,
        **details,
    ),
    "no_game_number": "There is no game {number}: the file holds {count}.",
    "in_file": N_("{path}: {cause}"),
    "export_ending": "{path} must end in {endings}, which decides the format.",
    "card_ending": "The card is a picture, so its file must end in .png, not .{ending}.",
    "blank_card": "The card shows a game's result, so it cannot be blank.",
    "same_file": "{path} is the file being read, so the export needs another name.",
    "backup_as_game": N_("That file is a backup of many games; restore it with the import command."),
    "backup_rescored": "A backup is restored as it is, so --scoring cannot go with it.",
}

_BACKUPS: dict[str, Sentence] = {
    "not_a_backup": N_("That file is not a backup made by this app."),
    "backup_damaged": N_("The backup is damaged at {part}, so nothing was restored."),
}

_EXPORTS: dict[str, Sentence] = {
    "cannot_typeset": N_("PDF and PNG need the typst package, which is not installed here."),
}

_SPREADSHEETS: dict[str, Sentence] = {
    "not_a_spreadsheet": N_(
        "That is not a game file, CSV or XLSX; save it as one of those, with no password."
    ),
    "workbook_damaged": N_("The file is a damaged or incomplete workbook or zip."),
    "unpacks_too_large": N_("The file unpacks to more than the limit of {limit}."),
    "too_many_cells": N_("The spreadsheet has more than the limit of {limit:,} cells."),
    "no_scores": N_(
        "No rounds or final totals were recognised. A sheet needs headings such as Player, Bid and Tricks, "
        "or one row headed Total under the players' names."
    ),
    "name_or_heading": N_("In row {row}, {word} could be a player's name or a heading. Change one of them."),
    "trick_missing": N_(
        "In round {round}, the tricks add up to {total}, not {cards}. Correct them, or if nobody won a "
        "trick, add a column headed “Void tricks” with a 1 in that round."
    ),
    "at_row": N_("Row {row}: {cause}"),
    "on_tab": N_("Worksheet {tab}: {cause}"),
    "open_quote": N_("In row {row}, a quotation mark is never closed."),
    "doubled_heading": N_("The header in row {row} has {heading} twice, so it is not clear which to read."),
    "not_a_round": N_(
        "In row {row}, there are bids or tricks, but {found} is not a round or a number of cards."
    ),
    "no_round": N_("In row {row}, there are bids or tricks but no round or cards."),
    "no_name": N_("In row {row}, there is a bid or tricks but no player's name."),
    "no_name_above": N_("In row {row}, there is a bid or tricks in a column with no player's name over it."),
    "repeated_line": N_("In row {row}, {name} is in round {round} a second time, after row {earlier}."),
    "round_missing": N_("In row {row}, the game is at round {round}, but round {missing} is missing."),
    "rows_differ": lambda what, **details: _(_ROWS_DIFFER[what], **details),
    "bad_number": lambda what, **details: _(_BAD_NUMBER[what], **details),
    "bad_pair": N_("In round {round}, {name}'s cell must be a bid and tricks such as 2/3, not {found}."),
    "bad_cards": N_("In round {round}, the cards must be a whole number, not {found}."),
    "bad_multiplier": _BAD_NUMBER["multiplier"],
    "bad_void": N_("In round {round}, the void tricks must be a whole number, not {found}."),
    "uneven_factors": N_(
        "In round {round}, {name}'s points count {factor} times, which is neither the round's "
        "multiplier nor twice it."
    ),
    "bad_trump": N_("In round {round}, the trump must be a suit or NT, not {found}."),
    "bad_dealer": N_("In round {round}, the dealer {found} is not one of the players."),
    "cards_unknown": N_("The sheet does not say how many cards round {round} has; give it under Cards."),
    "pairs_need_cards": N_(
        "From row {row}, nothing tells which side of a cell like 2/3 is the tricks; add a Cards column."
    ),
    "pairs_either_way": N_(
        "In row {row}, {name}'s {found} can be read either way round; write “bid/tricks” or “tricks/bid” "
        "above the header, and keep such cells as text."
    ),
    "tricks_unknown": N_(
        "In round {round}, {name}'s tricks cannot be worked out from the score under {mode}; add "
        "a column of tricks."
    ),
    "score_impossible": N_(
        "In round {round}, no possible number of tricks gives {name}'s score under {mode}, the "
        "closest scoring; correct the round, or add a column of tricks."
    ),
    "game_data_damaged": N_(
        "The “Game data” in this file is damaged; delete it, and the file will be read as an "
        "ordinary spreadsheet."
    ),
    "exported_shape_changed": N_(
        "The players or columns were changed after the export; delete “Game data”, and the file "
        "will be read as an ordinary spreadsheet."
    ),
    "summary_edited": N_(
        "The Summary worksheet was changed in row {row}, but only the score sheet can be edited; undo "
        "that, or delete the Summary."
    ),
    "switch_edited": N_("In row {row}, the Switch Hit was changed; undo that, or clear it."),
    "edits_differ": lambda what, **details: _(_EDITS_DIFFER[what], **details),
    "date_unclear": N_(
        "The date was changed to {found}, which is not one clear date; write it like 2026-03-06."
    ),
}

SENTENCES = _GAME_FILE | _SPREADSHEETS | _BACKUPS | _EXPORTS | _COMMAND_LINE

NOTES: dict[str, Sentence] = {
    "scoring_file": N_("Scored as {mode}, the file's own scoring."),
    "scoring_given": N_("Scored as {mode}, as asked."),
    "scoring_matched": lambda **details: ngettext(
        "Scored as {mode}, which gives {agreed} of the sheet's {checked} figure.",
        "Scored as {mode}, which gives {agreed} of the sheet's {checked} figures.",
        details["checked"],
        **details,
    ),
    "scoring_default": N_("Scored as {mode}, because the sheet does not show which scoring was used."),
    "scoring_written": N_(
        "The sheet's points are kept. Where they differ from {mode}, the difference is saved as "
        "an adjustment."
    ),
    "own_formula": N_("a custom formula ({cases})"),
    "starts_on": N_("{name} has a total of {points} before playing, which was read as a starting score."),
    "round_skipped": N_("Round {round} (row {row}) is empty and was left out, so the later rounds move up."),
    "seat_left_out": N_("{name} has no bids or tricks, and was not read as a player."),
    "columns_are_sums": N_("The columns under {name} were read as sums, and not as a player."),
    "row_left_out": N_("Row {row} ({found}) was not read as part of a round."),
    "tab_hidden": N_("The worksheet {tab} is hidden, and was skipped."),
    "on_tab": _SPREADSHEETS["on_tab"],
    "game_in_file": N_("game {number}"),
    "game_on_tab": N_("worksheet {tab}, game {number}"),
    "no_mode_fits": N_(
        "No known scoring gives all the sheet's scores. "
        "The closest is {mode}, which gives {agreed} of {checked}."
    ),
    "other_mode_fits": N_("The sheet's own scores follow {mode}, and were checked against that."),
    "milestones_matched": N_("The sheet's scores include the usual milestone bonuses, so those are on."),
    "disagrees": lambda what, **details: _(_DISAGREES[what], **details),
    "total_disagrees": N_("In row {row}, {name}'s total is {found}, but the rules give {right}."),
    "code_page": N_("The file's text was read as {code_page}; check that the names look right."),
    "tab_skipped": N_("The worksheet {tab} has no scores, and was skipped."),
    "columns_left_out": N_("{name} does not have both bids and tricks, and was not read as a player."),
    "trump_left_out": N_("{cause} That trump is left unknown, which changes no score."),
    "no_row": N_("{name} has no row in round {round}, and counts as sitting out."),
    "pairs_were_dates": N_("Some cells had been turned into dates, and were read back as bids and tricks."),
    "tricks_from_scores": N_(
        "The sheet has no tricks, so they were worked out from its scores under {mode}."
    ),
    "made_from_scores": N_(
        "The sheet has no tricks, so who made their bid was worked out from its scores under {mode}."
    ),
    "cards_from_tricks": N_("Where the sheet gives no number of cards, it was worked out from the tricks."),
    "several_decks": lambda **details: ngettext(
        "A round deals {cards} cards, so {decks} deck of 52 is assumed.",
        "A round deals {cards} cards, so {decks} decks of 52 are assumed.",
        details["decks"],
        **details,
    ),
    "teams_read": N_("The Team column was read as partnerships."),
    "teams_left_out": N_("The Team column does not make equal teams, so everyone is scored alone."),
    "date_either_way": N_(
        "The date {found} can be read day or month first, so the game has none; write it like 2026-03-06."
    ),
    "date_unread": N_("{found} was not understood as a date, so the game has none."),
    "edits_used": N_("This sheet was edited after it was exported."),
    "totals_only": N_("Only the names and final totals were read. The rounds were left out."),
    "other_winner": N_(
        "By the sheet's own totals the winner is {written}, but by the rules it is {by_rules}."
    ),
    "no_glyph": N_("Part of {text} cannot be drawn, so a question mark is shown instead."),
    "already_saved": "{id} was already saved just like this, so nothing changed.",
    "restored": "Games restored: {added} added, {updated} brought up to date, {kept} kept as they were.",
    "no_games": "No games are saved yet.",
}


def note(code: str, /, **details: object) -> str:
    """A sentence about something that was accepted."""
    sentence = NOTES[code]
    return _(sentence, **details) if isinstance(sentence, str) else sentence(**details)
