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

_EXPORTS = {
    "cannot_typeset": "PDF and PNG need the typst package, which is not installed here.",
}

SENTENCES: dict[str, str] = _GAME_FILE | _EXPORTS | _COMMAND_LINE

NOTES: dict[str, str] = {
    "scoring_file": "Scored as {mode}, the file's own scoring.",
    "scoring_given": "Scored as {mode}, as asked.",
    "no_glyph": "No bundled font has {characters}, so {text} shows a question mark there.",
    "already_saved": "{id} was already saved, so no second copy was made.",
    "restored": "Games restored: {added} added, {updated} brought up to date, {kept} kept as they were.",
    "no_games": "No games are saved yet.",
}


def note(code: str, /, **details: object) -> str:
    """A sentence about something that was accepted."""
    return NOTES[code].format(**details)
