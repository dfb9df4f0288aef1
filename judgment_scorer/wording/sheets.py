"""Sentences about game files, spreadsheets, exports, backups and the command line."""

_GAME_FILE = {
    "file_too_large": "The file is larger than the limit of {limit} MB.",
    "empty_file": "The file is empty.",
    "not_unicode": "The game file is not UTF-8 text; save it again as UTF-8.",
    "not_json": "The game file is not valid JSON: {cause} at line {line}, column {column}.",
    "json_too_deep": "The game file has lists or objects nested too deeply to be a game.",
    "repeated_key": "The game file gives the key {key} twice in one object.",
    "number_too_long": "The number that starts {start} is past every limit.",
    "wrong_value": "In {place}, {what} must be {expected}, not {found}.",
    "list_too_long": "In {place}, {what} has {count} entries, past the limit of {limit}.",
    "unknown_key": "In {place}, the key {key} is unknown; the nearest known key is “{nearest}”.",
    "missing_key": "In {place}, “{key}” is missing.",
    "not_a_player": "In {place}, {what} is {name}, who is not one of the players.",
    "one_each": "In {place}, {what} needs one entry for each of the {players} players, but has {count}.",
    "schedule_too_short": "The schedule ends after {count} rounds, but round {round} is scored.",
    "schedule_differs": "In round {round}, “cards” is {cards}, but the schedule says {planned}.",
    "not_coming": "“coming” lists round {round}, which is scored, listed twice or not in the schedule.",
    "reasons_differ": "In {place}, {name}'s adjustment is {points}, but its reasons add up to {itemised}.",
}

_COMMAND_LINE = {
    "usage": "{problem}; see “{command} --help”.",
    "cannot_read": "{path} cannot be read ({reason}).",
    "cannot_write": "{path} cannot be written ({reason}).",
    "no_such_source": "There is no file or saved game called {name}.",
    "several_games": "The file holds {count} games; import them all, or choose one with --game.",
    "no_game_number": "There is no game {number}: the file holds {count}.",
    "in_file": "{path}: {cause}",
    "export_ending": "{path} must end in {endings}, which decides the format.",
    "same_file": "{path} is the file being read, so the export needs another name.",
    "backup_as_game": "That file is a backup of many games; restore it with the import command.",
    "backup_rescored": "A backup is restored as it is, so --scoring cannot go with it.",
}

_BACKUPS = {
    "not_a_backup": "That file is not a backup made by this app.",
    "backup_damaged": "The backup is damaged at {part}, so nothing was restored.",
}

_EXPORTS = {
    "cannot_typeset": "PDF and PNG need the typst package, which is not installed here.",
}

_START_AFRESH = "delete “Game data” to have it read as a plain sheet"

_SPREADSHEETS = {
    "not_a_spreadsheet": "That is not a game file, CSV or XLSX; save it as one of those, with no password.",
    "workbook_damaged": "The file is a damaged or incomplete workbook or zip.",
    "unpacks_too_large": "The file unpacks to more than the limit of {limit}.",
    "too_many_cells": "The spreadsheet has more than the limit of {limit:,} cells.",
    "no_scores": (
        "No scores were found: a sheet needs rounds under headings such as Player, Bid and Tricks, "
        "or under each player's name."
    ),
    "at_row": "Row {row}: {cause}",
    "on_tab": "Worksheet {tab}: {cause}",
    "open_quote": "In row {row}, a quotation mark is never closed.",
    "doubled_heading": "The header in row {row} has {heading} twice, so it is not clear which to read.",
    "not_a_round": "In row {row}, there are bids or tricks, but {found} is not a round or a number of cards.",
    "no_round": "In row {row}, there are bids or tricks but no round or cards.",
    "no_name": "In row {row}, there is a bid or tricks but no player's name.",
    "no_name_above": "In row {row}, there is a bid or tricks in a column with no player's name over it.",
    "repeated_line": "In row {row}, {name} is in round {round} a second time, after row {earlier}.",
    "round_missing": "In row {row}, the game is at round {round}, but round {missing} is missing.",
    "rows_differ": "In round {round}, row {one} and row {other} disagree about the {what}.",
    "bad_number": "In round {round}, {name}'s {what} must be a whole number, not {found}.",
    "bad_pair": "In round {round}, {name}'s cell must be a bid and tricks such as 2/3, not {found}.",
    "bad_cards": "In round {round}, the cards must be a whole number, not {found}.",
    "bad_trump": "In round {round}, the trump must be a suit or NT, not {found}.",
    "bad_dealer": "In round {round}, the dealer {found} is not one of the players.",
    "cards_unknown": "The sheet does not say how many cards round {round} has; give it under Cards.",
    "pairs_need_cards": (
        "From row {row}, nothing tells which side of a cell like 2/3 is the tricks; add a Cards column."
    ),
    "pairs_either_way": (
        "In row {row}, {name}'s {found} can be read either way round; "
        "write “bid/tricks” or “tricks/bid” above the header, and keep such cells as text."
    ),
    "tricks_unknown": (
        "In round {round}, {name}'s tricks do not follow from the score under {mode}; add a column of tricks."
    ),
    "score_impossible": (
        "In round {round}, no tricks that add up to the cards give {name}'s score under {mode}, "
        "the closest mode; correct the round, or add a column of tricks."
    ),
    "game_data_damaged": f"The game packed into this export is damaged; {_START_AFRESH}.",
    "exported_shape_changed": f"The players or columns are not those that were exported; {_START_AFRESH}.",
    "summary_edited": (
        "The Summary worksheet was changed in row {row}, but only the score sheet can be edited; "
        "undo that, or delete the Summary."
    ),
    "switch_edited": "In row {row}, the Switch Hit was changed; undo that, or clear it.",
    "edits_differ": "The {what} was changed to both {one} and {other}; make them the same.",
    "date_unclear": "The date was changed to {found}, which is not one clear date; write it like 2026-03-06.",
}

SENTENCES: dict[str, str] = _GAME_FILE | _SPREADSHEETS | _BACKUPS | _EXPORTS | _COMMAND_LINE

NOTES: dict[str, str] = {
    "scoring_file": "Scored as {mode}, the file's own scoring.",
    "scoring_given": "Scored as {mode}, as asked.",
    "scoring_matched": "Scored as {mode}, which gives {agreed} of the sheet's {checked} figures.",
    "scoring_default": "Scored as {mode}, since nothing in the sheet decides the mode.",
    "no_mode_fits": "No named mode gives the sheet's scores; {mode} is closest, with {agreed} of {checked}.",
    "other_mode_fits": "The sheet's own scores follow {mode}, and were checked against that.",
    "milestones_matched": "The sheet's scores include the usual milestone bonuses, so those are on.",
    "disagrees": "In row {row} (round {round}), {name}'s {what} is {found}, but the rules give {right}.",
    "total_disagrees": "In row {row}, {name}'s total is {found}, but the rules give {right}.",
    "code_page": "The file is not Unicode and was read as {code_page}; check the names.",
    "tab_skipped": "The worksheet {tab} has no scores, and was passed over.",
    "columns_left_out": "{name} does not have both bids and tricks, and was not taken for a player.",
    "trump_left_out": "{cause} It was left unknown, which changes no score.",
    "no_row": "{name} has no row in round {round}, and counts as out of it.",
    "pairs_were_dates": "Some cells had been turned into dates, and were read back as bids and tricks.",
    "tricks_from_scores": "The sheet has no tricks, so they were worked out from its scores under {mode}.",
    "cards_from_tricks": "Where the sheet gives no cards, a round has as many as its tricks add up to.",
    "several_decks": "A round deals {cards} cards, so {decks} decks of 52 are assumed.",
    "teams_read": "The Team column was read as partnerships.",
    "teams_left_out": "The Team column does not make equal teams, so everyone is scored alone.",
    "date_either_way": (
        "The date {found} can be read day or month first, so the game has none; write it like 2026-03-06."
    ),
    "date_unread": "{found} was not understood as a date, so the game has none.",
    "edits_used": "The cells were edited after the export, and the edits were used.",
    "no_glyph": "No bundled font has {characters}, so {text} shows a question mark there.",
    "already_saved": "{id} was already saved, so no second copy was made.",
    "restored": "Games restored: {added} added, {updated} brought up to date, {kept} kept as they were.",
    "no_games": "No games are saved yet.",
}


def note(code: str, /, **details: object) -> str:
    """A sentence about something that was accepted."""
    return NOTES[code].format(**details)
